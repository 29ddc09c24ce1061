// Plays the dealt shuffle out in front of the player. Any input skips it.

import { clamp } from "../../shell/dom.js";

const DURATION = 4000;
/** Pauses on the first and the last board. */
const LOOK_FIRST = 500;
const LOOK_LAST = 300;
const SLOWEST_SLIDE = 160;

/**
 * The boards that a list of slides goes through, for drawing.
 * @param {number[]} first
 * @param {{ tile: number, to: number }[]} slides
 */
export function boardsAlong(first, slides) {
  const boards = [first];
  for (const { tile, to } of slides) {
    const tiles = boards[boards.length - 1].map((other) => (other === tile ? 0 : other));
    tiles[to] = tile;
    boards.push(tiles);
  }
  return boards;
}

/**
 * Shows the boards one after another. Resolves at the end, or with the event that skipped it.
 * @param {number[][]} boards
 * @param {(tiles: number[]) => void} show
 * @param {{ signal: AbortSignal, isCovered: boolean }} stage
 * @returns {Promise<Event | undefined>}
 */
export function playBoards(boards, show, stage) {
  const slideTime = Math.min(SLOWEST_SLIDE, (DURATION - LOOK_FIRST) / boards.length);
  let [shownFor, lastTick] = [0, performance.now()];
  const playing = new AbortController();
  show(boards[0]);
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const now = performance.now();
      if (!stage.isCovered) shownFor += now - lastTick;
      lastTick = now;
      const index = Math.floor((shownFor - LOOK_FIRST) / slideTime) + 1;
      if (index >= boards.length + LOOK_LAST / slideTime) finish();
      else show(boards[clamp(index, 0, boards.length - 1)]);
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
    stage.signal.addEventListener("abort", finish, until);
  });
}
