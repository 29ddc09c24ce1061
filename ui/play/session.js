// One dealt game as the UI knows it. Steps go to Rust one at a time, in the order they were made.

import { call, makeQueue } from "../shell/backend.js";
import { pause } from "../shell/dom.js";

/** @import { AppError, CellWindow, Games, Kind, Par, Seat, Snapshot, Update } from "#rust" */
/** @import { Cause } from "#ui" */

/** Lets the player's own move land before the computer answers. */
const COMPUTER_DELAY = 420;

/** Refusals that are part of ordinary play and need no message. */
const QUIET_CODES = ["illegalMove", "gameOver", "noSuchStep", "cancelled"];

/** Shared by all sessions, so that steps and deals keep their order. */
export const enqueue = makeQueue();
/** Resolves once all that is queued so far has been answered. */
export const settled = () => enqueue(async () => {});

let replacements = 0;

/**
 * Queues a request that seats another game. Steps that were made on the old board meanwhile are dropped.
 * @type {<T>(request: () => Promise<T>) => Promise<T>}
 */
export const replaceGame = (request) =>
  enqueue(async () => {
    const reply = await request();
    replacements++;
    return reply;
  });

/** @template {Kind} K */
export class Session {
  /** @type {Par | null} */
  par = null;
  /** @type {CellWindow | null} */
  #window = null;
  /** No step has been asked for since this deal was shown. */
  untouched = true;
  #viewQueued = false;
  #replacementsBefore = replacements;
  #revision;
  #signal;
  #listener;

  /**
   * @param {Seat} seat
   * @param {Snapshot} snapshot
   * @param {AbortSignal} signal Aborts when this deal leaves the screen.
   * @param {{ changed(cause: Cause): void, failed(error: AppError): void, working<T>(work: Promise<T>): Promise<T> }} listener
   */
  constructor(seat, snapshot, signal, listener) {
    this.seat = seat;
    this.setup = /** @type {Games[K]["setup"]} */ (snapshot.setup);
    this.view = /** @type {Games[K]["view"]} */ (snapshot.view);
    this.status = snapshot.status;
    /** Counts the steps, so that slow work can tell whether the board has moved on. */
    this.steps = 0;
    this.#revision = snapshot.revision;
    this.#signal = signal;
    this.#listener = listener;
  }

  get #isReplaced() {
    return replacements !== this.#replacementsBefore;
  }

  get #inView() {
    return { seat: this.seat, window: this.#window };
  }

  /** @param {Games[K]["move"]} step */
  play(step) {
    this.untouched = false;
    return this.#step("play", () => call("play", { ...this.#inView, step }));
  }

  /** @param {"undo" | "redo" | "restart"} way */
  retrace(way) {
    return this.#step(way, () => call(way, this.#inView));
  }

  /** @param {CellWindow} window */
  look(window) {
    this.#window = window;
    if (this.#viewQueued) return;
    this.#viewQueued = true;
    enqueue(async () => {
      this.#viewQueued = false;
      if (!this.#signal.aborted) await this.#send("view", () => call("view", this.#inView));
    });
  }

  /**
   * Waits for the queued moves, but does not hold up later ones.
   * @param {Games[K]["ask"]} ask
   */
  async ask(ask) {
    const steps = await enqueue(async () => this.steps);
    if (this.#isReplaced) return null;
    try {
      const hint = /** @type {Games[K]["hint"]} */ (
        await this.#listener.working(call("hint", { ...this.#inView, ask }))
      );
      return steps === this.steps && !this.#signal.aborted ? hint : null;
    } catch (error) {
      this.#report(error);
      return null;
    }
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    return enqueue(async () => {
      this.status = await call("set_paused", { seat: this.seat, paused });
    }).catch((error) => this.#report(error));
  }

  /** Waits for the queue but runs outside it, so that undo can interrupt it. */
  async letComputerMove() {
    if (!this.status.computerToMove || this.seat.slot === "replay") return;
    const steps = this.steps;
    await pause(COMPUTER_DELAY);
    await settled();
    if (steps === this.steps && !this.#signal.aborted)
      await this.#send("computer", () => call("play_for_computer", this.#inView));
  }

  /** @type {(cause: Cause, request: () => Promise<Update>) => Promise<AppError | null>} */
  #step(cause, request) {
    return enqueue(() => this.#send(cause, () => this.#listener.working(request())));
  }

  /** @type {(cause: Cause, request: () => Promise<Update>) => Promise<AppError | null>} */
  async #send(cause, request) {
    if (this.#isReplaced) return { code: "cancelled" };
    /** @type {Update} */
    let update;
    try {
      update = await request();
    } catch (error) {
      return this.#report(error);
    }
    if (update.revision < this.#revision || this.#signal.aborted) return null;
    this.#revision = update.revision;
    this.view = /** @type {Games[K]["view"]} */ (update.view);
    this.status = update.status;
    if (cause !== "view") this.steps++;
    this.#listener.changed(cause);
    if (cause !== "view") this.letComputerMove();
    return null;
  }

  /** @param {unknown} thrown */
  #report(thrown) {
    const error = /** @type {AppError} */ (thrown);
    if (!QUIET_CODES.includes(error.code)) this.#listener.failed(error);
    return error;
  }
}
