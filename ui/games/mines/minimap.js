// A small map of a board that does not fit: what is open, where play has been, and where the view is. Pressing it goes there.

import { el, setVars } from "../../shell/dom.js";

/** @import { Stage } from "#ui" */
/** @import { Viewport } from "./viewport.js" */

/** Quick play would otherwise ask for a new map at every move. */
const REFRESH_DELAY = 400;
/** A press this near to a place of play goes to that very cell. In CSS pixels. */
const REACH = 12;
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
    setVars(this.element, {
      across: Math.max(0.2, Math.min(1, width / height)),
      down: Math.max(0.2, Math.min(1, height / width)),
    });
    /** @param {PointerEvent} event */
    const goTo = ({ clientX, clientY }) => {
      const box = this.element.getBoundingClientRect();
      const pressed = { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
      /** @param {{ x: number, y: number }} place */
      const distance = ({ x, y }) =>
        Math.hypot(((x - pressed.x) * box.width) / width, ((y - pressed.y) * box.height) / height);
      const near = this.#visited.map((cell) => viewport.cells.place(cell)).filter((place) => distance(place) <= REACH);
      const { x, y } = near.sort((one, other) => distance(one) - distance(other))[0] ?? pressed;
      viewport.revealed = [];
      this.#camera.centreOn(x, y);
      viewport.drawSoon();
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      goTo(event);
    });
    this.element.addEventListener(
      "pointermove",
      (event) => this.element.hasPointerCapture(event.pointerId) && goTo(event),
    );
  }

  follow() {
    const { centre, view, size, board, showsAll } = this.#camera;
    const appears = this.element.hidden && !showsAll;
    this.element.hidden = showsAll;
    if (appears) this.refreshSoon();
    const [width, height] = [view.width / size, view.height / size];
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
    this.#keepClear(CORNERS[Number(atRightEdge) + 2 * Number(atBottomEdge)]);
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
    this.#timer ||= setTimeout(async () => {
      this.#timer = 0;
      const map = this.#stage.signal.aborted ? null : await this.#stage.lookUp("map");
      if (map?.kind !== "map") return;
      Object.assign(this.#canvas, { width: map.columns, height: map.open.length / map.columns });
      const pixels = Uint8ClampedArray.from(map.open.flatMap((open) => [251, 248, 240, open]));
      this.#canvas.getContext("2d")?.putImageData(new ImageData(pixels, map.columns), 0, 0);
      this.#showVisited(map.visited);
    }, REFRESH_DELAY);
  }
}
