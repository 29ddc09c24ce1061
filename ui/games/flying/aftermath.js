// What is added when an exercise has ended: the reply that punishes a failed one, and the change of rating.

import { call } from "../../shell/backend.js";
import { formatList, formatNumber, t } from "../../shell/text.js";
import { numberOf } from "./practice.js";
import { pointName } from "./words.js";

/** @import { Note, Stage } from "#ui" */
/** @import { FlyingBoard } from "./board.js" */

export class Aftermath {
  #sentence = "";
  #stage;
  #board;

  /** @param {Stage<"flying">} stage @param {FlyingBoard} board */
  constructor(stage, board) {
    this.#stage = stage;
    this.#board = board;
  }

  /** Call after each step. */
  async follow() {
    const stage = this.#stage;
    const { goal } = stage.setup;
    if (!goal || stage.seat.slot === "replay") return;
    const { status } = stage;
    this.#sentence = "";
    if (this.#board.arrows.length > 0) this.#draw([]);
    if (!status.outcome) return;
    const sentence = await ("lesson" in goal ? this.#showPunishment() : this.#describeRating(numberOf(goal)));
    if (stage.status.played !== status.played) return;
    this.#sentence = sentence;
    stage.say(null);
  }

  /** @type {(note: Note) => Note} */
  addTo(note) {
    return { ...note, text: [note.text, this.#sentence].filter(Boolean).join(" ") };
  }

  /** @param {FlyingBoard["arrows"]} arrows */
  #draw(arrows) {
    this.#board.arrows = arrows;
    this.#board.render();
  }

  async #showPunishment() {
    const reply = await this.#stage.query("punishment");
    if (!reply || !this.#stage.status.outcome) return "";
    this.#draw([{ path: reply, look: "bad" }]);
    const points = formatList(reply.taken.map(pointName));
    return t("flying.punished", { from: pointName(reply.from), to: pointName(reply.to), points });
  }

  /** @param {number} challenge */
  async #describeRating(challenge) {
    const { challengeRating, lastChange } = await call("flying_coaching", {});
    if (lastChange?.[0] !== challenge) return "";
    const [, change] = lastChange;
    const signed = `${change < 0 ? "−" : "+"}${formatNumber(Math.abs(change))}`;
    return t("flying.ratingNow", { rating: formatNumber(challengeRating), change: signed });
  }
}
