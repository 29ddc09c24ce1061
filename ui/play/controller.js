// Connects a game's board to its frame and to Rust, one deal after another.

import { call } from "../shell/backend.js";
import { haptic } from "../shell/phone.js";
import { describeError, formatNumber, t } from "../shell/text.js";
import { showError } from "../shell/toast.js";
import { dealGame, takeFresh } from "./dealing.js";
import { Frame } from "./frame.js";
import { enqueue, Session } from "./session.js";

/** @import { Games, Kind, Seat, Snapshot } from "#rust" */
/** @import { Board, Cause, Game, Note, Stage } from "#ui" */

/** @template {Kind} K */
export class Controller {
  /** @type {Session<K> | undefined} */
  session;
  /** @type {Board | undefined} */
  board;
  /** Shown instead of the board's own note, until the next step. @type {Note | null} */
  #message = null;
  #deal = new AbortController();
  #signal;

  /**
   * @param {HTMLElement} root
   * @param {Game<K>} game
   * @param {Seat & { game: K }} seat
   * @param {HTMLElement[]} barButtons
   * @param {AbortSignal} signal
   */
  constructor(root, game, seat, barButtons, signal) {
    this.game = game;
    this.seat = seat;
    this.#signal = signal;
    this.actions = {
      undo: () => this.session?.retrace("undo"),
      redo: () => this.session?.retrace("redo"),
      restart: () => this.session?.retrace("restart"),
      hint: () => this.board?.hint?.(),
      new: () => seat.slot === "main" && this.deal(),
      cancel: () => call("cancel_work", { seat }),
    };
    this.frame = new Frame(root, game, this.actions, barButtons, seat.slot !== "main");
    signal.addEventListener("abort", () => {
      this.#deal.abort();
      this.session?.setPaused(true);
    });
  }

  /** Shows the game in progress, or a new one. */
  async open() {
    const load = async () => (await call("open_game", { seat: this.seat })) ?? dealGame(this.seat);
    await this.#show(await enqueue(() => this.frame.working(load())));
  }

  /** @param {Partial<Games[K]["options"]>} [changes] */
  async deal(changes) {
    await this.#show(await enqueue(() => this.frame.working(dealGame(this.seat, changes))));
  }

  /** @param {boolean} paused */
  async setPaused(paused) {
    await this.session?.setPaused(paused);
    this.#showStatus();
  }

  /** @param {Snapshot} snapshot */
  async #show(snapshot) {
    if (this.#signal.aborted) return;
    this.#deal.abort();
    this.#deal = new AbortController();
    const { signal } = this.#deal;
    /** @type {Session<K>} */
    const session = new Session(this.seat, snapshot, signal, {
      changed: (cause) => this.#render(cause),
      failed: (error) => (signal.aborted ? showError(error) : this.#say({ text: describeError(error) })),
      working: (work) => this.frame.working(work),
    });
    const hadFocus = this.frame.area.contains(document.activeElement);
    this.session = session;
    this.board = undefined;
    const stage = this.#stage(session, takeFresh(snapshot.id), signal);
    const board = await Promise.resolve(this.game.createBoard(stage)).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!board || signal.aborted) return;
    this.board = board;
    this.frame.adopt(board);
    this.#render("open");
    if (hadFocus) /** @type {HTMLElement | null} */ (this.frame.area.querySelector("[tabindex='0']"))?.focus();
    session.letComputerMove();
    this.setPaused(document.hidden);
    this.#findPar(session, signal);
  }

  /** @type {(session: Session<K>, signal: AbortSignal) => Promise<void>} */
  async #findPar(session, signal) {
    session.par = await call("par", { seat: this.seat }).catch(() => null);
    if (!signal.aborted) this.#showStatus();
  }

  /** @type {(session: Session<K>, fresh: boolean, signal: AbortSignal) => Stage<K>} */
  #stage(session, fresh, signal) {
    return {
      area: this.frame.area,
      seat: this.seat,
      setup: session.setup,
      get view() {
        return session.view;
      },
      get status() {
        return session.status;
      },
      get par() {
        return session.par;
      },
      fresh,
      signal,
      play: async (step) => (signal.aborted ? { code: "cancelled" } : session.play(step)),
      settled: () => enqueue(async () => {}),
      ask: (ask) => session.ask(ask),
      look: (window) => session.look(window),
      retrace: (way) => session.retrace(way),
      say: (note) => signal.aborted || this.#say(note),
      deal: (changes) => this.deal(changes),
    };
  }

  /** @param {Cause} cause */
  #render(cause) {
    if (cause !== "view") this.#message = null;
    if (cause === "play") haptic(Boolean(this.session?.status.outcome));
    this.board?.render(cause);
    this.#showStatus();
  }

  /** @param {Note | null} note */
  #say(note) {
    this.#message = note;
    this.#showNote();
  }

  #showNote() {
    const note = this.#message ?? this.board?.note();
    if (note) this.frame.showNote(note);
  }

  #showStatus() {
    if (!this.session || !this.board) return;
    const { status, par } = this.session;
    const figures = this.board.figures?.() ?? [];
    if (!this.game.hidesMoves) figures.push([t("play.moves"), formatNumber(status.moves)]);
    if (par) figures.push([t(par.proven ? "play.fewest" : "play.bestFound"), formatNumber(par.moves)]);
    this.frame.showStatus(status, figures);
    this.#showNote();
  }
}
