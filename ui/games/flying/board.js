// The board of Five Flying: its lines and stones, and choosing a slide or a capture on it.

import { hold, onDrag, release } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { Grid } from "../../board/grid.js";
import { svg } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { Stones } from "./stones.js";

/** @import { Drag } from "../../board/drag.js" */
/** @import { Stage } from "#ui" */

/** Columns are a to e, and rows count up from White's side. @param {number} point */
export const pointName = (point) => `${"abcde"[point % 5]}${5 - Math.floor(point / 5)}`;

/** @type {(className: string, points: number[]) => SVGElement} */
export function stroke(className, points) {
  return svg("polyline", {
    class: className,
    points: points.map((point) => `${(point % 5) + 0.5},${Math.floor(point / 5) + 0.5}`).join(" "),
  });
}

export class FlyingBoard {
  /** @type {number | null} */
  #selected = null;
  #marks = svg("g", {});
  #stage;

  /** @param {Stage<"flying">} stage */
  constructor(stage) {
    this.#stage = stage;
    this.grid = new Grid(
      stage,
      { columns: 5, rows: 5, rim: 0.06, label: t("flying.name"), className: "flying" },
      (point) => this.#press(point),
    );
    const lines = stage.setup.lines.map((line) => stroke("flying__line", line));
    this.grid.pieces.append(svg("svg", { class: "flying__lines", viewBox: "0 0 5 5" }, ...lines, this.#marks));
    this.stones = new Stones(this.grid);
    onDrag(this.grid.element, (point) => this.#pickUp(point));
  }

  render() {
    const { board, targets, choices, last } = this.#stage.view;
    if (this.#selected !== null && targets[this.#selected].length === 0) this.#selected = null;
    const reach = this.#selected === null ? [] : targets[this.#selected];
    this.stones.show(board);
    const offers = last ? choices.map((taken) => stroke("flying__offer", [taken[0], last.to, ...taken.slice(1)])) : [];
    this.#marks.replaceChildren(...(last ? [stroke("flying__trail", [last.from, last.to])] : []), ...offers);
    this.grid.describe((point) => {
      const mark = reach.includes(point) ? "target" : choices.some((taken) => taken.includes(point)) ? "choice" : null;
      this.stones.on(point)?.classList.toggle("stone--selected", point === this.#selected);
      this.stones.on(point)?.classList.toggle("stone--last", point === last?.to);
      return {
        "aria-label": t(
          board[point] === "." ? "flying.empty" : board[point] === "W" ? "flying.whitePiece" : "flying.blackPiece",
        ),
        "aria-description": [pointName(point), mark && t(`flying.${mark}`)].filter(Boolean).join(", "),
        "aria-selected": String(point === this.#selected),
        "data-mark": mark,
        "data-movable": mark !== null || targets[point].length > 0,
      };
    });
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
    // What a press means depends on the board that earlier presses will leave.
    await this.#stage.settled();
    const { targets, choices } = this.#stage.view;
    const from = this.#selected;
    if (choices.length > 0) {
      if (await this.#stage.play({ capture: point })) refuse(this.stones.on(point));
    } else if (from !== null && targets[from].includes(point)) {
      this.#selected = null;
      await this.#stage.play({ slide: { from, to: point } });
    } else if (targets[point].length > 0) this.#select(point === from ? null : point);
    else {
      refuse(this.stones.on(point));
      this.#select(null);
    }
  }

  /** @type {(from: number) => Drag | null} */
  #pickUp(from) {
    const stone = this.stones.on(from);
    if (!stone || this.#stage.view.targets[from].length === 0) return null;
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
