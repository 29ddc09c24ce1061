// How pieces look on a canvas: the picture cut to their border, an embossed edge and seams, and a shadow.
//
// Joined pieces are cut out as one, so no zoom can open a gap between them. The light always comes from the top left of the
// window, so it never tells which way up a piece belongs.

import { clamp } from "../../shell/dom.js";
import { around, isEmpty, overlap, sizeOf, toPixels } from "./bounds.js";
import { trace } from "./outlines.js";

/** @import { JigsawBounds, JigsawPiece } from "#rust" */
/** @import { Lens } from "./bounds.js" */
/** @import { Chain, Outlines } from "./outlines.js" */
/** @import { Photo } from "./photo.js" */
/** @import { Pieces } from "./pieces.js" */
/** In flight, `turns` may be a fraction. @typedef {Pick<JigsawPiece, "at" | "turns">} Pose */
/** Pieces that lie together as they do in the picture, with the pose of the first. @typedef {{ ids: number[], pose: Pose }} Patch */
/**
 * A canvas, and how it looks at the table. One that `isFleeting` shows a moment of a zoom, for which no detail is fetched.
 * @typedef {{ context: CanvasRenderingContext2D, lens: Lens, isFleeting?: boolean }} Easel
 */

/** How far a shadow falls, in widths of a seam. */
export const HEIGHTS = { inFrame: 0.8, loose: 1.5, carried: 4 };
/** A piece is this many seams high, until they reach their widest. That is in a canvas's pixels, as is the next. */
const SEAMS_IN_A_PIECE = 58;
const WIDEST_SEAM = 5;
/** A smaller piece has no room for a lit edge or a soft shadow. */
const SMALLEST_DETAILED = 28;
/** A photo that is enlarged by more than this needs the slower, smoother filter. */
const MOST_PLAIN_ENLARGEMENT = 2;

/** @param {number} enlargement */
const filterFor = (enlargement) => (enlargement > MOST_PLAIN_ENLARGEMENT ? "high" : "low");

/** The room of a whole canvas, in the present coordinates of its context. @param {CanvasRenderingContext2D} context */
function seenBy(context) {
  const { width, height } = context.canvas;
  const backwards = context.getTransform().inverse();
  return around([0, width].flatMap((x) => [0, height].map((y) => backwards.transformPoint({ x, y }))));
}

export class Painter {
  /** A thin line around the pieces, which sets them off from the table. */
  rim = "transparent";
  #pieces;
  #outlines;
  #photo;

  /**
   * @param {Pieces} pieces
   * @param {Outlines} outlines
   * @param {Photo} photo
   */
  constructor(pieces, outlines, photo) {
    this.#pieces = pieces;
    this.#outlines = outlines;
    this.#photo = photo;
  }

  /** How far from its centre a piece may colour the table, with its shadow or a mark. @param {Lens} lens */
  reachThrough({ scale }) {
    return this.#pieces.reach + (7 * this.#seamWidth(scale) + 4 * devicePixelRatio) / scale;
  }

  /** @type {(easel: Easel, patch: Patch, look: { height: number, isSeamless?: boolean }) => void} */
  paint(easel, patch, { height, isSeamless = false }) {
    const { context, lens } = easel;
    const border = this.#outlines.border(patch.ids);
    this.#paintShadow(easel, patch, border, height);
    this.#trace(easel, patch, border);
    this.#stroke(easel, this.rim, Math.max(1, this.#seamWidth(lens.scale)));
    context.save();
    context.clip();
    this.paintPicture(easel, this.#pieces.boundsAtHome(patch.ids));
    if (!isSeamless) this.#emboss(easel, patch, [...border, ...this.#outlines.seams(patch.ids)]);
    context.restore();
  }

  /** The seams alone. @type {(easel: Easel, patch: Patch) => void} */
  paintSeams(easel, patch) {
    this.#emboss(easel, patch, this.#outlines.seams(patch.ids));
  }

  /**
   * Paints the picture from the origin of the context, which must be in the table's units.
   * @param {Easel} easel
   * @param {JigsawBounds} [part] This much of it gets its details. A faint copy must have none, because they are painted over it.
   */
  paintPicture({ context, lens, isFleeting }, part) {
    const { width, height } = sizeOf(this.#pieces.frame);
    const shownWidth = width * lens.scale;
    const image = this.#photo.imageFor(shownWidth);
    if (!image) return;
    const paintWhole = () => {
      context.imageSmoothingQuality = filterFor(shownWidth / image.naturalWidth);
      context.drawImage(image, 0, 0, width, height);
    };
    const details = this.#photo.detailsFor(shownWidth);
    if (!details || !part) return paintWhole();

    const pixels = toPixels(overlap(part, seenBy(context)), { scale: details.width / width, x: 0, y: 0 });
    if (isEmpty(pixels)) return;
    if (!isFleeting) details.fetch(pixels);
    // It shows only where a detail has not arrived.
    if (!details.covers(pixels)) paintWhole();
    context.save();
    context.scale(width / details.width, height / details.height);
    context.imageSmoothingQuality = filterFor(shownWidth / details.width);
    details.paint(context, pixels);
    context.restore();
  }

  /** Makes the border of a patch the context's path. @type {(easel: Easel, patch: Patch) => void} */
  traceBorder(easel, patch) {
    this.#trace(easel, patch, this.#outlines.border(patch.ids));
  }

  /** @param {number} scale */
  #seamWidth(scale) {
    return clamp((this.#pieces.cell.y * scale) / SEAMS_IN_A_PIECE, 0.7, WIDEST_SEAM);
  }

  /** @param {Lens} lens */
  #isDetailed({ scale }) {
    return this.#pieces.cell.y * scale >= SMALLEST_DETAILED;
  }

  /** A blur would cost more than all the rest, so a second, wider shape softens it. @type {(easel: Easel, patch: Patch, border: Chain[], height: number) => void} */
  #paintShadow(easel, patch, border, height) {
    const { context, lens } = easel;
    const fall = height * this.#seamWidth(lens.scale);
    this.#trace(easel, patch, border, fall);
    context.fillStyle = "rgb(0 0 0 / 0.26)";
    context.fill();
    if (this.#isDetailed(lens)) this.#stroke(easel, "rgb(0 0 0 / 0.1)", 1.4 * fall);
  }

  /** A groove is a shaded side towards the light, and a lit one beyond it. @type {(easel: Easel, patch: Patch, lines: Chain[]) => void} */
  #emboss(easel, patch, lines) {
    const width = this.#seamWidth(easel.lens.scale);
    if (this.#isDetailed(easel.lens)) {
      this.#trace(easel, patch, lines, 0.75 * width);
      this.#stroke(easel, "rgb(255 255 255 / 0.36)", width);
    }
    this.#trace(easel, patch, lines, -0.15 * width);
    this.#stroke(easel, "rgb(0 0 0 / 0.42)", width);
  }

  /** @type {(easel: Easel, colour: string, pixels: number) => void} */
  #stroke({ context, lens }, colour, pixels) {
    context.strokeStyle = colour;
    context.lineWidth = pixels / lens.scale;
    context.lineJoin = "round";
    context.stroke();
  }

  /**
   * Traces lines where a patch lies, and leaves the context in the picture's coordinates.
   * @param {Easel} easel
   * @param {Patch} patch
   * @param {Chain[]} lines
   * @param {number} [shift] Pixels down and to the right, away from the light.
   */
  #trace({ context, lens }, { ids, pose }, lines, shift = 0) {
    const { scale } = lens;
    const home = this.#pieces.home(ids[0]);
    context.setTransform(scale, 0, 0, scale, lens.x + shift + pose.at.x * scale, lens.y + shift + pose.at.y * scale);
    if (pose.turns !== 0) context.rotate((pose.turns * Math.PI) / 2);
    context.translate(-home.x, -home.y);
    trace(context, lines);
  }
}
