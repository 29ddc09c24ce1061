// Joins the lines that Rust cut into the border of a piece or of a group, and finds the seams inside one.

import { makeCanvas } from "./surface.js";

/** @import { JigsawOutlines, JigsawPoint } from "#rust" */
/** @import { Pieces } from "./pieces.js" */
/** A start, and then two control points and an end for each curve. @typedef {[number, number][]} Line */
/** Lines that each start where the one before ends. @typedef {Line[]} Chain */

/**
 * Makes the chains the context's path. It builds no `Path2D`, whose memory the garbage collector does not see.
 * @param {CanvasRenderingContext2D} context
 * @param {Chain[]} chains
 */
export function trace(context, chains) {
  context.beginPath();
  for (const chain of chains) {
    const [x, y] = chain[0][0];
    context.moveTo(x, y);
    for (const line of chain) {
      for (let at = 1; at < line.length; at += 3) {
        const [first, second, end] = [line[at], line[at + 1], line[at + 2]];
        context.bezierCurveTo(first[0], first[1], second[0], second[1], end[0], end[1]);
      }
    }
    // A single line is a seam, and anything longer is a loop.
    if (chain.length > 1) context.closePath();
  }
}

export class Outlines {
  #lines;
  #pieces;
  /** The border of each piece by itself, once it has been asked for. @type {Chain[][]} */
  #ownBorders = [];
  /** Only to ask whether a point is inside a path. @type {CanvasRenderingContext2D | undefined} */
  #context;

  /**
   * @param {JigsawOutlines} lines
   * @param {Pieces} pieces
   */
  constructor(lines, pieces) {
    this.#lines = lines;
    this.#pieces = pieces;
  }

  /** The border of some pieces in the finished picture. @type {(ids: number[]) => Chain[]} */
  border(ids) {
    if (ids.length > 1) return this.#loops(ids);
    this.#ownBorders[ids[0]] ??= this.#loops(ids);
    return this.#ownBorders[ids[0]];
  }

  /** The lines along which these pieces meet each other. @type {(ids: number[]) => Chain[]} */
  seams(ids) {
    const { columns } = this.#pieces;
    const members = new Set(ids);
    const seams = [];
    for (const id of ids) {
      const { x: column, y: row } = this.#pieces.columnAndRow(id);
      if (members.has(id - columns)) seams.push([this.#lines.across[id]]);
      if (column > 0 && members.has(id - 1)) seams.push([this.#lines.down[id + row]]);
    }
    return seams;
  }

  /** Whether a point of the table is on a piece, as it lies now. @type {(id: number, point: JigsawPoint) => boolean} */
  covers(id, point) {
    const { at, turns } = this.#pieces.all[id];
    let [x, y] = [point.x - at.x, point.y - at.y];
    if (Math.max(Math.abs(x), Math.abs(y)) > this.#pieces.reach) return false;
    for (let turn = 0; turn < turns; turn++) [x, y] = [y, -x];
    this.#context ??= makeCanvas(1, 1);
    const home = this.#pieces.home(id);
    trace(this.#context, this.border([id]));
    return this.#context.isPointInPath(home.x + x, home.y + y);
  }

  /** The sides of a piece that face no other member, clockwise. @type {(id: number, members: Set<number>) => Line[]} */
  #openSides(id, members) {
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
   * Each open side starts where another ends, so following them closes a loop.
   * The loops around holes run the other way, which leaves them unfilled.
   * @param {number[]} ids
   */
  #loops(ids) {
    const members = new Set(ids);
    /** @type {Map<string, Line[]>} */
    const byStart = new Map();
    for (const side of ids.flatMap((id) => this.#openSides(id, members))) {
      const start = String(side[0]);
      byStart.set(start, [...(byStart.get(start) ?? []), side]);
    }
    const loops = [];
    for (const starting of byStart.values()) {
      const loop = [];
      for (let side = starting.pop(); side; side = byStart.get(String(side.at(-1)))?.pop()) loop.push(side);
      if (loop.length > 0) loops.push(loop);
    }
    return loops;
  }
}
