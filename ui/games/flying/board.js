// The board of Five Flying: its lines and stones, and choosing a slide or a capture on it.

import { hold, onDrag, release } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { wave } from "../../board/finishes.js";
import { Grid } from "../../board/grid.js";
import { fill, svg } from "../../shell/dom.js";
import { setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { Stones } from "./stones.js";

/** @import { Drag } from "../../board/drag.js" */
/** @import { FlyingPath, FlyingTurn } from "#rust" */
/** @import { Stage } from "#ui" */

/** Columns are a to e, and rows count up from White's side. @param {number} point */
export const pointName = (point) => `${"abcde"[point % 5]}${5 - Math.floor(point / 5)}`;

export class FlyingBoard {
  /** @type {number | null} */
  #selected = null;
  /** @type {FlyingTurn | null} */
  #hint = null;
  /** An earlier position, shown in place of the present one. @type {{ board: string, last: FlyingPath | null } | null} */
  past = null;
  onLeavePast = () => {};
  #marks = svg("g", {});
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
      headroom: this.facing ? 40 : 0,
    };
    const className = this.facing ? "flying flying--facing" : "flying";
    this.grid = new Grid(stage, { ...shape, label: t("flying.name"), className }, (point) => this.#press(point));
    const lines = stage.setup.lines.map((line) => this.#stroke("flying__line", line));
    this.grid.pieces.append(svg("svg", { class: "flying__lines", viewBox: "0 0 5 5" }, ...lines, this.#marks));
    this.stones = new Stones(this.grid);
    onDrag(this.grid.element, (point) => this.#pickUp(point));
  }

  /** @type {(className: string, points: number[]) => SVGElement} */
  #stroke(className, points) {
    const places = points.map((point) => this.grid.place(point));
    return svg("polyline", { class: className, points: places.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ") });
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
    const { targets, threatened } = this.#stage.view;
    const { board, last } = this.past ?? this.#stage.view;
    const [choices, hint] = this.past ? [[], null] : [this.#stage.view.choices, this.#hint];
    const warned = !this.past && setting("threatWarnings") ? threatened : [];
    if (this.#selected !== null && (this.past || targets[this.#selected].length === 0)) this.#selected = null;
    this.grid.point(!hint ? [] : choices.length > 0 ? [hint.taken[0]] : [hint.from, hint.to]);
    const reach = this.#selected === null ? [] : targets[this.#selected];
    this.stones.show(board);
    const offers = last
      ? choices.map((taken) => this.#stroke("flying__offer", [taken[0], last.to, ...taken.slice(1)]))
      : [];
    fill(
      this.#marks,
      last && this.#stroke("flying__trail", [last.from, last.to]),
      hint && this.#stroke("flying__hint", [hint.from, hint.to]),
      ...offers,
    );
    this.grid.describe((point) => {
      const mark = reach.includes(point) ? "target" : choices.some((taken) => taken.includes(point)) ? "choice" : null;
      this.stones.on(point)?.classList.toggle("stone--selected", point === this.#selected);
      this.stones.on(point)?.classList.toggle("stone--threatened", warned.includes(point));
      this.stones.on(point)?.classList.toggle("stone--last", point === last?.to);
      return {
        "aria-label": t(
          board[point] === "." ? "flying.empty" : board[point] === "W" ? "flying.whitePiece" : "flying.blackPiece",
        ),
        "aria-description": [
          pointName(point),
          mark && t(`flying.${mark}`),
          warned.includes(point) && t("flying.threatened"),
        ]
          .filter(Boolean)
          .join(", "),
        "aria-selected": String(point === this.#selected),
        "data-mark": mark,
        "data-movable": mark !== null || targets[point].length > 0,
      };
    });
  }

  /** The winner's stones leap up, outwards from the last one that moved. */
  celebrate() {
    const { board, ending, last } = this.#stage.view;
    const start = this.grid.place(last?.to ?? 12);
    const winners = [...board].flatMap((colour, point) => {
      const [stone, { x, y }] = [this.stones.on(point), this.grid.place(point)];
      const hasWon = colour === (ending?.winner === "black" ? "B" : "W");
      return stone && hasWon
        ? [/** @type {[Element, number]} */ ([stone.children[0], Math.hypot(x - start.x, y - start.y)])]
        : [];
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
