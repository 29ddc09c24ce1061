// Plays the dealt shuffle out in front of the player. Any input skips it.

import { clamp } from "../../shell/dom.js";

const DURATION = 4000;
/** Pauses on the first and the last board. */
const LOOK_FIRST = 500;
const LOOK_LAST = 300;
const SLOWEST_STEP = 160;

/** @param {number} cells */
export const solvedTiles = (cells) => Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);

/**
 * The boards along a walk of the gap.
 * @param {number[]} first
 * @param {number[]} walk
 */
export function boardsAlong(first, walk) {
  const boards = [first];
  for (const cell of walk) {
    const tiles = [...boards[boards.length - 1]];
    tiles[tiles.indexOf(0)] = tiles[cell];
    tiles[cell] = 0;
    boards.push(tiles);
  }
  return boards;
}

/**
 * Shows the boards one after another. Resolves at the end, or with the event that skipped it.
 * @param {number[][]} boards
 * @param {(tiles: number[]) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<Event | undefined>}
 */
export function playBoards(boards, show, signal) {
  const stepTime = Math.min(SLOWEST_STEP, (DURATION - LOOK_FIRST) / boards.length);
  const started = performance.now();
  const playing = new AbortController();
  show(boards[0]);
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const step = Math.floor((performance.now() - started - LOOK_FIRST) / stepTime) + 1;
      if (step >= boards.length + LOOK_LAST / stepTime) finish();
      else show(boards[clamp(step, 0, boards.length - 1)]);
    }, 16);
    /** @param {Event} [event] */
    const finish = (event) => {
      clearInterval(timer);
      playing.abort();
      resolve(event);
    };
    const until = { capture: true, signal: playing.signal };
    addEventListener("pointerdown", finish, until);
    addEventListener("keydown", finish, until);
    signal.addEventListener("abort", finish, until);
  });
}
