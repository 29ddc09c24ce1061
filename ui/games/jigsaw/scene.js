// All that is on the table, from the bottom up: the frame, the pieces, those in flight, and the marks.

import { holds, overlaps, sizeOf, widened } from "./bounds.js";
import { inksOn } from "./cloths.js";
import { Flights } from "./flights.js";
import { Marks } from "./marks.js";
import { HEIGHTS } from "./painter.js";

/** @import { JigsawBounds } from "#rust" */
/** @import { Easel, Painter } from "./painter.js" */
/** @import { Pieces } from "./pieces.js" */

/** The line around the frame, in CSS pixels. */
const FRAME_LINE = 2;
const GHOST_OPACITY = 0.3;

export class Scene {
  inks = inksOn("felt");
  /** A faint copy of the picture lies under the frame. */
  hasGhost = false;
  /** The frame shows where each piece goes. */
  hasOutlines = false;
  /** The picture is finished, and its seams have faded. */
  isSeamless = false;
  /** The pieces that are being carried, above the table. @type {Set<number>} */
  lifted = new Set();

  /**
   * @param {Pieces} pieces
   * @param {Painter} painter
   */
  constructor(pieces, painter) {
    this.pieces = pieces;
    this.painter = painter;
    this.flights = new Flights(pieces);
    this.marks = new Marks(pieces, painter);
  }

  /** How many pieces lie in a part of the table, which tells how long it takes to paint. @param {JigsawBounds} part */
  countIn(part) {
    const { pieces } = this;
    const near = widened(part, pieces.reach);
    return pieces.ids.filter((id) => holds(near, pieces.all[id].at) && pieces.isOnTable(id)).length;
  }

  /** Paints a part of the table. The context must be clipped to it. @type {(easel: Easel, part: JigsawBounds) => void} */
  paint(easel, part) {
    const { pieces, painter, flights, lifted, isSeamless } = this;
    const near = widened(part, painter.reachThrough(easel.lens));
    const flying = new Set(flights.all.flatMap(({ ids }) => ids));
    const liesNear = (/** @type {number} */ id) => holds(near, pieces.all[id].at) && !lifted.has(id) && !flying.has(id);
    if (!isSeamless && overlaps(near, pieces.frame)) this.#paintFrame(easel);
    for (const members of pieces.stacked) {
      // The rest of a group is left out. The false border that this gives it lies outside the part.
      const ids = members.filter(liesNear);
      if (ids.length === 0 || !pieces.isOnTable(ids[0])) continue;
      const height = pieces.isLoose(ids[0]) ? HEIGHTS.loose : HEIGHTS.inFrame;
      painter.paint(easel, pieces.patchOf(ids), { height, isSeamless });
    }
    for (const flight of flights.all) {
      if (overlaps(near, flights.roomOf(flight))) painter.paint(easel, flight, { height: HEIGHTS.loose });
    }
    this.marks.paint(easel, lifted);
  }

  /** @param {Easel} easel */
  #paintFrame(easel) {
    const { context, lens } = easel;
    const { width, height } = sizeOf(this.pieces.frame);
    const line = (FRAME_LINE * devicePixelRatio) / lens.scale;
    context.setTransform(lens.scale, 0, 0, lens.scale, lens.x, lens.y);
    context.fillStyle = this.inks.mat;
    context.fillRect(0, 0, width, height);
    context.strokeStyle = this.inks.frame;
    context.lineWidth = line;
    context.strokeRect(-line / 2, -line / 2, width + line, height + line);
    if (this.hasGhost) {
      context.globalAlpha = GHOST_OPACITY;
      this.painter.paintPicture(easel);
      context.globalAlpha = 1;
    }
    if (this.hasOutlines)
      this.painter.paintSeams(easel, { ids: this.pieces.ids, pose: { at: this.pieces.home(0), turns: 0 } });
  }
}
