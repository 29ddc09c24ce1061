// The board of Five Flying: its lines and stones, and choosing a slide or a capture on it.

import { hold, onDrag, release } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { wave } from "../../board/finishes.js";
import { Grid } from "../../board/grid.js";
import { fill, svg } from "../../shell/dom.js";
import { setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { Stones } from "./stones.js";
import { pointName } from "./words.js";

/** @import { Drag } from "../../board/drag.js" */
/** @import { FlyingPath, FlyingTurn } from "#rust" */
/** @import { Stage } from "#ui" */

export class FlyingBoard {
  /** @type {number | null} */
  #selected = null;
  /** @type {FlyingTurn | null} */
  #hint = null;
  /** An earlier position, shown in place of the present one. @type {{ board: string, last: FlyingTurn | null } | null} */
  past = null;
  /** The turn that led to the present position. @type {FlyingTurn | undefined} */
  lastTurn;
  /** Slides to draw: one to avoid, one to prefer, or a numbered line. @type {{ path: FlyingPath, look: "bad" | "good" | "line" }[]} */
  arrows = [];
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
      headroom: this.facing ? 40 : 0,
    };
    const className = this.facing ? "flying flying--facing" : "flying";
    this.grid = new Grid(stage, { ...shape, label: t("flying.name"), className }, (point) => this.#press(point));
    const lines = stage.setup.lines.map((line) => this.#stroke("flying__line", line));
    this.grid.pieces.append(
      svg("svg", { class: "flying__lines", viewBox: "0 0 5 5" }, ...lines, ...this.#coordinates(), this.#marks),
      this.#arrowLayer,
    );
    this.stones = new Stones(this.grid);
    onDrag(this.grid.element, (point) => this.#pickUp(point));
  }

  /** @type {(className: string, points: number[]) => SVGElement} */
  #stroke(className, points) {
    const places = points.map((point) => this.grid.place(point));
    return svg("polyline", { class: className, points: places.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ") });
  }

  /** The letters along the near edge, and the numbers down the left. */
  #coordinates() {
    /** @type {(x: number, y: number, text: string) => SVGElement} */
    const label = (x, y, text) =>
      svg("text", { class: "flying__coordinate", transform: `translate(${x} ${y}) scale(0.01)` }, text);
    return [0, 6, 12, 18, 24].flatMap((point) => {
      const [{ x, y }, [letter, number]] = [this.grid.place(point), pointName(point)];
      return [label(x + 0.5, 4.94, letter), label(0.07, y + 0.5, number)];
    });
  }

  /** @type {(arrow: FlyingBoard["arrows"][number], index: number) => SVGElement} */
  #arrow({ path, look }, index) {
    const [from, to] = [this.grid.place(path.from), this.grid.place(path.to)];
    const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
    const shape = `M0.2 -0.045H${length - 0.3}V-0.14L${length - 0.04} 0 ${length - 0.3} 0.14V0.045H0.2Z`;
    const [x, y] = [from.x + 0.5 + 0.45 * Math.cos(angle), from.y + 0.5 + 0.45 * Math.sin(angle)];
    const badge = look === "line" ? String(index + 1) : look === "bad" ? "?" : "!";
    return svg(
      "g",
      { "data-arrow": look },
      svg("path", {
        d: shape,
        transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${(180 * angle) / Math.PI})`,
      }),
      svg("circle", { cx: x, cy: y, r: 0.13 }),
      svg("text", { transform: `translate(${x} ${y}) scale(0.01)` }, badge),
    );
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
    const { targets, threatened } = this.#stage.view;
    const { board, last } = this.past ?? this.#stage.view;
    const [choices, hint] = this.past ? [[], null] : [this.#stage.view.choices, this.#hint];
    const taken = (this.past ? this.past.last : (choices.length === 0 && this.lastTurn) || null)?.taken ?? [];
    const warned = !this.past && setting("threatWarnings") ? threatened : [];
    if (this.#selected !== null && (this.past || targets[this.#selected].length === 0)) this.#selected = null;
    this.grid.point(!hint ? [] : choices.length > 0 ? [hint.taken[0]] : [hint.from, hint.to]);
    const reach = this.#selected === null ? [] : targets[this.#selected];
    this.stones.show(board);
    const offers = last
      ? choices.map((offer) => this.#stroke("flying__offer", [offer[0], last.to, ...offer.slice(1)]))
      : [];
    // A clip's line goes on to the stone beyond the one that it took.
    const capturing = last && taken.length > 0 && (taken.length === 2 ? taken : [last.to, 2 * taken[0] - last.to]);
    fill(this.#arrowLayer, ...this.arrows.map((arrow, index) => this.#arrow(arrow, index)));
    fill(
      this.#marks,
      capturing && this.#stroke("flying__capture", capturing),
      last && this.#stroke("flying__trail", [last.from, last.to]),
      hint && this.#stroke("flying__hint", [hint.from, hint.to]),
      ...offers,
    );
    this.grid.describe((point) => {
      const mark = reach.includes(point) ? "target" : choices.some((taken) => taken.includes(point)) ? "choice" : null;
      this.stones.on(point)?.classList.toggle("stone--selected", point === this.#selected);
      this.stones.on(point)?.classList.toggle("stone--threatened", warned.includes(point));
      this.stones.on(point)?.classList.toggle("stone--last", point === last?.to);
      this.stones.on(point)?.classList.toggle("stone--turned", taken.includes(point));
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
