// The frame that every game shares: its name and figures, the board, a message, and the buttons.

import { action, button, enable, relabel } from "../shell/controls.js";
import { el, fill, setAttributes, setText, watchSize } from "../shell/dom.js";
import { focusWithin } from "../shell/focus.js";
import { topBar } from "../shell/page.js";
import { t } from "../shell/text.js";
import { Figures } from "./figures.js";
import { FocusMode } from "./focus-mode.js";
import { Arranger } from "./layout.js";
import { Message } from "./message.js";
import { findSlots } from "./slots.js";

/** @import { Kind, Status } from "#rust" */
/** @import { Board, Game, Note } from "#ui" */
/** @typedef {"undo" | "redo" | "hint" | "restart" | "new"} Action */
/**
 * @typedef {object} FrameOptions
 * @property {Pick<Game<Kind>, "kind" | "resets"> & { hidesClock: boolean }} game
 * @property {Record<Action | "cancel" | "pause" | "focus", () => unknown>} actions
 * @property {HTMLElement[]} menu The buttons that open sheets.
 * @property {boolean} isAside The game stands beside the one in progress, and cannot be dealt anew.
 * @property {AbortSignal} signal
 */

/** Work that ends sooner than this needs no sign of progress. */
const PROGRESS_DELAY = 200;

/**
 * @param {HTMLElement} root
 * @param {Pick<FrameOptions, "game" | "actions" | "isAside">} options
 */
function makeButtons(root, { game, actions, isAside }) {
  /** @param {Action} name */
  const step = (name) => {
    const label = t(name === "restart" && game.resets ? "action.reset" : `action.${name}`);
    const icon = name === "new" ? "plus" : name;
    return button(label, actions[name], { icon, look: "action", action: name, repeats: name !== "hint" });
  };
  const openMore = async () => (await import("./more.js")).openMore(root);
  const buttons = {
    undo: step("undo"),
    redo: step("redo"),
    hint: step("hint"),
    restart: step("restart"),
    new: step("new"),
    more: button(t("play.more"), openMore, { icon: "more", look: "action", action: "more" }),
    pause: button(t("guide.pause"), actions.pause, { icon: "pause", look: "icon", action: "pause-game" }),
    focus: button(t("play.focus"), actions.focus, { icon: "expand", look: "icon", action: "focus" }),
    resume: button(t("play.resume"), actions.pause, { icon: "play", look: "primary", action: "resume-game" }),
  };
  buttons.pause.classList.add("frame__pause");
  buttons.focus.classList.add("frame__focus");
  buttons.new.hidden = isAside;
  return buttons;
}

export class Frame {
  area = el("div", "frame__area");
  focusMode = new FocusMode(() => this.#followFocusMode());
  #subtitle = el("span");
  #helpTag = el("span", { class: "frame__tag", hidden: true }, t("records.assisted"));
  #tools = el("div", "frame__tools");
  #message = new Message();
  /** What is to be said when no work is under way. @type {Note} */
  #note = {};
  /** @type {Board | undefined} */
  #board;
  #jobs = 0;
  #showsProgress = false;
  #root;
  #figures;
  #arranger;
  #buttons;
  #cancel;

  /**
   * @param {HTMLElement} root
   * @param {FrameOptions} options
   */
  constructor(root, { game, actions, menu, isAside, signal }) {
    const buttons = makeButtons(root, { game, actions, isAside });
    const { undo, redo, hint, restart, more, pause, focus, resume } = buttons;

    const room = el("div", "frame__room", this.area, el("div", "frame__cover", el("p", {}, t("play.paused")), resume));
    const subtitle = el("p", "bar__subtitle", this.#subtitle, this.#helpTag);
    this.#root = root;
    this.#buttons = buttons;
    this.#cancel = actions.cancel;
    this.#figures = new Figures(!game.hidesClock);
    this.#arranger = new Arranger(root, room, this.area);
    root.classList.add("frame");
    setAttributes(root, { "data-accent": game.kind, "data-layout": innerWidth > innerHeight ? "side" : "stack" });
    root.append(
      topBar(t(`${game.kind}.name`), { subtitle, actions: menu, nested: isAside }),
      this.#figures.element,
      pause,
      focus,
      room,
      el("div", "frame__slot"),
      this.#message.element,
      this.#tools,
      el("div", "frame__actions", undo, redo, hint, restart, buttons.new, more),
    );
    watchSize(root, signal, () => this.arrange());
    addEventListener("text-resized", () => this.arrange(), { signal });
  }

  /** Takes in the board of a new deal. Call `arrange` once its figures are shown. @param {Board} board */
  adopt(board) {
    this.#board = board;
    setText(this.#subtitle, board.subtitle);
    fill(this.#tools, ...(board.tools ?? []));
    this.#buttons.hint.hidden = !board.hint;
  }

  arrange() {
    if (!this.#board) return;
    this.#message.element.hidden = true;
    this.#arranger.arrange(this.#board.shape, this.focusMode.isOn);
    this.#placeMessage();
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
    enable(pause, canPause);
    this.#helpTag.hidden = !status.assisted;
    this.#keepingFocus(() =>
      setAttributes(this.#root, { "data-outcome": status.outcome, "data-assisted": status.assisted }),
    );
    this.#figures.show(figures, status);
  }

  /**
   * Hides the board while its clock is stopped.
   * @param {boolean} isCovered
   * @param {boolean} isPaused The player asked for it, and so must ask to go on.
   */
  cover(isCovered, isPaused) {
    const { pause, resume } = this.#buttons;
    const wasPaused = this.#root.matches(".frame--paused");
    this.#keepingFocus(() => {
      this.#root.classList.toggle("frame--covered", isCovered);
      this.#root.classList.toggle("frame--paused", isPaused);
    });
    if (isPaused === wasPaused) return;
    relabel(pause, t(isPaused ? "play.resume" : "guide.pause"), isPaused ? "play" : "pause");
    if (isPaused) resume.focus();
  }

  /** @param {Note} note */
  showNote(note) {
    this.#note = note;
    this.#keepingFocus(() => {
      const hasChanged = this.#message.show(this.#showsProgress ? this.#progressNote() : note);
      if (hasChanged) this.#placeMessage();
    });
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

  #placeMessage() {
    const message = this.#message;
    const shape = this.#board?.shape;
    if (shape) this.#arranger.placeBoard(shape, 0);
    message.element.hidden = true;
    if (message.isEmpty) return;
    const hasButtons = Boolean(message.note.actions?.length);
    const slots = findSlots(this.#root, this.#arranger.board, hasButtons);
    if (message.placeIn(slots.free)) return;
    message.element.hidden = true;
    if (message.note.isOptional) return;
    if (message.placeIn(slots.borrowed)) return;
    this.#placeMessageInRoom(slots);
  }

  /** The last resort, for a message that fits in no slot: the board's own room. @param {ReturnType<typeof findSlots>} slots */
  #placeMessageInRoom({ free, board, room }) {
    const message = this.#message;
    const shape = this.#board?.shape;
    const isEnding = shape && this.#root.dataset.outcome !== undefined;
    const height = Math.min(room.height / 2, message.measure({ ...room, isOnBoard: !isEnding }, true));
    // A friend's message may be too long for any place. It then scrolls beside the picture, which stays large.
    if (message.scrolls && this.#root.dataset.layout === "side") return message.scrollIn(free[0]);
    // A finished board gives way, because its result must not cover it.
    if (isEnding) this.#arranger.placeBoard(shape, height);
    const goesBelow = isEnding || !this.#pointsLow(board);
    message.moveTo(goesBelow ? room.top + room.height - height : room.top);
  }

  /** Whether a hint marks the lower half of the board. @param {{ top: number, height: number }} board */
  #pointsLow({ top, height }) {
    const marked = this.area.querySelector("[data-pointed], [data-mark]");
    return marked !== null && marked.getBoundingClientRect().top > top + height / 2;
  }

  /** Makes a change that may take away the control in use, whose focus then goes to the next step. @param {() => void} change */
  #keepingFocus(change) {
    const focused = document.activeElement;
    const wasInMessage = this.#message.element.contains(focused);
    const outcome = this.#root.dataset.outcome;
    change();
    if (!(focused instanceof HTMLButtonElement) || focused.closest("dialog")) return;
    const mayHaveGone = wasInMessage || focused === this.#buttons.resume || outcome !== this.#root.dataset.outcome;
    const isCleared = this.#root.dataset.outcome === "won" && this.#tools.contains(focused);
    if (!mayHaveGone || (focused.offsetParent !== null && !isCleared)) return;
    const next = wasInMessage && this.#message.element.querySelector("button");
    if (next) next.focus();
    else this.focusBoard();
  }

  #followFocusMode() {
    const { isOn } = this.focusMode;
    relabel(this.#buttons.focus, t(isOn ? "play.leaveFocus" : "play.focus"), isOn ? "shrink" : "expand");
    this.arrange();
    if (isOn) this.focusBoard();
  }
}
