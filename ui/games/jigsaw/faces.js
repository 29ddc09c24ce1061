// The elements that show the picture: a sprite for each piece, and a skin that hides the seams of a group.

import { paint } from "../../board/picture.js";
import { call, tileUrl } from "../../shell/backend.js";
import { el } from "../../shell/dom.js";
import { showError } from "../../shell/toast.js";

/** @import { JigsawCut, JigsawPiece, JigsawSetup } from "#rust" */
/** @import { Outlines } from "./outlines.js" */
/** @import { Pieces } from "./pieces.js" */
/** @typedef {Pick<JigsawPiece, "at" | "turns">} Pose */

/** It is not decoded ahead, for which WebKit would keep megabytes more. @param {{ key: string }} sheet */
function fetchSheet({ key }) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = resolve;
    image.onerror = resolve;
    image.src = tileUrl(key);
  });
}

/** Resolves once the pieces can be drawn. A picture that has gone missing leaves them plain. @param {JigsawSetup} setup */
export async function loadCut({ artwork, pattern, rotates }) {
  const cutPlain = (/** @type {unknown} */ error) => {
    showError(error);
    return call("cut_jigsaw", { design: { artwork: null, pattern, rotates } });
  };
  const cut = await call("cut_jigsaw", { design: { artwork, pattern, rotates } }).catch(cutPlain);
  await Promise.all(cut.sheets.map(fetchSheet));
  return cut;
}

/** The transform that puts the origin at a piece's centre. @param {Pose} pose */
export const lay = ({ at, turns }) => `translate(${at.x}px, ${at.y}px) rotate(${90 * turns}deg)`;

export class Faces {
  #cut;
  #pieces;
  #outlines;

  /**
   * @param {JigsawCut} cut
   * @param {Pieces} pieces
   * @param {Outlines} outlines
   */
  constructor(cut, pieces, outlines) {
    this.#cut = cut;
    this.#pieces = pieces;
    this.#outlines = outlines;
  }

  /** @param {number} id */
  sprite(id) {
    const { sheet, x, y, width, height } = this.#cut.sprites[id];
    const element = paint(el("div", "jigsaw__piece"), this.#cut.sheets[sheet].key);
    Object.assign(element.style, { width: `${width}px`, height: `${height}px`, backgroundPosition: `${-x}px ${-y}px` });
    return element;
  }

  /** A sprite is sized in the picture's pixels. This brings it to the table's units. @type {(id: number, pose: Pose) => string} */
  spriteTransform(id, pose) {
    const { left, top } = this.#cut.sprites[id];
    const { whole } = this.#cut;
    const { most } = this.#pieces.frame;
    const across = most.x / whole.width;
    const down = most.y / whole.height;
    const home = this.#pieces.home(id);
    return `${lay(pose)} translate(${left * across - home.x}px, ${top * down - home.y}px) scale(${across}, ${down})`;
  }

  /** The whole picture, cut to a group. Its origin is the centre of the first member, so `lay` places it. @param {number[]} ids */
  skin(ids) {
    const { reach, frame } = this.#pieces;
    const homes = ids.map((id) => this.#pieces.home(id));
    const across = homes.map(({ x }) => x);
    const down = homes.map(({ y }) => y);
    const margin = Math.ceil(reach);
    const corner = { x: Math.min(...across) - margin, y: Math.min(...down) - margin };
    const left = corner.x - homes[0].x;
    const top = corner.y - homes[0].y;
    const element = paint(el("div", "jigsaw__skin"), this.#cut.whole.key);
    Object.assign(element.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${Math.max(...across) + margin - corner.x}px`,
      height: `${Math.max(...down) + margin - corner.y}px`,
      transformOrigin: `${-left}px ${-top}px`,
      backgroundSize: `${frame.most.x}px ${frame.most.y}px`,
      backgroundPosition: `${-corner.x}px ${-corner.y}px`,
      clipPath: `path("${this.#outlines.path(ids, corner)}")`,
    });
    return element;
  }

  /** A copy of a group as it lies. Only the pieces at its border need a sprite, for their shadow. @param {number[]} ids */
  likeness(ids) {
    const { all } = this.#pieces;
    const members = new Set(ids);
    const atBorder = ids.filter((id) => this.#outlines.openSides(id, members).length > 0);
    const elements = atBorder.map((id) => {
      const sprite = this.sprite(id);
      sprite.style.transform = this.spriteTransform(id, all[id]);
      return sprite;
    });
    if (ids.length === 1) return elements;
    const skin = this.skin(ids);
    skin.style.transform = lay(all[ids[0]]);
    return [...elements, skin];
  }
}
