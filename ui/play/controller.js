// Connects a game's board to its frame and to Rust, one deal after another.

import { stars } from "../board/effects.js";
import { formatDay } from "../daily/days.js";
import { call } from "../shell/backend.js";
import { forgetOldStyles } from "../shell/dom.js";
import { haptic } from "../shell/phone.js";
import { goBack } from "../shell/router.js";
import { setting } from "../shell/settings.js";
import { describeError, formatNumber, t } from "../shell/text.js";
import { showError } from "../shell/toast.js";
import { dealGame, takeFresh } from "./dealing.js";
import { Frame } from "./frame.js";
import { asReplay } from "./replay.js";
import { nextButton } from "./result.js";
import { enqueue, Session, settled } from "./session.js";

/** @import { AppError, Games, Kind, Seat, Snapshot } from "#rust" */
/** @import { Board, Cause, Game, Note, Stage } from "#ui" */

/** @template {Kind} K */
export class Controller {
  /** @type {Session<K> | undefined} */
  session;
  /** @type {Board | undefined} */
  board;
  /** Shown instead of the board's own note, until the next step. @type {Note | null} */
  #message = null;
  #away = document.hidden;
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
      undo: () => this.#undo(),
      redo: () => this.session?.redo(),
      restart: () => this.session?.restart(),
      hint: () => this.board?.hint?.(),
      new: () => seat.slot === "main" && this.deal(),
      cancel: () => call("cancel_work", { seat }),
    };
    const hidesClock = game.hidesClock || setting("hideClock") || seat.slot === "replay";
    this.frame = new Frame(root, { ...game, hidesClock }, this.actions, barButtons, seat.slot !== "main");
    signal.addEventListener("abort", () => {
      this.#deal.abort();
      this.session?.setPaused(true);
    });
  }

  /** Shows the game in progress, or a new one. */
  async open() {
    /** A damaged game has been set aside, which leaves room for a new one. @param {AppError} error */
    const carryOn = (error) => (error.code === "damagedGame" ? showError(error) : Promise.reject(error));
    const load = async () => (await call("open_game", { seat: this.seat }).catch(carryOn)) ?? dealGame(this.seat);
    const snapshot = await this.#waitForDeal(load);
    if (snapshot) await this.#show(snapshot);
    else if (!this.#signal.aborted) goBack();
  }

  /** @param {Partial<Games[K]["options"]>} [changes] */
  async deal(changes) {
    const snapshot = await this.#waitForDeal(() => dealGame(this.seat, changes));
    if (snapshot) await this.#show(snapshot);
  }

  /** Resolves to null if the player cancels. @param {() => Promise<Snapshot>} request */
  async #waitForDeal(request) {
    try {
      return await enqueue(() => this.frame.working(request()));
    } catch (error) {
      if (/** @type {AppError} */ (error).code === "cancelled") return null;
      throw error;
    }
  }

  /** The window has lost or regained the player's attention. @param {boolean} away */
  setAway(away) {
    if (away === this.#away) return;
    this.#away = away;
    this.frame.cover(away && !this.game.hidesClock && Boolean(this.session?.status.clockRunning));
    this.#syncClock();
  }

  async #syncClock() {
    await this.session?.setPaused(this.#away);
    this.#showStatus();
  }

  async #undo() {
    const returnedGame = await this.session?.undo();
    if (returnedGame) await this.#show(returnedGame);
  }

  /** @param {Snapshot} snapshot */
  async #show(snapshot) {
    if (this.#signal.aborted) return;
    this.#deal.abort();
    if (this.session) forgetOldStyles();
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
    const { slot } = this.seat;
    this.board = slot === "replay" ? asReplay(/** @type {Stage<Kind>} */ (stage), board) : board;
    this.frame.adopt(
      this.board,
      typeof slot === "object" ? `${t("daily.title")} · ${formatDay(slot.daily)}` : board.subtitle,
    );
    this.#render("open");
    if (hadFocus) /** @type {HTMLElement | null} */ (this.frame.area.querySelector("[tabindex='0']"))?.focus();
    session.letComputerMove();
    this.#syncClock();
    this.#findPar(session, signal);
  }

  /** @type {(session: Session<K>, signal: AbortSignal) => Promise<void>} */
  async #findPar(session, signal) {
    await session.findPar();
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
      get redoWaitMs() {
        return session.redoWaitMs;
      },
      fresh,
      signal,
      play: async (move) => (signal.aborted ? { code: "cancelled" } : session.play(move)),
      settled,
      ask: (ask) => session.ask(ask),
      look: (window) => session.look(window),
      redo: () => session.redo(),
      restart: () => session.restart(),
      say: (note) => signal.aborted || this.#say(note),
      deal: (changes) => this.deal(changes),
    };
  }

  /** @param {Cause} cause */
  #render(cause) {
    if (cause !== "view") this.#message = null;
    const outcome = this.session?.status.outcome;
    if (cause === "play") haptic(Boolean(outcome));
    if ((cause === "play" || cause === "computer") && setting("sounds"))
      import("../sound/effects.js").then(({ playSound }) => playSound(outcome ?? "move"));
    this.board?.render(cause);
    if (cause === "play" && outcome === "won") stars(this.frame.area.children[0]);
    this.#showStatus();
  }

  /** @param {Note | null} note */
  #say(note) {
    this.#message = note;
    this.#showNote();
  }

  #showNote() {
    const note = this.#message ?? this.board?.note();
    if (!note) return;
    // After a daily, what comes next is the day's other puzzles.
    const dailyIsWon = typeof this.seat.slot === "object" && this.session?.status.outcome === "won";
    this.frame.showNote(dailyIsWon ? { ...note, actions: [nextButton(t("daily.title"), goBack)] } : note);
  }

  #showStatus() {
    if (!this.session || !this.board) return;
    const { status, par, canUndoDeal } = this.session;
    const figures = this.board.figures?.() ?? [];
    figures.push([t("play.moves"), formatNumber(status.moves)]);
    if (par) figures.push([t(par.proven ? "play.fewest" : "play.bestFound"), formatNumber(par.moves)]);
    this.frame.showStatus({ ...status, canUndo: status.canUndo || canUndoDeal }, figures);
    this.#showNote();
  }
}
