// The frame that every game shares: name and figures on top, the board, a note, and the buttons.

import { button } from "../shell/controls.js";
import { announce, el, fill, setAttributes, setText } from "../shell/dom.js";
import { topBar } from "../shell/page.js";
import { formatTime, t } from "../shell/text.js";

/** @import { Kind, Status } from "#rust" */
/** @import { Board, Game, Note } from "#ui" */
/** @typedef {"undo" | "redo" | "hint" | "restart" | "new"} Action */

/** Work that ends sooner than this needs no sign of progress. */
const PROGRESS_DELAY = 200;

export class Frame {
  area = el("div", "frame__area");
  #subtitle = el("p", "bar__subtitle");
  #figures = el("dl", "figures");
  #clock = el("dd", "figures__value");
  #words = el("div", "note__words");
  #offers = el("div", "note__actions");
  #note = el("div", "note", this.#words, this.#offers);
  #tools = el("div", "frame__tools");
  #progress = el("div", { class: "frame__progress", hidden: true });
  #jobs = 0;
  #tick = 0;
  #shownWords = "";
  /** @type {string | null} */
  #shownButtons = null;
  #shownLabels = "";
  #root;
  #game;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Game<Kind>, "kind" | "hidesClock" | "resets">} game
   * @param {Record<Action | "cancel", () => unknown>} actions
   * @param {HTMLElement[]} barButtons
   * @param {boolean} aside The game stands beside the one in progress, and cannot be dealt anew.
   */
  constructor(root, game, actions, barButtons, aside) {
    this.#root = root;
    this.#game = game;
    /** @param {Action} name */
    const action = (name) => {
      const label = t(name === "restart" && game.resets ? "action.reset" : `action.${name}`);
      return button(label, actions[name], { icon: name === "new" ? "plus" : name, look: "action", action: name });
    };
    this.buttons = {
      undo: action("undo"),
      redo: action("redo"),
      hint: action("hint"),
      restart: action("restart"),
      new: action("new"),
    };
    fill(
      this.#progress,
      el("span", "spinner"),
      t("play.working"),
      button(t("action.cancel"), actions.cancel, { look: "quiet", action: "cancel" }),
    );
    this.buttons.new.hidden = aside;
    root.classList.add("frame");
    root.dataset.accent = game.kind;
    root.append(
      topBar(t(`${game.kind}.name`), { subtitle: this.#subtitle, actions: barButtons, nested: aside }),
      this.#figures,
      this.area,
      el("p", "frame__cover", t("play.paused")),
      el(
        "div",
        "frame__panel",
        el("div", "frame__words", this.#note, this.#progress),
        this.#tools,
        el("div", "frame__actions", ...Object.values(this.buttons)),
      ),
    );
  }

  /** Hides the board while its clock is stopped. @param {boolean} covered */
  cover(covered) {
    this.#root.classList.toggle("frame--covered", covered);
  }

  /** @type {(board: Board, subtitle: string) => void} */
  adopt(board, subtitle) {
    this.#subtitle.textContent = subtitle;
    fill(this.#tools, ...(board.tools ?? []));
    this.buttons.hint.hidden = !board.hint;
    this.#shownButtons = null;
  }

  /**
   * @param {Status} status
   * @param {[string, string][]} figures
   */
  showStatus(status, figures) {
    const { undo, redo, restart, hint } = this.buttons;
    // Not `disabled`: a press may be meant for the board that the queued moves will leave, and focus must not be lost.
    /** @type {(element: HTMLElement, usable: boolean) => void} */
    const enable = (element, usable) => setAttributes(element, { "aria-disabled": !usable && "true" });
    enable(undo, status.canUndo);
    enable(redo, status.canRedo);
    enable(restart, status.played > 0);
    enable(hint, !status.outcome && !status.computerToMove);
    setAttributes(this.#root, { "data-outcome": status.outcome });
    this.#showFigures(figures);
    this.#runClock(status);
  }

  /** @param {[string, string][]} figures */
  #showFigures(figures) {
    // Building the row anew at each move would have the whole window painted again.
    const labels = figures.map(([label]) => label);
    if (this.#shownLabels !== String(labels)) {
      this.#shownLabels = String(labels);
      /** @type {(label: string, value: HTMLElement) => HTMLElement} */
      const item = (label, value) => el("div", "figures__item", el("dt", "figures__label", label), value);
      const items = labels.map((label) => item(label, el("dd", "figures__value")));
      fill(this.#figures, ...items, !this.#game.hidesClock && item(t("play.time"), this.#clock));
    }
    for (const [index, [, value]] of figures.entries()) setText(this.#figures.children[index].children[1], value);
  }

  /** Rust keeps the time. This only counts on from its last reading. @param {Status} status */
  #runClock({ elapsedMs, clockRunning }) {
    const zero = performance.now() - elapsedMs;
    const show = () => {
      const millis = clockRunning ? performance.now() - zero : elapsedMs;
      setText(this.#clock, formatTime(millis));
      if (clockRunning && this.#clock.isConnected) this.#tick = setTimeout(show, 1000 - (millis % 1000));
    };
    clearTimeout(this.#tick);
    show();
  }

  /** @param {Note} note */
  showNote({ title, text, actions = [] }) {
    // Rebuilding unchanged buttons would take the focus from them, or swallow a press.
    const [words, buttons] = [
      [title, text].filter(Boolean).join(" "),
      actions.map((action) => action.outerHTML).join(),
    ];
    if (words !== this.#shownWords) {
      fill(this.#words, title && el("h2", "note__title", title), text && el("p", "note__text", text));
      announce(words);
    }
    if (buttons !== this.#shownButtons) {
      const focused = this.#offers.contains(document.activeElement);
      fill(this.#offers, ...actions);
      if (focused) (actions[0] ?? this.area.querySelector("[tabindex='0']"))?.focus();
    }
    [this.#shownWords, this.#shownButtons] = [words, buttons];
  }

  /**
   * Shows progress, with a way to cancel, if `work` takes a while.
   * @template T
   * @param {Promise<T>} work
   */
  async working(work) {
    this.#jobs++;
    const timer = setTimeout(() => setAttributes(this.#progress, { hidden: false }), PROGRESS_DELAY);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (--this.#jobs === 0) this.#progress.hidden = true;
    }
  }
}
