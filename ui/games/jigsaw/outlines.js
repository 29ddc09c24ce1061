// Joins the lines that Rust cut into the outline of a piece or of a group, as an SVG path.

/** @import { JigsawOutlines, JigsawPoint } from "#rust" */
/** @import { Pieces } from "./pieces.js" */
/** A start, and then two control points and an end for each curve. @typedef {[number, number][]} Line */

export class Outlines {
  #lines;
  #pieces;
  /** Only to ask whether a point is inside a path. @type {CanvasRenderingContext2D | null | undefined} */
  #context;

  /**
   * @param {JigsawOutlines} lines
   * @param {Pieces} pieces
   */
  constructor(lines, pieces) {
    this.#lines = lines;
    this.#pieces = pieces;
  }

  /** The sides of a piece that face no other member, clockwise. @type {(id: number, members: Set<number>) => Line[]} */
  openSides(id, members) {
    const { columns } = this.#pieces;
    const { across, down } = this.#lines;
    const { x: column, y: row } = this.#pieces.columnAndRow(id);
    const sides = [];
    if (!members.has(id - columns)) sides.push(across[id]);
    if (column === columns - 1 || !members.has(id + 1)) sides.push(down[id + row + 1]);
    if (!members.has(id + columns)) sides.push([...across[id + columns]].reverse());
    if (column === 0 || !members.has(id - 1)) sides.push([...down[id + row]].reverse());
    return sides;
  }

  /**
   * The border of a group in the finished picture. Each side starts where another ends, so following them closes a loop.
   * The loops around holes run the other way, which leaves them unfilled.
   * @type {(ids: number[], origin: JigsawPoint) => string}
   */
  path(ids, origin) {
    const members = new Set(ids);
    /** @type {Map<string, Line[]>} */
    const byStart = new Map();
    for (const side of ids.flatMap((id) => this.openSides(id, members))) {
      const start = String(side[0]);
      byStart.set(start, [...(byStart.get(start) ?? []), side]);
    }
    const write = (/** @type {Line} */ points) => points.map(([x, y]) => `${x - origin.x} ${y - origin.y}`).join(" ");
    let path = "";
    for (const starting of byStart.values()) {
      let side = starting.pop();
      if (!side) continue;
      path += `M${write(side.slice(0, 1))}`;
      while (side) {
        path += `C${write(side.slice(1))}`;
        side = byStart.get(String(side.at(-1)))?.pop();
      }
      path += "Z";
    }
    return path;
  }

  /** Whether a point of the table is on a piece, as it lies now. @type {(id: number, point: JigsawPoint) => boolean} */
  covers(id, point) {
    const { at, turns } = this.#pieces.all[id];
    let [x, y] = [point.x - at.x, point.y - at.y];
    if (Math.max(Math.abs(x), Math.abs(y)) > this.#pieces.reach) return false;
    for (let turn = 0; turn < turns; turn++) [x, y] = [y, -x];
    this.#context ??= document.createElement("canvas").getContext("2d");
    return this.#context?.isPointInPath(new Path2D(this.path([id], this.#pieces.home(id))), x, y) ?? false;
  }
}
