// Draws the table: the frame, the pieces that lie on it, and the skins of their groups.

import { paint } from "../../board/picture.js";
import { distanceBetween } from "../../board/points.js";
import { animate } from "../../shell/appearance.js";
import { el, setAttributes } from "../../shell/dom.js";
import { lay } from "./faces.js";

/** @import { JigsawPiece, JigsawPoint } from "#rust" */
/** @import { Faces, Pose } from "./faces.js" */
/** @import { Outlines } from "./outlines.js" */
/** @import { Pieces } from "./pieces.js" */

/** More pieces than this jump to their places, because gliding would stutter. */
const MOST_GLIDING = 60;
const GLIDE = { duration: 190, easing: "cubic-bezier(0.25, 0.8, 0.35, 1)" };
/** How many moves the stacking order tells apart, among groups of one size. */
const MOVES_STACKED = 500_000;

/** The pose that a piece comes from, with its turns counted so that it goes the short way round. @type {(from: Pose, to: Pose) => Pose} */
function shortWay(from, to) {
  // From -2 to 1 quarter turns.
  const difference = ((from.turns - to.turns + 6) % 4) - 2;
  return { at: from.at, turns: to.turns + difference };
}

export class Table {
  frame = el("div", "jigsaw__frame");
  world = el("div", "jigsaw__world", this.frame);
  element = el("div", "jigsaw__table", this.world);
  /** By group. @type {Map<number, { element: HTMLElement, size: number }>} */
  #skins = new Map();
  /** The stacking order of each piece. @type {number[]} */
  #heights = [];
  #moves = 0;
  #pieces;
  #faces;
  #outlines;

  /**
   * @param {Pieces} pieces
   * @param {Faces} faces
   * @param {Outlines} outlines
   * @param {string} picture The key of the finished picture.
   */
  constructor(pieces, faces, outlines, picture) {
    this.#pieces = pieces;
    this.#faces = faces;
    this.#outlines = outlines;
    const { most } = pieces.frame;
    Object.assign(this.frame.style, { width: `${most.x}px`, height: `${most.y}px` });
    this.frame.append(paint(el("div", "jigsaw__ghost"), picture));
    /** Each piece has one, whether it is on the table or in the strip. */
    this.sprites = pieces.ids.map((id) => {
      const sprite = faces.sprite(id);
      setAttributes(sprite, { "data-cell": id, role: "button" });
      return sprite;
    });
  }

  /**
   * @param {Map<number, JigsawPiece>} before The pieces to draw again, as they were.
   * @param {boolean} mayGlide
   */
  draw(before, mayGlide) {
    const { all } = this.#pieces;
    const glides = mayGlide && before.size <= MOST_GLIDING;
    const groups = new Set([...before].flatMap(([id, was]) => [was.group, all[id].group]));
    for (const [id, was] of before) this.#place(id, glides ? was : null);
    for (const group of groups) {
      this.#stack(this.#pieces.inGroup(group));
      this.#drawSkin(group, before, glides);
    }
  }

  /** The pieces set out from the finished picture. */
  scatter() {
    const { ids, all } = this.#pieces;
    if (ids.length > MOST_GLIDING) return;
    for (const id of ids.filter((id) => this.#pieces.isOnTable(id))) {
      const poses = [{ at: this.#pieces.home(id), turns: 0 }, all[id]];
      const transform = poses.map((pose) => this.#faces.spriteTransform(id, pose));
      animate(this.sprites[id], { transform }, { duration: 520, delay: 260 + 5 * all[id].rank, fill: "backwards" });
    }
  }

  /** Hides a group while its likeness is carried. @type {(members: number[], isLifted: boolean) => void} */
  setLifted(members, isLifted) {
    for (const id of members) {
      this.sprites[id].classList.toggle("jigsaw__lifted", isLifted);
      this.#skins.get(this.#pieces.all[id].group)?.element.classList.toggle("jigsaw__lifted", isLifted);
    }
  }

  /**
   * The topmost piece at a point, or else the nearest loose one whose centre is within reach.
   * @type {(point: JigsawPoint, reach: number) => number | null}
   */
  pieceAt(point, reach) {
    const pieces = this.#pieces;
    const distance = (/** @type {number} */ id) => distanceBetween(pieces.all[id].at, point);
    const near = pieces.ids.filter((id) => distance(id) <= Math.max(reach, 2 * pieces.reach) && pieces.isOnTable(id));
    const under = near.filter((id) => this.#outlines.covers(id, point));
    const [topmost] = under.sort((one, other) => this.#heights[other] - this.#heights[one]);
    if (topmost !== undefined && pieces.isLoose(topmost)) return topmost;
    const inReach = near.filter((id) => pieces.isLoose(id) && distance(id) <= reach);
    return inReach.sort((one, other) => distance(one) - distance(other))[0] ?? topmost ?? null;
  }

  /** @type {(id: number, from: Pose | null) => void} */
  #place(id, from) {
    const sprite = this.sprites[id];
    const wasOnTable = sprite.parentNode === this.world;
    if (!this.#pieces.isOnTable(id)) {
      if (wasOnTable) sprite.remove();
      return;
    }
    const piece = this.#pieces.all[id];
    const transform = this.#faces.spriteTransform(id, piece);
    sprite.style.transform = transform;
    if (!wasOnTable) this.world.append(sprite);
    else if (from)
      animate(sprite, { transform: [this.#faces.spriteTransform(id, shortWay(from, piece)), transform] }, GLIDE);
  }

  /** Small groups lie above large ones, and of two that are equal, the one that moved last. @param {number[]} members */
  #stack(members) {
    const pieces = this.#pieces;
    if (members.length === 0) return;
    this.#moves++;
    const layer = (pieces.ids.length - members.length) * MOVES_STACKED + (this.#moves % MOVES_STACKED);
    // The height between two groups is for the lower one's skin.
    const height = pieces.isLoose(members[0]) ? 2 * layer : 0;
    for (const id of members) {
      if (height === 0 && this.#heights[id] === 0) continue;
      this.#heights[id] = height;
      this.sprites[id].style.zIndex = String(height);
      setAttributes(this.sprites[id], { "aria-label": pieces.describe(id), "data-movable": pieces.isLoose(id) });
    }
  }

  /** @type {(group: number, before: Map<number, JigsawPiece>, glides: boolean) => void} */
  #drawSkin(group, before, glides) {
    const members = this.#pieces.inGroup(group);
    const old = this.#skins.get(group);
    const [first] = members;
    if (members.length === 0 || this.#pieces.isLone(first)) {
      old?.element.remove();
      this.#skins.delete(group);
      return;
    }
    const pose = this.#pieces.all[first];
    const element = old?.size === members.length ? old.element : this.#faces.skin(members);
    Object.assign(element.style, { transform: lay(pose), zIndex: String(this.#heights[first] + 1) });
    if (element === old?.element) {
      const from = before.get(first);
      if (glides && from) animate(element, { transform: [lay(shortWay(from, pose)), lay(pose)] }, GLIDE);
      return;
    }
    this.#skins.set(group, { element, size: members.length });
    this.world.append(element);
    const hasGrown = members.length > (old?.size ?? 0) && members.some((id) => before.get(id)?.group !== group);
    const hasMoved = members.some((id) => before.get(id)?.group === group);
    if (!hasGrown || hasMoved) old?.element.remove();
    if (hasGrown) this.#meltSeams(element, old?.element, glides);
  }

  /** The old skin stays under the new one while that fades in. @type {(skin: HTMLElement, old: HTMLElement | undefined, glides: boolean) => void} */
  #meltSeams(skin, old, glides) {
    const fade = animate(
      skin,
      { opacity: [0, 1] },
      { duration: 160, delay: glides ? GLIDE.duration : 0, fill: "backwards" },
    );
    if (!old) return;
    old.style.zIndex = skin.style.zIndex;
    if (fade) fade.onfinish = () => old.remove();
    else old.remove();
  }
}
