// Plays the dealt shuffle out in front of the player. Any input skips it.

import { swallowClick } from "../../board/drag.js";
import { cellOf } from "../../board/grid.js";
import { clamp } from "../../shell/dom.js";

/** @import { Stage } from "#ui" */
/** @import { Grid } from "../../board/grid.js" */

/** In milliseconds, as are the next. */
const DURATION = 4000;
/** Pauses on the first and the last board. */
const LOOK_FIRST = 500;
const LOOK_LAST = 300;
const SLOWEST_SLIDE = 160;
const FRAME = 16;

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
function playBoards(boards, show, stage) {
  const slideTime = Math.min(SLOWEST_SLIDE, (DURATION - LOOK_FIRST) / boards.length);
  let shownFor = 0;
  let lastTick = performance.now();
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
    }, FRAME);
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

/** Takes the board over while a shuffle plays, forwards or back. */
export class Scramble {
  #isPlaying = false;
  /** @type {Event | undefined} */
  #skippedBy;
  #stage;
  #grid;
  #show;

  /**
   * @param {Stage<"slide">} stage
   * @param {Grid} grid
   * @param {(tiles: number[]) => void} show
   */
  constructor(stage, grid, show) {
    this.#stage = stage;
    this.#grid = grid;
    this.#show = show;
  }

  /** Whether a key only skips the shuffle, and must make no move. @param {KeyboardEvent} event */
  takes(event) {
    return this.#isPlaying || event === this.#skippedBy;
  }

  /** @type {(boards: number[][], text: string) => Promise<void>} */
  async play(boards, text) {
    const stage = this.#stage;
    const { element } = this.#grid;
    this.#isPlaying = true;
    element.classList.add("slide--watching");
    stage.say({ text, isOptional: true });
    const skippedBy = await playBoards(boards, this.#show, stage);
    // The press that skipped was aimed at a board that is no longer there.
    if (skippedBy?.type === "pointerdown") {
      swallowClick(element);
      if (cellOf(skippedBy) !== null) skippedBy.stopPropagation();
    }
    element.classList.remove("slide--watching");
    this.#show(stage.view.tiles);
    stage.say(null);
    this.#isPlaying = false;
    this.#skippedBy = skippedBy;
  }
}
