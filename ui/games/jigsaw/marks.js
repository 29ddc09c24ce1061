// Outlines drawn over pieces on the table: the selection, the keyboard's cursor, a hint, and the flash of a snap.

import { distanceBetween } from "../../board/points.js";
import { blend } from "./flights.js";

/** @import { JigsawBounds, JigsawPoint } from "#rust" */
/** @import { Easel, Painter, Patch } from "./painter.js" */
/** @import { Pieces } from "./pieces.js" */
/** @typedef {"selected" | "cursor" | "hint" | "snap"} MarkKind */

const COLOURS = { selected: "#f5a3bd", cursor: "#fff", hint: "#ffd75e" };
/** Under each colour, so that a mark shows on any picture. */
const DARK = "#1b1926";
/** In milliseconds. */
const FLASH = 420;

export class Marks {
  /** Called with the room around the centres of pieces whose marks have changed. @type {(bounds: JigsawBounds) => void} */
  onChange = () => {};
  /** @type {Map<MarkKind, { patches: Patch[], bounds: JigsawBounds }>} */
  #shown = new Map();
  #flashBegan = 0;
  /** How bright the flash is, from 1 down to 0. */
  #flash = 0;
  #pieces;
  #painter;

  /**
   * @param {Pieces} pieces
   * @param {Painter} painter
   */
  constructor(pieces, painter) {
    this.#pieces = pieces;
    this.#painter = painter;
  }

  get isFlashing() {
    return this.#shown.has("snap");
  }

  /** Replaces the marks of a kind with one around each of these groups. @type {(kind: MarkKind, groups: number[][]) => void} */
  show(kind, groups) {
    const pieces = this.#pieces;
    const lying = groups.filter(([first]) => first !== undefined && pieces.isOnTable(first));
    const patches = lying.map((ids) => pieces.patchOf(ids));
    const old = this.#shown.get(kind);
    if (JSON.stringify(old?.patches ?? []) === JSON.stringify(patches)) return;
    this.#shown.delete(kind);
    if (old) this.onChange(old.bounds);
    if (patches.length === 0) return;
    const bounds = pieces.aroundCentres(lying.flat());
    this.#shown.set(kind, { patches, bounds });
    if (kind === "snap") this.#flashBegan = performance.now();
    this.onChange(bounds);
  }

  /** Fades the flash. @param {number} now */
  advance(now) {
    const flashing = this.#shown.get("snap");
    if (!flashing) return;
    this.#flash = Math.min(1, 1 - (now - this.#flashBegan) / FLASH);
    if (this.#flash > 0) this.onChange(flashing.bounds);
    else this.show("snap", []);
  }

  /** @type {(easel: Easel, lifted: Set<number>) => void} */
  paint(easel, lifted) {
    for (const [kind, { patches }] of this.#shown) {
      for (const patch of patches.filter(({ ids }) => kind === "hint" || !lifted.has(ids[0]))) {
        this.#painter.traceBorder(easel, patch);
        if (kind === "snap") this.#paintFlash(easel);
        else this.#stroke(easel, COLOURS[kind]);
      }
      if (kind === "hint" && patches.length === 2) this.#paintThread(easel, patches[0].pose.at, patches[1].pose.at);
    }
  }

  /** @param {Easel} easel */
  #paintFlash({ context }) {
    context.fillStyle = `rgb(255 255 255 / ${(0.45 * this.#flash).toFixed(2)})`;
    context.fill();
  }

  /** A thread between the two pieces of a hint leads the eye. @type {(easel: Easel, from: JigsawPoint, to: JigsawPoint) => void} */
  #paintThread(easel, from, to) {
    const { context, lens } = easel;
    // The share of the way that each piece covers. The thread runs over what is left.
    const covered = this.#pieces.reach / distanceBetween(from, to);
    if (covered >= 0.5) return;
    context.setTransform(lens.scale, 0, 0, lens.scale, lens.x, lens.y);
    context.beginPath();
    for (const part of [covered, 1 - covered]) context.lineTo(blend(from.x, to.x, part), blend(from.y, to.y, part));
    this.#stroke(easel, COLOURS.hint);
  }

  /** The line is as thick on the screen at any zoom. @type {(easel: Easel, colour: string) => void} */
  #stroke({ context, lens }, colour) {
    const cssPixel = devicePixelRatio / lens.scale;
    Object.assign(context, { lineCap: "round", lineJoin: "round", strokeStyle: DARK, lineWidth: 5.5 * cssPixel });
    context.stroke();
    Object.assign(context, { strokeStyle: colour, lineWidth: 3 * cssPixel });
    context.stroke();
  }
}
