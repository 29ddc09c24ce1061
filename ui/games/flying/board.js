// The board of Five Flying: its stones and marks, and choosing a slide or a capture on it.

import { hold, onDrag, release } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { wave } from "../../board/finishes.js";
import { Grid } from "../../board/grid.js";
import { distanceBetween } from "../../board/points.js";
import { fill, svg } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { setting } from "./about.js";
import { coordinates, drawArrow, stroke } from "./lines.js";
import { Stones } from "./stones.js";
import { pointName, stoneName } from "./words.js";

/** @import { Drag } from "../../board/drag.js" */
/** @import { FlyingPath, FlyingTurn } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { Arrow } from "./lines.js" */
/**
 * What the board has on show, of the present position or of an earlier one.
 * @typedef {object} Scene
 * @property {string} board
 * @property {FlyingPath | null} last The slide that led here.
 * @property {number[]} taken The stones that it turned over.
 * @property {number[][]} choices The captures to choose among.
 * @property {number[]} threatened
 * @property {FlyingTurn | null} hint
 */

const MIDDLE_POINT = 12;
/** Room for the line that the player across the table reads, in CSS pixels. */
const FACING_HEADROOM = 40;

/** The ends of a capture's line. A clip's goes on to the stone beyond the one that it took. @type {(last: FlyingPath, taken: number[]) => number[]} */
const captureLine = (last, taken) => (taken.length === 2 ? taken : [last.to, 2 * taken[0] - last.to]);

/** The points that a hint rings: the stone to take, or else the slide to make. @param {Scene} scene */
function hintedPoints({ hint, choices }) {
  if (!hint) return [];
  return choices.length > 0 ? [hint.taken[0]] : [hint.from, hint.to];
}

export class FlyingBoard {
  /** @type {number | null} */
  #selected = null;
  /** @type {FlyingTurn | null} */
  #hint = null;
  /** An earlier position, shown in place of the present one. @type {{ board: string, last: FlyingTurn | null } | null} */
  past = null;
  /** The turn that led to the present position. @type {FlyingTurn | undefined} */
  lastTurn;
  /** @type {Arrow[]} */
  arrows = [];
  /** While the board shows another position than the one that they are about. */
  hidesArrows = false;
  /** Resolves to whether a slide is to be made after all. @type {(path: FlyingPath) => Promise<boolean>} */
  confirmSlide = async () => true;
  onLeavePast = () => {};
  #marks = svg("g", {});
  #arrowLayer = svg("svg", { class: "flying__lines flying__arrows", viewBox: "0 0 5 5" });
  #stage;

  /** @param {Stage<"flying">} stage */
  constructor(stage) {
    this.#stage = stage;
    const { computer } = stage.setup;
    this.facing = !computer && setting("faceToFace");
    // The player's own stones start at the bottom.
    const shape = {
      columns: 5,
      rows: 5,
      border: 0.06,
      turned: computer?.side === "white",
      headroom: this.facing ? FACING_HEADROOM : 0,
    };
    const className = this.facing ? "flying flying--facing" : "flying";
    this.grid = new Grid(stage, { ...shape, label: t("flying.name"), className }, (point) => this.#press(point));
    const lines = stage.setup.lines.map((line) => stroke(this.grid, "flying__line", line));
    this.grid.pieces.append(
      svg("svg", { class: "flying__lines", viewBox: "0 0 5 5" }, ...lines, ...coordinates(this.grid), this.#marks),
      this.#arrowLayer,
    );
    this.stones = new Stones(this.grid);
    onDrag(this.grid.element, (point) => this.#pickUp(point));
  }

  /** The board that is on show, which may be an earlier one. */
  get shown() {
    return (this.past ?? this.#stage.view).board;
  }

  /** @param {FlyingTurn | null} turn */
  suggest(turn) {
    this.#hint = turn;
    if (turn) {
      // A stone that was picked before is let go, so that the hint can be followed from its first press.
      this.#selected = null;
      this.onLeavePast();
    }
    this.render();
  }

  render() {
    const { targets } = this.#stage.view;
    if (this.#selected !== null && (this.past || targets[this.#selected].length === 0)) this.#selected = null;
    const scene = this.#scene();
    this.grid.point(hintedPoints(scene));
    this.stones.show(scene.board);
    const winner = !this.past && this.#stage.view.ending?.winner;
    this.grid.element.dataset.winner = winner || "";
    fill(
      this.#arrowLayer,
      ...(this.hidesArrows ? [] : this.arrows).map((arrow, index) => drawArrow(this.grid, arrow, index)),
    );
    this.#drawMarks(scene);
    this.#markStones(scene);
    this.grid.describe((point) => this.#describePoint(point, scene));
  }

  /** @returns {Scene} */
  #scene() {
    if (this.past) {
      const { board, last } = this.past;
      return { board, last, taken: last?.taken ?? [], choices: [], threatened: [], hint: null };
    }
    const { board, last, choices, threatened } = this.#stage.view;
    // While a capture is being chosen, the last whole turn is the other side's.
    const lastTurn = choices.length === 0 ? this.lastTurn : undefined;
    return {
      board,
      last,
      taken: lastTurn?.taken ?? [],
      choices,
      threatened: setting("threatWarnings") ? threatened : [],
      hint: this.#hint,
    };
  }

  /** @param {Scene} scene */
  #drawMarks({ last, taken, choices, hint }) {
    const { grid } = this;
    const offers = last ? choices.map(([first, ...rest]) => [first, last.to, ...rest]) : [];
    fill(
      this.#marks,
      last && taken.length > 0 && stroke(grid, "flying__capture", captureLine(last, taken)),
      last && stroke(grid, "flying__trail", [last.from, last.to]),
      hint && stroke(grid, "flying__hint", [hint.from, hint.to]),
      ...offers.map((offer) => stroke(grid, "flying__offer", offer)),
    );
  }

  /** @param {Scene} scene */
  #markStones({ last, taken, threatened }) {
    for (const point of this.grid.cells.keys()) {
      const stone = this.stones.on(point);
      if (!stone) continue;
      stone.classList.toggle("stone--selected", point === this.#selected);
      stone.classList.toggle("stone--threatened", threatened.includes(point));
      stone.classList.toggle("stone--last", point === last?.to);
      stone.classList.toggle("stone--turned", taken.includes(point));
    }
  }

  /** What a press on a point would choose, if anything. @type {(point: number, choices: number[][]) => "target" | "choice" | null} */
  #markOf(point, choices) {
    if (this.#selected !== null && this.#stage.view.targets[this.#selected].includes(point)) return "target";
    return choices.some((taken) => taken.includes(point)) ? "choice" : null;
  }

  /**
   * @param {number} point
   * @param {Scene} scene
   */
  #describePoint(point, { board, choices, threatened }) {
    const mark = this.#markOf(point, choices);
    const details = [pointName(point)];
    if (mark) details.push(t(`flying.${mark}`));
    if (threatened.includes(point)) details.push(t("flying.threatened"));
    return {
      "aria-label": stoneName(board[point]),
      "aria-description": details.join(", "),
      "aria-selected": String(point === this.#selected),
      "data-mark": mark,
      "data-movable": mark !== null || this.#stage.view.targets[point].length > 0,
    };
  }

  /** The winner's stones leap up, outwards from the last one that moved. */
  celebrate() {
    const { board, ending, last } = this.#stage.view;
    const start = this.grid.place(last?.to ?? MIDDLE_POINT);
    const winningColour = ending?.winner === "black" ? "B" : "W";
    const winners = [...board].flatMap((colour, point) => {
      const stone = this.stones.on(point);
      if (!stone || colour !== winningColour) return [];
      return { element: stone.children[0], distance: distanceBetween(this.grid.place(point), start) };
    });
    wave(winners, { translate: ["0 0", "0 -38%", "0 0", "0 -12%", "0 0"] }, { duration: 760, crossing: 700 });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || this.#selected === null) return this.grid.key(event);
    this.#select(null);
    return true;
  }

  /** @param {number | null} point */
  #select(point) {
    this.#selected = point;
    this.render();
  }

  /** @param {number} point */
  async #press(point) {
    if (this.past) return this.onLeavePast();
    // What a press means depends on the board that earlier presses will leave.
    await this.#stage.settled();
    const { targets, choices } = this.#stage.view;
    const from = this.#selected;
    if (choices.length > 0) {
      const error = await this.#stage.play({ capture: point });
      if (error) refuse(this.stones.on(point));
    } else if (from !== null && targets[from].includes(point)) {
      this.#selected = null;
      const slide = { from, to: point };
      if (await this.confirmSlide(slide)) await this.#stage.play({ slide });
      else this.render();
    } else if (targets[point].length > 0) this.#select(point === from ? null : point);
    else {
      refuse(this.stones.on(point));
      this.#select(null);
    }
  }

  /** @type {(from: number) => Drag | null} */
  #pickUp(from) {
    const stone = this.stones.on(from);
    if (!stone || this.past || this.#stage.view.targets[from].length === 0) return null;
    this.#select(from);
    return {
      move: (dx, dy) => hold(stone, dx, dy),
      drop: async (at) => {
        const to = at && this.grid.cellAt(at);
        if (to !== null && this.#stage.view.targets[from].includes(to)) await this.#press(to);
        release(stone);
      },
    };
  }
}
