// The frame that every game shares: its name and figures, the board, a message, and the buttons.

import { action, button, enable } from "../shell/controls.js";
import { el, fill, setAttributes, setText, setVars, watchSize } from "../shell/dom.js";
import { focusWithin } from "../shell/focus.js";
import { topBar } from "../shell/page.js";
import { isSimple } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { Figures } from "./figures.js";
import { FocusMode } from "./focus-mode.js";
import { arrange, fit, MESSAGE_HEIGHT } from "./layout.js";
import { Message } from "./message.js";

/** @import { Kind, Slot, Status } from "#rust" */
/** @import { Board, Game, Note } from "#ui" */
/** @typedef {"undo" | "redo" | "hint" | "restart" | "new"} Action */
/**
 * @typedef {object} FrameOptions
 * @property {Pick<Game<Kind>, "kind" | "resets"> & { hidesClock: boolean }} game
 * @property {Record<Action | "choose" | "cancel" | "pause" | "focus", () => unknown>} actions
 * @property {HTMLElement[]} menu The screen's own buttons under More.
 * @property {Slot} slot Only the game on the main seat can be dealt anew.
 * @property {AbortSignal} signal
 */

/** Work that ends sooner than this needs no sign of progress. */
const PROGRESS_DELAY = 200;

/** @param {HTMLElement} element */
const sizeOf = ({ offsetWidth, offsetHeight }) => `${offsetWidth}×${offsetHeight}`;

/** @param {Pick<FrameOptions, "game" | "actions">} options */
function makeButtons({ game, actions }) {
  const look = "action";
  return {
    undo: button(t("action.undo"), actions.undo, { icon: "undo", look, action: "undo", repeats: true }),
    redo: button(t("action.redo"), actions.redo, { icon: "redo", look, action: "redo", repeats: true }),
    hint: button(t("action.hint"), actions.hint, { icon: "hint", look, action: "hint" }),
    new: button(t("action.new"), actions.choose, { icon: "plus", look, action: "new" }),
    restart: button(t(game.resets ? "action.reset" : "action.restart"), actions.restart, {
      icon: "restart",
      action: "restart",
    }),
    pause: button(t("guide.pause"), actions.pause, { icon: "pause", action: "pause-game" }),
    focus: button(t("play.focus"), actions.focus, { icon: "expand", action: "focus" }),
    leaveFocus: button(t("play.leaveFocus"), actions.focus, { icon: "shrink", look: "icon", action: "leave-focus" }),
    resume: button(t("play.resume"), actions.pause, { icon: "play", look: "primary", action: "resume-game" }),
  };
}

export class Frame {
  area = el("div", "frame__area");
  focusMode = new FocusMode(() => this.#followFocusMode());
  #subtitle = el("span");
  #helpTag = el("span", { class: "frame__tag", hidden: true }, t("records.assisted"));
  #actions = el("div", "frame__actions");
  /** What is under More: the game's own tools, and then what every game has. */
  #spares = [el("div", { hidden: true }), el("div", { hidden: true })];
  #room = el("div", "frame__room");
  #middle = el("div", "frame__middle");
  #message = new Message();
  /** What is to be said when no work is under way. @type {Note} */
  #note = {};
  /** @type {Board | undefined} */
  #board;
  /** The size that it had when it was last arranged. Doing so again would style the whole board again. */
  #arrangedFor = "";
  #jobs = 0;
  #showsProgress = false;
  #root;
  #figures;
  #slot;
  #menu;
  #buttons;
  #cancel;

  /**
   * @param {HTMLElement} root
   * @param {FrameOptions} options
   */
  constructor(root, { game, actions, menu, slot, signal }) {
    this.#root = root;
    this.#slot = slot;
    this.#menu = menu;
    this.#buttons = makeButtons({ game, actions });
    this.#cancel = actions.cancel;
    this.#figures = new Figures(!game.hidesClock);
    this.#figures.clock.addEventListener("click", actions.pause);

    const openMore = async () => (await import("./more.js")).openMore(this.#spares);
    const more = button(t("play.more"), openMore, { icon: "more", look: "icon", action: "more" });
    const subtitle = el("p", "bar__subtitle", this.#subtitle, this.#helpTag);
    const bar = topBar(t(`${game.kind}.name`), { subtitle, actions: [!isSimple() && more], nested: slot !== "main" });
    this.#room.append(this.area, el("div", "frame__cover", el("p", {}, t("play.paused")), this.#buttons.resume));
    this.#middle.append(this.#room, this.#message.element);
    root.classList.add("frame");
    root.classList.toggle("frame--simple", isSimple());
    setAttributes(root, { "data-accent": game.kind, "data-layout": innerWidth > innerHeight ? "sideways" : "upright" });
    root.append(bar, this.#figures.element, this.#middle, this.#actions, this.#buttons.leaveFocus, ...this.#spares);
    watchSize(root, signal, () => {
      // Until there is a board its styles may be on their way, and measuring would make WebKit report a loop.
      if (this.#board && this.#arrangedFor !== sizeOf(root)) this.arrange();
    });
    addEventListener("text-resized", () => this.arrange(), { signal });
  }

  /** Takes in the board of a new deal. Call `arrange` once its figures are shown. @param {Board} board */
  adopt(board) {
    const { undo, redo, hint, restart, pause, focus } = this.#buttons;
    const isReplay = this.#slot === "replay";
    const focused = document.activeElement;
    this.#board = board;
    setText(this.#subtitle, board.subtitle);
    const second = isReplay ? redo : board.hint && hint;
    const usual = [undo, second, ...(board.tools ?? []), this.#slot === "main" && this.#buttons.new];
    fill(this.#actions, ...(isSimple() ? [second] : usual));
    if (focused instanceof HTMLElement && this.#actions.contains(focused)) focused.focus();
    fill(this.#spares[0], ...(board.moreTools ?? []));
    fill(this.#spares[1], !isReplay && redo, restart, !isReplay && pause, focus, ...this.#menu);
  }

  arrange() {
    const shape = this.#board?.shape;
    if (!shape) return;
    const root = this.#root;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { name, panel } = arrange({ width: innerWidth, height: innerHeight }, shape, rem);
    setAttributes(root, {
      "data-layout": this.focusMode.isOn ? "bare" : name,
      "data-narrow": name === "sideways" && panel < 15 * Math.min(rem, innerHeight / 17),
      "data-low": name === "upright" && innerHeight < 600 && innerWidth >= 20 * rem,
    });
    root.style.removeProperty("--board-width");
    setVars(root, { panel: `${panel}px` });

    const isBeside = root.dataset.layout === "sideways";
    const { clientWidth: width, clientHeight } = isBeside ? this.#room : this.#middle;
    this.#arrangedFor = sizeOf(root);
    const kept = isBeside || this.focusMode.isOn ? 0 : MESSAGE_HEIGHT * rem;
    const board = fit(shape, { width, height: clientHeight - kept });
    // What is left over goes below the board first, for messages that are longer than usual.
    const spare = clientHeight - board.height;
    const above = Math.max(0, Math.min(spare / 2, spare - 2.5 * kept));
    const [boardWidth, boardHeight] = [board.width, board.height].map((length) => `${Math.floor(length)}px`);
    setVars(root, { "board-width": boardWidth, "board-height": boardHeight, above: `${Math.floor(above)}px` });
  }

  /**
   * @param {Status} status
   * @param {[string, string][]} figures
   * @param {boolean} canPause
   */
  showStatus(status, figures, canPause) {
    const { undo, redo, restart, hint, pause } = this.#buttons;
    enable(undo, status.canUndo);
    enable(redo, status.canRedo);
    enable(restart, status.played > 0);
    enable(hint, !status.outcome && !status.computerToMove && (this.#board?.canHint?.() ?? true));
    for (const control of [pause, this.#figures.clock]) enable(control, canPause);
    this.#helpTag.hidden = !status.assisted;
    setAttributes(this.#root, { "data-outcome": status.outcome });
    this.#figures.show(figures, status);
  }

  /**
   * Hides the board while its clock is stopped.
   * @param {boolean} isCovered
   * @param {boolean} isPaused The player asked for it, and so must ask to go on.
   */
  cover(isCovered, isPaused) {
    const wasPaused = this.#root.matches(".frame--paused");
    this.#keepingFocus(() => {
      this.#root.classList.toggle("frame--covered", isCovered);
      this.#root.classList.toggle("frame--paused", isPaused);
    });
    if (isPaused && !wasPaused) this.#buttons.resume.focus();
  }

  /** @param {Note} note */
  showNote(note) {
    this.#note = note;
    this.#keepingFocus(() => this.#message.show(this.#showsProgress ? this.#progressNote() : note));
  }

  /**
   * Shows progress, with a way to cancel, if `work` takes a while.
   * @template T
   * @param {Promise<T>} work
   */
  async working(work) {
    /** @param {boolean} shown */
    const showProgress = (shown) => {
      if (shown === this.#showsProgress) return;
      this.#showsProgress = shown;
      this.showNote(this.#note);
    };
    this.#jobs++;
    const timer = setTimeout(() => showProgress(true), PROGRESS_DELAY);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      this.#jobs--;
      if (this.#jobs === 0) showProgress(false);
    }
  }

  focusBoard() {
    focusWithin(this.area, "[tabindex='0']");
  }

  /** @returns {Note} */
  #progressNote() {
    const cancel = action("cancel", t("action.cancel"), this.#cancel, { look: "quiet" });
    return { text: t("play.working"), actions: [{ id: "spinner", build: () => el("span", "spinner") }, cancel] };
  }

  /** Makes a change that may take away the control in use, whose focus then goes to the next step. @param {() => void} change */
  #keepingFocus(change) {
    const focused = document.activeElement;
    const wasInMessage = this.#message.element.contains(focused);
    change();
    if (!(focused instanceof HTMLButtonElement) || focused.closest("dialog")) return;
    const mayHaveGone = wasInMessage || focused === this.#buttons.resume;
    if (!mayHaveGone || focused.offsetParent !== null) return;
    const next = wasInMessage && this.#message.element.querySelector("button");
    if (next) next.focus();
    else this.focusBoard();
  }

  #followFocusMode() {
    this.arrange();
    this.focusBoard();
  }
}
