// A small map of a board that does not fit: what is open, where play has been, and where the view is. Pressing it goes there.

import { clamp, el, setVars } from "../../shell/dom.js";

/** @import { Stage } from "#ui" */
/** @import { Viewport } from "./viewport.js" */

/** Quick play would otherwise ask for a new map at every move. */
const REFRESH_DELAY = 400;
/** A press this near to a place of play goes to that very cell. In CSS pixels. */
const REACH = 12;
/** The shorter side of the map is at least this share of the longer. */
const THINNEST = 0.2;
/** The colour of what is open, as red, green and blue. */
const OPEN_COLOUR = [251, 248, 240];
/** In order of preference. */
const CORNERS = ["bottom right", "bottom left", "top right", "top left"];

/** @type {(one: DOMRect, other: DOMRect) => boolean} */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

export class Minimap {
  #canvas = el("canvas", "minimap__open");
  #dots = el("div", "minimap__visited");
  /** The places of play that the map is too coarse to show as open. @type {number[]} */
  #visited = [];
  #timer = 0;
  #stage;
  #viewport;
  #camera;

  /** @param {Stage<"mines">} stage @param {Viewport} viewport */
  constructor(stage, viewport) {
    this.#stage = stage;
    this.#viewport = viewport;
    this.#camera = viewport.camera;
    const { width, height } = stage.setup;
    this.element = el(
      "div",
      { class: "minimap", "aria-hidden": "true", hidden: true },
      this.#canvas,
      this.#dots,
      el("div", "minimap__view"),
    );
    setVars(this.element, { across: clamp(width / height, THINNEST, 1), down: clamp(height / width, THINNEST, 1) });
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      this.#goTo(event);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) this.#goTo(event);
    });
  }

  /** @param {PointerEvent} event */
  #goTo({ clientX, clientY }) {
    const viewport = this.#viewport;
    const { width, height } = this.#stage.setup;
    const box = this.element.getBoundingClientRect();
    const pressed = { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
    /** On the map, in CSS pixels. @param {{ x: number, y: number }} place */
    const distance = ({ x, y }) =>
      Math.hypot(((x - pressed.x) * box.width) / width, ((y - pressed.y) * box.height) / height);
    const near = this.#visited.map((cell) => viewport.cells.place(cell)).filter((place) => distance(place) <= REACH);
    const { x, y } = near.sort((one, other) => distance(one) - distance(other))[0] ?? pressed;
    viewport.revealed = [];
    this.#camera.centreOn(x, y);
    viewport.drawSoon();
  }

  follow() {
    const { centre, view, size, board, showsAll } = this.#camera;
    const appears = this.element.hidden && !showsAll;
    this.element.hidden = showsAll;
    if (appears) this.refreshSoon();
    const width = view.width / size;
    const height = view.height / size;
    setVars(this.element, {
      x: centre.x / board.width,
      y: centre.y / board.height,
      width: width / board.width,
      height: height / board.height,
    });
    if (showsAll) return;
    // It steps aside at the board's right and bottom edges, so that no cell is out of reach beneath it.
    const atRightEdge = centre.x + width / 2 > board.width - 0.5 && width < board.width - 0.5;
    const atBottomEdge = centre.y + height / 2 > board.height - 0.5 && height < board.height - 0.5;
    this.#keepClear(`${atBottomEdge ? "top" : "bottom"} ${atRightEdge ? "left" : "right"}`);
  }

  /** Takes the first corner that covers nothing which was brought into view, and with none goes out of sight. @param {string} preferred */
  #keepClear(preferred) {
    const { revealed, cells } = this.#viewport;
    const shown = revealed
      .flatMap((cell) => cells.around(cell))
      .flatMap((element) => element?.getBoundingClientRect() ?? []);
    for (const corner of [preferred, ...CORNERS, "none"]) {
      this.element.dataset.corner = corner;
      if (!shown.some((box) => overlap(box, this.element.getBoundingClientRect()))) return;
    }
  }

  /** @param {number[]} visited */
  #showVisited(visited) {
    const { width, height } = this.#stage.setup;
    const isCoarse = Math.max(width, height) > 2 * this.#canvas.width;
    this.#visited = isCoarse ? visited : [];
    const dots = this.#visited.map((cell) => {
      const { x, y } = this.#viewport.cells.place(cell);
      const dot = el("span");
      Object.assign(dot.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
      return dot;
    });
    this.#dots.replaceChildren(...dots);
  }

  refreshSoon() {
    if (this.element.hidden) return;
    this.#timer ||= setTimeout(() => this.#refresh(), REFRESH_DELAY);
  }

  async #refresh() {
    this.#timer = 0;
    if (this.#stage.signal.aborted) return;
    const map = await this.#stage.query("map");
    if (!map) return;
    this.#canvas.width = map.columns;
    this.#canvas.height = map.open.length / map.columns;
    const pixels = Uint8ClampedArray.from(map.open.flatMap((opacity) => [...OPEN_COLOUR, opacity]));
    this.#canvas.getContext("2d")?.putImageData(new ImageData(pixels, map.columns), 0, 0);
    this.#showVisited(map.visited);
  }
}
