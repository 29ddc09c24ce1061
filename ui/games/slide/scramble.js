// Plays the dealt shuffle out in front of the player. Any input skips it.

const DURATION = 4000;
const LOOK_FIRST = 500;
const SLOWEST_STEP = 160;

/**
 * The boards along a walk of the gap, from the solved one to the dealt one.
 * @param {number} cells
 * @param {number[]} walk
 */
export function boardsAlong(cells, walk) {
  const boards = [Array.from({ length: cells }, (_, cell) => (cell + 1) % cells)];
  for (const cell of walk) {
    const tiles = [...boards[boards.length - 1]];
    tiles[tiles.indexOf(0)] = tiles[cell];
    tiles[cell] = 0;
    boards.push(tiles);
  }
  return boards;
}

/**
 * Shows the boards one after another. Resolves at the end, or as soon as it is skipped.
 * @param {number[][]} boards
 * @param {(tiles: number[]) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function playBoards(boards, show, signal) {
  const stepTime = Math.min(SLOWEST_STEP, (DURATION - LOOK_FIRST) / boards.length);
  const started = performance.now();
  const playing = new AbortController();
  show(boards[0]);
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const step = Math.floor((performance.now() - started - LOOK_FIRST) / stepTime) + 1;
      if (step >= boards.length) finish();
      else show(boards[Math.max(0, step)]);
    }, 16);
    const finish = () => {
      clearInterval(timer);
      playing.abort();
      resolve();
    };
    const until = { capture: true, signal: playing.signal };
    addEventListener("pointerdown", finish, until);
    addEventListener("keydown", finish, until);
    signal.addEventListener("abort", finish, until);
  });
}
