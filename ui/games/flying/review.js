// The coach's review in a replay: who stood better, and the turns that went wrong. Marks appear as Rust finds them.

import { dealAndShow } from "../../play/dealing.js";
import { Moments } from "../../play/moments.js";
import { action } from "../../shell/controls.js";
import { el, svg } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { describeEnding, describeTurn, moverOf, notation } from "./words.js";

/** @import { FlyingReview } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { FlyingBoard } from "./board.js" */

/** More arrows than this cannot be told apart. */
const MOST_ARROWS = 5;

/** How far down the graph a score is, in percent. Scores run from -1000 to 1000. @param {number} score */
const depthOf = (score) => 50 - score / 20;

export class Review {
  /** One for each turn that has been judged so far. @type {FlyingReview[]} */
  #turns = [];
  #isAsking = false;
  /** The board shows the line of the present mark, in place of its two turns. */
  #showsLine = false;
  #stage;
  #board;
  #moments;

  /** @param {Stage<"flying">} stage @param {FlyingBoard} board */
  constructor(stage, board) {
    this.#stage = stage;
    this.#board = board;
    this.#moments = new Moments(stage, () => this.#marks);
    this.tools = this.#moments.buttons;
  }

  get #marks() {
    return this.#turns.filter(({ verdict, isComputers }) => verdict !== "fine" && !isComputers);
  }

  /** The mark of the turn that is about to be played. */
  get #present() {
    return this.#marks.find(({ played }) => played === this.#stage.status.played);
  }

  get #isComplete() {
    return this.#turns.length > 0 && this.#turns.length === this.#turns[0].of;
  }

  /** Call after each step. */
  follow() {
    this.#showsLine = false;
    this.#draw();
    this.#ask();
  }

  text() {
    const { setup, view, status } = this.#stage;
    const mark = this.#present;
    if (mark?.better && mark.verdict !== "fine") {
      const turns = { played: notation(mark.turn), better: notation(mark.better) };
      return this.#showsLine ? mark.line.map(notation).join(", ") : t(`flying.verdict.${mark.verdict}`, turns);
    }
    if (view.ending) return Object.values(describeEnding(setup, view.ending)).join(" · ");
    if (status.moves > 0 && this.#board.lastTurn) return describeTurn(setup, this.#board.lastTurn);
    if (!this.#isComplete) return undefined;
    return this.#marks.length === 0
      ? t("flying.review.clean")
      : `${t("flying.review.marks", { count: this.#marks.length })} ${t("review.prompt")}`;
  }

  actions() {
    const mark = this.#present;
    const { game, status } = this.#stage;
    const graph = { id: `graph ${game.id} ${this.#turns.length} ${status.played}`, build: () => this.#graph() };
    if (!mark) return this.#turns.length > 0 ? [graph] : [];
    const toggleLine = () => {
      this.#showsLine = !this.#showsLine;
      this.#draw();
      this.#stage.say(null);
    };
    const { computer, names } = this.#stage.setup;
    const changes = { level: computer?.level ?? null, side: moverOf(mark.turn), names };
    const again = { changes, request: { from: mark.from } };
    return [
      action("why", t(this.#showsLine ? "flying.review.turn" : "flying.review.why"), toggleLine, { look: "quiet" }),
      action("retry-here", t("flying.review.retry"), () => dealAndShow("flying", again, "practice"), { look: "quiet" }),
    ];
  }

  #draw() {
    const mark = this.#present;
    const board = this.#board;
    const showsLine = mark && this.#showsLine;
    board.past = showsLine && mark.verdict !== "missedWin" ? { board: mark.turn.board, last: mark.turn } : null;
    board.arrows = [];
    if (showsLine) board.arrows = mark.line.slice(0, MOST_ARROWS).map((path) => ({ path, look: "line" }));
    else if (mark?.better) board.arrows.push({ path: mark.turn, look: "bad" }, { path: mark.better, look: "good" });
    board.render();
    this.#moments.follow();
  }

  /** White's share of the height is how well White stands. A press goes to that turn. */
  #graph() {
    const { of } = this.#turns[0];
    const heights = [depthOf(0), ...this.#turns.map(({ score }) => depthOf(score))];
    const across = (/** @type {number} */ turns) => (100 * turns) / of;
    const outline = heights.map((height, turns) => `${across(turns)},${height}`).join(" ");
    const shown = this.#turns.filter(({ played }) => played < this.#stage.status.played).length;
    /** @type {(turns: number, look: string) => SVGElement} */
    const rule = (turns, look) =>
      svg("line", { "data-rule": look, x1: across(turns), x2: across(turns), y1: 0, y2: 100 });
    const plot = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": t("flying.review.graph") },
      svg("rect", { width: across(this.#turns.length), height: 100 }),
      svg("polygon", { points: `0,100 ${outline} ${across(this.#turns.length)},100` }),
      ...this.#marks.map((mark) => rule(this.#turns.indexOf(mark) + 0.5, mark.verdict)),
      rule(shown, "now"),
    );
    plot.addEventListener("click", ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      const pressed = Math.floor(((clientX - left) / width) * of);
      const turn = this.#turns.slice(0, pressed + 1).findLast(({ isComputers }) => !isComputers);
      if (turn) this.#stage.seek(turn.played);
    });
    return el("div", "standing-graph", plot);
  }

  /** A step calls the work off. It then starts again, or if no step did, it has failed and stops. */
  async #ask() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (!this.#isComplete && !this.#stage.signal.aborted) {
      const { status } = this.#stage;
      const answer = await this.#stage.query("review", this.#turns.length);
      await this.#stage.settled();
      if (answer) this.#turns.push(answer);
      else if (this.#stage.status === status) break;
      this.#draw();
      this.#stage.say(null);
    }
    this.#isAsking = false;
  }
}
