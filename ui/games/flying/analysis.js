// Analysis: any position, both sides played by hand, and the best turns shown. Games come and go as text.

import { dealGame } from "../../play/dealing.js";
import { enqueue } from "../../play/session.js";
import { call } from "../../shell/backend.js";
import { button, choice } from "../../shell/controls.js";
import { el, setAttributes, setText } from "../../shell/dom.js";
import { Form, notationField } from "../../shell/form.js";
import { navigate } from "../../shell/router.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { copyText } from "../../shell/toast.js";
import { PRACTICE } from "./practice.js";
import { notation, playerName, pointName, sideChoices, stoneName } from "./words.js";

/** @import { FlyingCandidate, FlyingTurn } from "#rust" */
/** @import { GameRef, Note, Stage } from "#ui" */
/** @import { FlyingBoard } from "./board.js" */

/** A score beyond this, in the judge's thousandths, is an advantage that usually wins. */
const CLEAR = 400;
/** A position always has this many, because a capture only turns a stone over. */
const STONE_COUNT = 10;
const NEXT_COLOUR = /** @type {Record<string, string>} */ ({ ".": "W", W: "B", B: "." });

/** @type {(game: { from: string | null, turns: FlyingTurn[] }) => Promise<void>} */
export async function analyse({ from, turns }) {
  await enqueue(async () => {
    const { id } = await dealGame(PRACTICE, { request: { analysis: from } });
    for (const { from, to, taken } of turns)
      await call("play", { game: { seat: PRACTICE, id }, step: { turn: { from, to, taken } } });
  });
  await navigate("play/flying/practice");
}

/** @param {GameRef} game */
export const textOf = async (game) => /** @type {string} */ (await call("ask", { game, name: "text", argument: null }));

/** @param {string} text */
export const analyseText = async (text) => analyse(await call("read_flying_game", { text: text.normalize("NFKC") }));

/** @param {string} text */
export const copyButton = (text) => button(t("flying.copyGame"), () => copyText(text), { action: "copy-game" });

/** @param {GameRef} game */
export async function openText(game) {
  const form = new Form();
  const text = await textOf(game);
  const field = notationField({ rows: 6, "aria-label": t("flying.text") }, text);
  const open = () => analyseText(field.value);
  form.submitOnEnter(field, open);
  const load = button(t("flying.analyse"), () => form.submit(open), { look: "primary", action: "load-game" });
  openSheet(
    t("flying.text"),
    [el("p", "quiet", t("flying.textDetail")), field, form.problem],
    [copyButton(text), load],
  );
}

/** @param {Stage<"flying">} stage */
export function openSetUp({ view }) {
  const form = new Form();
  const colours = [...view.board];
  let side = view.side;
  const count = el("p", { class: "quiet", role: "status" });
  const points = colours.map((_, point) => el("button", { type: "button", "data-point": point }));

  function draw() {
    for (const [point, colour] of colours.entries()) {
      const label = `${pointName(point)}, ${stoneName(colour)}`;
      setAttributes(points[point], { "data-colour": colour, "aria-label": label });
    }
    const stones = colours.filter((colour) => colour !== ".").length;
    setText(count, t("flying.setUpDetail", { count: stones }));
    setAttributes(start, { disabled: stones !== STONE_COUNT });
    form.problem.replaceChildren();
  }

  for (const [point, element] of points.entries()) {
    element.addEventListener("click", () => {
      colours[point] = NEXT_COLOUR[colours[point]];
      draw();
    });
  }
  const toMove = choice(t("flying.sideToMove"), sideChoices(), side, (chosen) => {
    side = chosen;
  });
  const open = () => analyse({ from: `${colours.join("")} ${side[0]}`, turns: [] });
  const start = button(t("flying.analyse"), () => form.submit(open), { look: "primary", action: "load-game" });
  draw();
  openSheet(
    t("flying.setUp"),
    [el("div", "small-board small-board--editor", ...points), count, toMove, form.problem],
    [start],
  );
}

/** Only a proof is called a win or a loss. @param {FlyingCandidate} candidate */
function describeOutlook({ score, forced }) {
  if (forced !== null)
    return t(forced > 0 ? "flying.outlook.wins" : "flying.outlook.loses", { count: Math.abs(forced) });
  if (score > CLEAR) return t("flying.outlook.better");
  return t(score < -CLEAR ? "flying.outlook.worse" : "flying.outlook.even");
}

/** @param {FlyingCandidate} candidate */
const describeCandidate = (candidate) => `${notation(candidate.turn)} (${describeOutlook(candidate)})`;

export class BestTurns {
  /** @type {FlyingCandidate[]} */
  #candidates = [];
  #stage;
  #board;

  /** @param {Stage<"flying">} stage @param {FlyingBoard} board */
  constructor(stage, board) {
    this.#stage = stage;
    this.#board = board;
  }

  /** Call after each step. */
  async follow() {
    this.#show([]);
    if (this.#stage.view.ending || this.#stage.view.choices.length > 0) return;
    const candidates = await this.#stage.help("bestTurns");
    if (!candidates) return;
    this.#show(candidates);
    this.#stage.say(null);
  }

  /** @returns {Note} */
  note() {
    const { setup, view } = this.#stage;
    const listed = this.#candidates
      .map((candidate, index) => `${index + 1}.\u00a0${describeCandidate(candidate)}`)
      .join("  ");
    return {
      title: t("flying.toMove", { side: playerName(setup, view.side) }),
      text: view.choices.length > 0 ? t("flying.choose") : listed,
    };
  }

  /** @param {FlyingCandidate[]} candidates */
  #show(candidates) {
    this.#candidates = candidates;
    this.#board.arrows = candidates.map(({ turn }) => ({ path: turn, look: "line" }));
    this.#board.render();
  }
}
