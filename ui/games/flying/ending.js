// Ending a game by choice, and what is offered once one has ended.

import { nextAction, reviewAction } from "../../play/result.js";
import { call } from "../../shell/backend.js";
import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { goUpTo } from "../../shell/router.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { levelName } from "./about.js";
import { describeEnding, playerName, SIDES } from "./words.js";

/** @import { FlyingEnding, FlyingLevel, FlyingMove } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** @param {Stage<"flying">} stage */
export function askToResign(stage) {
  /** @type {(label: string, move: FlyingMove, action: string) => HTMLElement} */
  const way = (label, move, action) => button(label, () => sheet.close().then(() => stage.play(move)), { action });
  const concessions = SIDES.map((side) =>
    way(t("flying.resigns", { side: playerName(stage.setup, side) }), { concede: side }, `resign-${side}`),
  );
  const ways = stage.setup.computer
    ? [way(t("flying.resign"), "resign", "resign-now")]
    : [...concessions, way(t("flying.agree"), "agree", "agree")];
  const playOn = button(t("flying.playOn"), () => sheet.close(), { look: "primary", action: "play-on" });
  const sheet = openSheet(t("flying.endTitle"), [el("div", "section", ...ways)], [playOn]);
}

export class Ending {
  /** The level for an even match, once Rust has said. @type {FlyingLevel | null} */
  #suggested = null;
  #stage;

  /** @param {Stage<"flying">} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** Call after each step. */
  async follow() {
    const { setup, view, seat } = this.#stage;
    this.#suggested = null;
    if (!view.ending || !setup.computer || setup.goal || seat.slot !== "main") return;
    this.#suggested = (await call("flying_coaching", {})).level;
    this.#stage.say(null);
  }

  /** @type {(ending: FlyingEnding) => Note} */
  note(ending) {
    const stage = this.#stage;
    const { title, text } = describeEnding(stage.setup, ending);
    if (stage.setup.isAnalysis) return { title, text };
    const level = this.#suggested;
    const advice = level && t("flying.evenMatch", { level: levelName(level) });
    const actions = [this.#nextAction(), reviewAction(stage.seat)];
    return { title, text: [text, advice].filter(Boolean).join(" "), actions };
  }

  #nextAction() {
    const stage = this.#stage;
    if (stage.seat.slot !== "main") return nextAction(t("flying.present"), () => goUpTo("play/flying"));
    const level = this.#suggested;
    const isAnother = level !== null && level !== stage.setup.computer?.level;
    const label = isAnother ? t("library.play", { game: levelName(level) }) : t("play.newGame");
    return nextAction(label, () => stage.deal(level ? { changes: { level } } : {}));
  }
}
