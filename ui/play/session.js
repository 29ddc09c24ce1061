// One dealt game as the UI knows it. Steps (moves, undo, redo and restart) go to Rust one at a time, in the order they
// were made. Every request names its game, so Rust refuses one that was meant for a board that has since been replaced.

import { call, makeQueue } from "../shell/backend.js";
import { pause } from "../shell/dom.js";

/** @import { AppError, CellWindow, Games, Kind, Par, Seat, Snapshot, Status, Update } from "#rust" */
/** @import { Cause } from "#ui" */

/** Lets the player's own move land before the computer answers. */
const COMPUTER_DELAY = 420;
/** The delay doubles after each failure of the computer's move, up to this. */
const LONGEST_COMPUTER_DELAY = 15_000;

/** Refusals that are part of ordinary play and need no message. */
const QUIET_CODES = ["illegalMove", "gameOver", "noSuchStep", "cancelled", "replacedGame"];

/** Shared by all sessions, so that steps and deals keep their order. */
export const enqueue = makeQueue();
/** Resolves once all that is queued so far has been answered. */
export const settled = () => enqueue(async () => {});

/** @template {Kind} K */
export class Session {
  /** @type {Par | null} */
  par = null;
  /** @type {CellWindow | null} */
  #window = null;
  #viewQueued = false;
  /** Counts the steps, so that slow work can tell whether the board has moved on. */
  #steps = 0;
  /** Replies can overtake each other. A pause brings a clock but no board, so each has its own latest revision. */
  #boardRevision;
  #clockRevision;
  #signal;
  #listener;

  /**
   * @param {Seat} seat
   * @param {Snapshot} snapshot
   * @param {AbortSignal} signal Aborts when this deal leaves the screen.
   * @param {{ changed(cause: Cause): void, failed(error: AppError): void, working<T>(work: Promise<T>): Promise<T>, uncovered(): Promise<void> }} listener
   */
  constructor(seat, snapshot, signal, listener) {
    this.setup = /** @type {Games[K]["setup"]} */ (snapshot.setup);
    this.view = /** @type {Games[K]["view"]} */ (snapshot.view);
    this.status = snapshot.status;
    this.redoWaitMs = snapshot.redoWaitMs;
    /** For a daily, its day. */
    this.day = snapshot.day;
    /** For a game from a friend, what came with it. */
    this.letter = snapshot.letter;
    /** Undo brings back the game that this deal replaced, until the player makes a move here. */
    this.canUndoDeal = snapshot.canUndoDeal;
    this.#boardRevision = snapshot.revision;
    this.#clockRevision = snapshot.revision;
    /** Names this game in a command. */
    this.game = { seat, id: snapshot.id };
    this.#signal = signal;
    this.#listener = listener;
  }

  /** The id of the picture on the board, if it has one. */
  get picture() {
    return "artwork" in this.setup ? this.setup.artwork?.picture : undefined;
  }

  get #inView() {
    return { game: this.game, window: this.#window };
  }

  /** @param {Games[K]["move"]} move */
  play(move) {
    return enqueue(() => this.#step("play", call("play", { ...this.#inView, step: move })));
  }

  /** Takes back a step or, failing that, the deal. Resolves to the game that came back, if one did. */
  undo() {
    // Chosen inside the queue, because only Rust knows whether a move that is still on its way will count.
    return enqueue(async () => {
      if (this.canUndoDeal) return this.#undoDeal();
      await this.#step("undo", call("undo", this.#inView));
      return null;
    });
  }

  redo() {
    return enqueue(() => this.#step("redo", call("redo", this.#inView)));
  }

  restart() {
    return enqueue(() => this.#step("restart", call("restart", this.#inView)));
  }

  /** @param {number} played */
  seek(played) {
    return enqueue(() => this.#step("seek", call("seek", { ...this.#inView, played })));
  }

  /** @param {CellWindow | null} window */
  look(window) {
    this.#window = window;
    if (this.#viewQueued) return;
    this.#viewQueued = true;
    enqueue(async () => {
      this.#viewQueued = false;
      if (this.#signal.aborted) return;
      const error = await this.#receive("view", call("view", this.#inView));
      if (error) this.#report(error);
    });
  }

  /**
   * Waits for the queued steps, but does not hold up later ones.
   * @param {string} name
   * @param {unknown} [argument]
   */
  async ask(name, argument = null) {
    const steps = await enqueue(async () => this.#steps);
    try {
      const answer = await this.#listener.working(call("ask", { ...this.#inView, name, argument }));
      return this.#isStillAt(steps) ? answer : null;
    } catch (error) {
      this.#report(/** @type {AppError} */ (error));
      return null;
    }
  }

  /** A game can do without its par, so a failure is not reported. */
  async findPar() {
    this.par = await call("par", { game: this.game }).catch(() => null);
  }

  /** @param {boolean} paused */
  async setPaused(paused) {
    try {
      await enqueue(async () => {
        const reply = await call("set_paused", { game: this.game, paused });
        this.#adoptClock(reply, reply.revision);
      });
    } catch (thrown) {
      const error = /** @type {AppError} */ (thrown);
      // A restore can empty the seat, which leaves no clock to stop.
      if (error.code !== "noGame") this.#report(error);
    }
  }

  /** Waits for the queue but runs outside it, so that undo can interrupt it. Tries until the board moves on. */
  async letComputerMove() {
    if (!this.status.computerToMove || this.game.seat.slot === "replay") return;
    const steps = this.#steps;
    let delay = COMPUTER_DELAY;
    let reported = false;
    for (;;) {
      await pause(delay);
      await this.#listener.uncovered();
      await settled();
      if (!this.#isStillAt(steps) || !this.status.computerToMove) return;
      const error = await this.#receive("computer", call("play_for_computer", this.#inView));
      if (!error || error.code === "replacedGame") return;
      if (!reported) reported = this.#report(error);
      delay = Math.min(2 * delay, LONGEST_COMPUTER_DELAY);
    }
  }

  /** Whether the board is on the screen, with no step since that count. @param {number} steps */
  #isStillAt(steps) {
    return steps === this.#steps && !this.#signal.aborted;
  }

  async #undoDeal() {
    const snapshot = await call("undo_deal", { seat: this.game.seat });
    // A second Undo may be queued behind this one, and must not take back another deal.
    this.canUndoDeal = false;
    return snapshot;
  }

  /** Resolves to the error if Rust refused. @type {(cause: Cause, reply: Promise<Update>) => Promise<AppError | null>} */
  async #step(cause, reply) {
    const error = await this.#receive(cause, this.#listener.working(reply));
    if (error) this.#report(error);
    return error;
  }

  /** Adopts a reply, or resolves to its error. @type {(cause: Cause, reply: Promise<Update>) => Promise<AppError | null>} */
  async #receive(cause, reply) {
    /** @type {Update} */
    let update;
    try {
      update = await reply;
    } catch (error) {
      return /** @type {AppError} */ (error);
    }
    if (cause === "play") this.canUndoDeal = false;
    if (update.revision < this.#boardRevision || this.#signal.aborted) return null;
    this.#adoptBoard(update);
    this.#adoptClock(update.status, update.revision);
    if (cause !== "view") this.#steps++;
    this.#listener.changed(cause);
    if (cause !== "view") this.letComputerMove();
    return null;
  }

  /** Takes all of an update but its clock. @param {Update} update */
  #adoptBoard({ revision, view, status, redoWaitMs }) {
    const { elapsedMs, clockRunning, assisted } = this.status;
    this.#boardRevision = revision;
    this.view = /** @type {Games[K]["view"]} */ (view);
    this.status = { ...status, elapsedMs, clockRunning, assisted };
    this.redoWaitMs = redoWaitMs;
  }

  /** Takes what can change without a step: the clock, and whether there was help. @type {(status: Status, revision: number) => void} */
  #adoptClock({ elapsedMs, clockRunning, assisted }, revision) {
    if (revision < this.#clockRevision) return;
    this.#clockRevision = revision;
    this.status = { ...this.status, elapsedMs, clockRunning, assisted };
  }

  /** Tells the player of an error that needs a message. Returns whether it did. @param {AppError} error */
  #report(error) {
    if (QUIET_CODES.includes(error.code)) return false;
    this.#listener.failed(error);
    return true;
  }
}
