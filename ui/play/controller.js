// Connects a game's board to its frame and to Rust, one deal after another.

import { call } from "../shell/backend.js";
import { action } from "../shell/controls.js";
import { announce } from "../shell/dom.js";
import { haptic } from "../shell/phone.js";
import { goBack } from "../shell/router.js";
import { changeSetting, isSimple, setting } from "../shell/settings.js";
import { describeError, formatNumber, t } from "../shell/text.js";
import { showError, toast } from "../shell/toast.js";
import { forgetOldStyles } from "../shell/webkit.js";
import { Attention } from "./attention.js";
import { dealGame, restoreOptions, settleDeal, takeFresh } from "./dealing.js";
import { Frame } from "./frame.js";
import { enqueue, Session } from "./session.js";
import { createStage } from "./stage.js";

/** @import { AppError, Kind, Seat, Snapshot } from "#rust" */
/** @import { About, Board, Cause, Game, Note, Stage } from "#ui" */
/**
 * What the screen around the controller gives it.
 * @template {Kind} K
 * @typedef {object} Surround
 * @property {About<K>} about
 * @property {HTMLElement[]} menu
 * @property {() => unknown} choose Opens the start sheet.
 * @property {(stage: Stage<K>, board: Board<K>, session: Session<K>) => Board<K>} wrap Adds to the board of each deal.
 * @property {AbortSignal} signal
 */

/** Makes a step felt and heard. @type {(cause: Cause, outcome: Snapshot["status"]["outcome"]) => void} */
function giveFeedback(cause, outcome) {
  if (cause === "play") haptic(Boolean(outcome));
  const isMove = cause === "play" || cause === "computer";
  if (isMove && setting("sounds")) import("../sound/effects.js").then(({ playSound }) => playSound(outcome ?? "move"));
  if (cause === "undo" || cause === "redo" || cause === "restart") announce(t(`board.${cause}`));
}

/** @template {Kind} K */
export class Controller {
  /** @type {Session<K> | undefined} */
  session;
  /** @type {Board<K> | undefined} */
  #board;
  /** Shown instead of the board's own note, until the next step. @type {Note | null} */
  #message = null;
  /** Added to whichever note is shown, until the next step. @type {Pick<Note, "aside" | "actions">} */
  #remark = {};
  /** The game was restarted with moves in it, which the next new move puts on the shelf. */
  #hasRestarted = false;
  #wrap;
  #wasAssisted = false;
  #deal = new AbortController();
  #attention;
  /** @type {Frame} */
  #frame;

  /**
   * @param {HTMLElement} root
   * @param {Game<K>} game
   * @param {Seat & { game: K }} seat
   * @param {Surround<K>} surround
   */
  constructor(root, game, seat, { about, menu, choose, wrap, signal }) {
    this.game = game;
    this.seat = seat;
    this.signal = signal;
    this.#wrap = wrap;
    this.#attention = new Attention(signal);
    this.#attention.onChange = () => this.#followAttention();
    /** Whatever changes the board also ends a pause, so that it is seen. @type {(act: () => unknown) => () => unknown} */
    const inView = (act) => () => {
      this.#attention.setPaused(false);
      return act();
    };
    this.actions = {
      undo: inView(() => this.#undo()),
      redo: inView(() => this.session?.redo()),
      restart: inView(() => this.#restart()),
      hint: inView(() => this.#board?.hint?.()),
      new: inView(() => this.#dealNext()),
      choose,
      pause: () => this.#attention.setPaused(!this.#attention.isPaused && this.#isUnderWay),
      focus: () => this.#frame.focusMode.toggle(),
      cancel: () => call("cancel_work", { seat }),
    };
    const hidesClock = about.hidesClock || setting("hideClock") || seat.slot === "replay";
    this.#frame = new Frame(root, {
      game: { ...game, hidesClock },
      actions: this.actions,
      menu,
      slot: seat.slot,
      signal,
    });
    signal.addEventListener("abort", () => {
      this.#deal.abort();
      this.session?.setPaused(true);
    });
  }

  /**
   * Shows the game in progress, or a new one.
   * @param {Promise<Snapshot | null>} asked From `askForGame`.
   */
  async open(asked) {
    const load = async () => {
      const inProgress = await asked;
      const isNewcomer = this.seat.slot === "main" && !setting("learnt")[this.game.kind];
      return inProgress ?? dealGame(this.seat, { request: isNewcomer ? this.game.firstRequest : undefined });
    };
    const snapshot = await this.#waitForDeal(load);
    if (snapshot) await this.#show(snapshot);
    else if (!this.signal.aborted) goBack();
  }

  /** @type {Stage<K>["deal"]} */
  deal = async (deal) => {
    const snapshot = await this.#waitForDeal(() => dealGame(this.seat, deal));
    if (snapshot) await this.#show(snapshot);
  };

  /** Offers a key to the board, before it is taken as a shortcut. Returns whether it was used. @param {KeyboardEvent} event */
  key(event) {
    if (!this.#attention.isPaused && this.#board?.key(event)) return true;
    const leavesFocusMode = event.key === "Escape" && this.#frame.focusMode.isOn;
    if (leavesFocusMode) this.#frame.focusMode.toggle();
    return leavesFocusMode;
  }

  /** Whether the game has a clock to stop. */
  get #isUnderWay() {
    const status = this.session?.status;
    return status !== undefined && status.played > 0 && !status.outcome && this.seat.slot !== "replay";
  }

  /** Resolves to null if the player cancels. @param {() => Promise<Snapshot>} request */
  async #waitForDeal(request) {
    try {
      return await enqueue(() => this.#frame.working(request()));
    } catch (error) {
      if (/** @type {AppError} */ (error).code === "cancelled") return null;
      throw error;
    }
  }

  async #followAttention() {
    this.#showCover();
    this.#rememberPause();
    await this.session?.setPaused(this.#attention.isCovered);
    this.#showStatus();
  }

  /** So that a game which is left paused comes back paused. */
  #rememberPause() {
    if (!this.session || !this.#board) return;
    const { id } = this.session.game;
    const { isPaused } = this.#attention;
    if (isPaused !== (setting("pausedGame") === id)) changeSetting("pausedGame", isPaused ? id : 0);
  }

  #showCover() {
    const { isCovered, isPaused } = this.#attention;
    this.#frame.cover(isCovered && this.#isUnderWay, isPaused);
  }

  #dealNext() {
    if (this.seat.slot !== "main") return;
    return this.deal(this.#board?.nextDeal?.());
  }

  async #undo() {
    const returnedGame = await this.session?.undo();
    if (!returnedGame) return;
    restoreOptions(this.game.kind);
    await this.#show(returnedGame);
  }

  /** @param {Snapshot} snapshot */
  async #show(snapshot) {
    if (this.signal.aborted) return;
    this.#deal.abort();
    if (this.session) forgetOldStyles();
    this.#deal = new AbortController();
    const { signal } = this.#deal;
    const frame = this.#frame;
    const hadFocus = frame.area.contains(document.activeElement);
    const session = this.#makeSession(snapshot, signal);
    this.session = session;
    this.#board = undefined;
    this.#wasAssisted = snapshot.status.assisted;
    this.#hasRestarted = false;
    this.#attention.setPaused(setting("pausedGame") === snapshot.id && this.#isUnderWay);
    const stage = this.#makeStage(session, signal);
    const board = await Promise.resolve(this.game.createBoard(stage)).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!board || signal.aborted) return;

    this.#board = this.#wrap(stage, board, session);
    frame.adopt(this.#board);
    for (const tool of [...(board.tools ?? []), ...(board.moreTools ?? [])])
      tool.addEventListener("click", () => this.#attention.setPaused(false), { capture: true, signal });
    const undo = action("undo-deal", t("action.undo"), this.actions.undo, { look: "quiet" });
    this.#remark = stage.fresh && snapshot.hasShelved ? { aside: t("play.shelved"), actions: [undo] } : {};
    // The board is drawn last, into a room that has its final size, so that its cells are styled and laid out once.
    this.#showFigures();
    frame.arrange();
    this.#render("open");
    if (snapshot.lostMoves > 0) toast(t("play.lostMoves", { number: snapshot.lostMoves }));
    if (hadFocus) frame.focusBoard();
    session.letComputerMove();
    this.#followAttention();
    session.findPar().then(() => {
      if (!signal.aborted) this.#showStatus();
    });
  }

  /** @type {(snapshot: Snapshot, signal: AbortSignal) => Session<K>} */
  #makeSession(snapshot, signal) {
    return new Session(this.seat, snapshot, signal, {
      changed: (cause) => this.#render(cause),
      failed: (error) => (signal.aborted ? showError(error) : this.#say({ text: describeError(error) })),
      working: (work) => this.#frame.working(work),
      uncovered: () => this.#attention.uncovered(),
    });
  }

  /** @type {(session: Session<K>, signal: AbortSignal) => Stage<K>} */
  #makeStage(session, signal) {
    return createStage(session, this.#attention, {
      area: this.#frame.area,
      fresh: takeFresh(session.game.id),
      signal,
      helped: () => this.#followHelp(),
      say: (note) => {
        if (!signal.aborted) this.#say(note);
      },
      deal: this.deal,
    });
  }

  /** @param {Cause} cause */
  #render(cause) {
    if (!this.session) return;
    const { outcome, assisted } = this.session.status;
    const isStep = cause !== "view" && cause !== "open";
    if (cause !== "view") this.#message = null;
    if (isStep) this.#remark = this.#remarkOn(cause);
    if (isStep && assisted && !this.#wasAssisted && !outcome) this.#remark = { aside: t("play.nowAssisted") };
    giveFeedback(cause, outcome);
    if (this.seat.slot === "main" && !this.session.canUndoDeal) settleDeal(this.game.kind);
    this.#board?.render(cause);
    if (isStep && outcome === "won") this.#celebrate();
    // A step that was on its way when the board was covered has started the clock again.
    if (isStep && this.#attention.isCovered) this.#followAttention();
    this.#showCover();
    this.#showStatus();
  }

  /** @param {Cause} cause */
  #remarkOn(cause) {
    const hasShelved = this.#hasRestarted && cause === "play" && this.session?.status.moves === 1;
    if (hasShelved || cause === "undo" || cause === "redo") this.#hasRestarted = false;
    return hasShelved ? { aside: t("play.attemptShelved") } : {};
  }

  #restart() {
    const status = this.session?.status;
    this.#hasRestarted ||= this.seat.slot === "main" && Boolean(status?.moves) && !status?.outcome;
    return this.session?.restart();
  }

  /** The first help of all says what it costs. */
  async #followHelp() {
    await this.#followAttention();
    if (setting("knowsHelp") || !this.session?.status.assisted) return;
    changeSetting("knowsHelp", true);
    this.#remark = { aside: t("play.nowAssisted") };
    this.#showNote();
  }

  #celebrate() {
    const { kind } = this.game;
    this.#attention.setPaused(false);
    this.#board?.celebrate();
    const isFirstWin = this.seat.slot !== "replay" && !setting("learnt")[kind];
    if (isFirstWin) changeSetting("learnt", { ...setting("learnt"), [kind]: true });
  }

  /** @param {Note | null} note */
  #say(note) {
    this.#message = note;
    this.#showFigures();
    this.#showNote();
  }

  #showNote() {
    const note = this.#message ?? this.#board?.note();
    if (!note) return;
    const { aside, actions = [] } = isSimple() ? {} : this.#remark;
    // A tip can wait.
    const text = aside && note.isOptional ? undefined : note.text;
    this.#frame.showNote({ ...note, text, aside, actions: [...(note.actions ?? []), ...actions] });
  }

  #showStatus() {
    if (!this.session || !this.#board) return;
    this.#wasAssisted = this.session.status.assisted;
    this.#showFigures();
    this.#showNote();
  }

  /** A board's figures may change with no step, as when it shows an earlier position. */
  #showFigures() {
    if (!this.session || !this.#board) return;
    const { status, canUndoDeal } = this.session;
    const figures = this.#board.figures?.() ?? [[t("play.moves"), formatNumber(status.moves)]];
    this.#frame.showStatus({ ...status, canUndo: status.canUndo || canUndoDeal }, figures, this.#isUnderWay);
  }
}
