// Where Rust last said that each piece lies, and which of them the player has chosen to see.

import { range } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { around, union, widened } from "./bounds.js";

/** @import { JigsawBounds, JigsawHidden, JigsawPiece, JigsawPoint, JigsawSetup, JigsawTint, JigsawView } from "#rust" */
/** @import { Patch } from "./painter.js" */

export class Pieces {
  /** @type {JigsawPiece[]} */
  all = [];
  /** @type {JigsawHidden} */
  hidden = { waiting: false, innerWaiting: false };
  /** The groups from the bottom up. Small ones lie above large ones, and of two that are equal, the one that moved last. @type {number[][]} */
  stacked = [];
  /** @type {Map<number, number[]>} */
  #groups = new Map();

  /**
   * @param {JigsawSetup} setup
   * @param {JigsawTint[]} tints
   */
  constructor({ pattern, cellHeight }, tints) {
    this.columns = pattern.columns;
    this.rows = pattern.rows;
    this.ids = range(pattern.columns * pattern.rows);
    /** The size of a piece without its knobs, in the table's units. */
    this.cell = { x: pattern.cellWidth, y: cellHeight };
    /** @type {JigsawBounds} */
    this.frame = { least: { x: 0, y: 0 }, most: { x: this.columns * this.cell.x, y: this.rows * this.cell.y } };
    /** Where the centre of a piece may be. */
    this.table = this.frame;
    /** How far a piece reaches from its centre, knobs and all. */
    this.reach = 0.82 * Math.max(this.cell.x, this.cell.y);
    this.tints = tints;
  }

  /** Takes in a view, and gives the pieces that it names as they were before. @param {JigsawView} view */
  update(view) {
    const before = new Map(view.pieces.map(([id, piece]) => [id, this.all[id] ?? piece]));
    for (const [id, piece] of view.pieces) this.all[id] = piece;
    this.table = view.table;
    this.#groups.clear();
    for (const [id, { group }] of this.all.entries()) {
      const members = this.#groups.get(group);
      if (members) members.push(id);
      else this.#groups.set(group, [id]);
    }
    this.#stack();
    return before;
  }

  #stack() {
    const layers = [...this.#groups.values()].map((members) => ({
      members,
      size: this.isLoose(members[0]) ? members.length : this.ids.length,
      height: Math.max(...members.map((id) => this.all[id].height)),
    }));
    layers.sort((one, other) => other.size - one.size || one.height - other.height);
    this.stacked = layers.map(({ members }) => members);
  }

  /** Some pieces of one group, as they lie. @type {(ids: number[]) => Patch} */
  patchOf(ids) {
    const { at, turns } = this.all[ids[0]];
    return { ids, pose: { at, turns } };
  }

  /** @param {number} group */
  inGroup(group) {
    return this.#groups.get(group) ?? [];
  }

  /** The piece and all that are joined to it. @param {number} id */
  members(id) {
    return this.inGroup(this.all[id].group);
  }

  /** The groups that these pieces belong to, each once. @param {number[]} ids */
  groupsOf(ids) {
    return [...new Set(ids.map((id) => this.members(id)))];
  }

  /** @param {number} id */
  columnAndRow(id) {
    return { x: id % this.columns, y: Math.floor(id / this.columns) };
  }

  /** The centre of a piece in the finished picture. @type {(id: number) => JigsawPoint} */
  home(id) {
    return this.centreOf(this.columnAndRow(id));
  }

  /** The centre of a column and row, which may be outside the frame. @type {(place: JigsawPoint) => JigsawPoint} */
  centreOf({ x, y }) {
    return { x: (x + 0.5) * this.cell.x, y: (y + 0.5) * this.cell.y };
  }

  /** @param {number} id */
  straightSides(id) {
    const { x, y } = this.columnAndRow(id);
    return [x === 0, y === 0, x === this.columns - 1, y === this.rows - 1].filter(Boolean).length;
  }

  /** @param {number} id */
  isLoose(id) {
    return this.all[id].place !== "frame";
  }

  /** @param {number} id */
  isLone(id) {
    return this.isLoose(id) && this.members(id).length === 1;
  }

  /** The tray that it is in, with 0 for waiting. Null on the table and in the frame. @param {number} id */
  trayOf(id) {
    const { place } = this.all[id];
    if (typeof place === "object") return place.tray;
    return place === "waiting" ? 0 : null;
  }

  /** Only pieces that wait are hidden. One that the player has put somewhere stays in sight. @param {number} id */
  isHiddenAsInner(id) {
    return this.hidden.innerWaiting && this.all[id].place === "waiting" && this.straightSides(id) === 0;
  }

  /** @param {number} id */
  isOnTable(id) {
    const tray = this.trayOf(id);
    const isOut = tray === null || (tray === 0 && !this.hidden.waiting);
    return isOut && !this.isHiddenAsInner(id);
  }

  /** In the order of the strip. @param {number[]} ids */
  byRank(ids) {
    return [...ids].sort((one, other) => this.all[one].rank - this.all[other].rank);
  }

  /** The smallest room that holds the centres of these pieces, of which there must be one. @param {number[]} ids */
  aroundCentres(ids) {
    return around(ids.map((id) => this.all[id].at));
  }

  /** The room that these pieces take. @param {number[]} ids */
  bounds(ids) {
    return widened(this.aroundCentres(ids), this.reach);
  }

  /** The part of the picture that these pieces show. @param {number[]} ids */
  boundsAtHome(ids) {
    return widened(around(ids.map((id) => this.home(id))), this.reach);
  }

  /** The frame and all that lies around it. */
  get everything() {
    const lying = this.ids.filter((id) => this.isLoose(id) && this.isOnTable(id));
    return lying.length > 0 ? union(this.frame, this.bounds(lying)) : this.frame;
  }

  /** What a screen reader says of a piece. @param {number} id */
  describe(id) {
    const { turns } = this.all[id];
    const shape = /** @type {const} */ (["inner", "edge", "corner"])[Math.min(2, this.straightSides(id))];
    const name = t(`jigsaw.piece.${shape}`, { number: id + 1, colour: t(`tint.${this.tints[id]}`) });
    const turned = turns > 0 && t("jigsaw.turned", { count: turns });
    return [name, this.#describePlace(id), turned].filter(Boolean).join(", ");
  }

  /** @param {number} id */
  #describePlace(id) {
    const { place } = this.all[id];
    if (typeof place === "object") return t("jigsaw.tray", { number: place.tray });
    return place === "table" && !this.isLone(id) ? t("jigsaw.place.joined") : t(`jigsaw.place.${place}`);
  }
}
