// A small map of a board that does not fit: what is open, and where the view is. Pressing it goes there.

import { el, setVars } from "../../shell/dom.js";

/** @import { Stage } from "#ui" */
/** @import { Viewport } from "./viewport.js" */

/** Quick play would otherwise ask for a new map at every move. */
const REFRESH_DELAY = 400;

export class Minimap {
  #canvas = el("canvas", "minimap__open");
  #timer = 0;
  #stage;
  #camera;

  /** @param {Stage<"mines">} stage @param {Viewport} viewport */
  constructor(stage, viewport) {
    this.#stage = stage;
    this.#camera = viewport.camera;
    const { width, height } = stage.setup;
    this.element = el(
      "div",
      { class: "minimap", "aria-hidden": "true", hidden: true },
      this.#canvas,
      el("div", "minimap__view"),
    );
    setVars(this.element, {
      across: Math.max(0.2, Math.min(1, width / height)),
      down: Math.max(0.2, Math.min(1, height / width)),
    });
    /** @param {PointerEvent} event */
    const goTo = ({ clientX, clientY }) => {
      const box = this.element.getBoundingClientRect();
      this.#camera.centreOn(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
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
    // It steps aside at the board's right edge, so that no cell is out of reach beneath it.
    const atRightEdge = centre.x + width / 2 > board.width - 0.5;
    const atBottomEdge = centre.y + height / 2 > board.height - 0.5;
    this.element.classList.toggle("minimap--left", atRightEdge && width < board.width - 0.5);
    this.element.classList.toggle("minimap--top", atBottomEdge && height < board.height - 0.5);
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
    }, REFRESH_DELAY);
  }
}
