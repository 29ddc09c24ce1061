// What a board is given to play with, for the length of one deal.

import { setting } from "../shell/settings.js";
import { settled } from "./session.js";

/** @import { Kind } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { Attention } from "./attention.js" */
/** @import { Session } from "./session.js" */

/** A tip has been read by the time this many moves are made. */
const TIP_MOVES = 3;

/**
 * @template {Kind} K
 * @param {Session<K>} session
 * @param {Attention} attention
 * @param {Pick<Stage<K>, "area" | "fresh" | "signal" | "say" | "deal"> & { helped(): void }} fromFrame
 * @returns {Stage<K>}
 */
export function createStage(session, attention, { helped, ...fromFrame }) {
  const { seat } = session.game;
  const { signal } = fromFrame;
  /** @type {(name: string, argument?: unknown) => Promise<unknown>} */
  const query = (name, argument) => session.ask(name, argument);
  /** @type {typeof query} */
  const help = async (name, argument) => {
    const answer = await query(name, argument);
    // Help comes with no status, and may have made the game an assisted one.
    if (answer !== null && !session.status.assisted && !session.status.outcome) helped();
    return answer;
  };
  return {
    ...fromFrame,
    seat,
    game: session.game,
    setup: session.setup,
    hidesPicture: Boolean(session.letter?.hidesPicture),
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
    get isCovered() {
      return attention.isCovered;
    },
    resume: () => attention.setPaused(false),
    uncovered: () => attention.uncovered(),
    play: async (move) => (signal.aborted ? { code: "cancelled" } : session.play(move)),
    settled,
    help: /** @type {Stage<K>["help"]} */ (help),
    query: /** @type {Stage<K>["query"]} */ (query),
    look: (window) => session.look(window),
    redo: () => session.redo(),
    restart: () => session.restart(),
    seek: (played) => session.seek(played),
    tip(text) {
      const isKnown = setting("learnt")[seat.game] || session.status.moves >= TIP_MOVES;
      return { text: isKnown ? undefined : text, isOptional: true };
    },
  };
}
