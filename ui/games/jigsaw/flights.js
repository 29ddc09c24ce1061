// Pieces that are gliding from one place on the table to another.

import { distanceBetween } from "../../board/points.js";
import { clamp } from "../../shell/dom.js";
import { between, widened } from "./bounds.js";

/** @import { JigsawBounds, JigsawPiece } from "#rust" */
/** @import { Patch, Pose } from "./painter.js" */
/** @import { Pieces } from "./pieces.js" */
/**
 * `radius` is how far its furthest piece is from its first.
 * @typedef {Patch & { from: Pose, to: Pose, radius: number, begins: number, duration: number }} Flight
 */

/** Fast at first, and slow at the end. @param {number} part From 0 to 1. */
export const easeOut = (part) => 1 - (1 - part) ** 3;

/** @type {(from: number, to: number, part: number) => number} */
export const blend = (from, to, part) => from + (to - from) * part;

export class Flights {
  /** @type {Flight[]} */
  all = [];
  #pieces;

  /** @param {Pieces} pieces */
  constructor(pieces) {
    this.#pieces = pieces;
  }

  /**
   * Sends pieces from where they lay to where they lie. Those that were joined and still are fly as one.
   * @param {Map<number, Pose & Pick<JigsawPiece, "group">>} before
   * @param {{ duration: number, delayOf?: (id: number) => number }} timing
   */
  launch(before, { duration, delayOf }) {
    const { all } = this.#pieces;
    /** @type {Map<string, { id: number, from: Pose, distance: number }[]>} */
    const parties = new Map();
    for (const [id, from] of before) {
      const party = `${from.group} ${all[id].group}`;
      const distance = distanceBetween(from.at, all[id].at);
      parties.set(party, [...(parties.get(party) ?? []), { id, from, distance }]);
    }
    for (const members of parties.values()) {
      // A group turns about the piece that moves least.
      const [pivot] = members.sort((one, other) => one.distance - other.distance);
      const to = all[pivot.id];
      if (pivot.distance === 0 && pivot.from.turns === to.turns) continue;
      // From -2 to 1 quarter turns, so that it goes the short way round.
      const turnsAway = ((pivot.from.turns - to.turns + 6) % 4) - 2;
      const from = { at: pivot.from.at, turns: to.turns + turnsAway };
      const ids = members.map(({ id }) => id);
      const radius = Math.max(...ids.map((id) => distanceBetween(all[id].at, to.at)));
      const begins = performance.now() + (delayOf?.(pivot.id) ?? 0);
      this.all.push({ ids, pose: from, from, to, radius, begins, duration });
    }
  }

  /** Moves them on, and gives the parts of the table where their centres were and are. @param {number} now */
  advance(now) {
    const touched = [];
    for (const flight of this.all) {
      const { from, to, begins, duration } = flight;
      const part = easeOut(clamp((now - begins) / duration, 0, 1));
      touched.push(this.roomOf(flight));
      const at = { x: blend(from.at.x, to.at.x, part), y: blend(from.at.y, to.at.y, part) };
      flight.pose = { at, turns: blend(from.turns, to.turns, part) };
      touched.push(this.roomOf(flight));
    }
    this.all = this.all.filter(({ begins, duration }) => now < begins + duration);
    return touched;
  }

  /** Ends them all at once, and gives what `advance` does. */
  land() {
    return this.advance(Number.MAX_VALUE);
  }

  /** A turned piece reaches further than an upright one, by less than half a piece. @type {(flight: Flight) => JigsawBounds} */
  roomOf({ pose: { at }, radius }) {
    return widened(between(at.x, at.y, at.x, at.y), radius + this.#pieces.reach / 2);
  }
}
