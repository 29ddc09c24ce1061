// Plays the games to the end from what the page shows, as a person would.

import { action, cell } from "./player.js";
import { dealOn } from "./rust.js";

/** The number of the tile on each cell, with 0 for the gap. */
export const tileNumbers = async (app) => (await app.labels()).map((label) => Number(label.match(/\d+/)?.[0] ?? 0));

/** For each cell of a 3×3 Slide board, and its parking cell. */
export const SLIDE_NEIGHBOURS = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4, 6],
  [1, 3, 5, 7],
  [2, 4, 8],
  [3, 7],
  [4, 6, 8],
  [5, 7, 9],
  [8],
];

/** The cells to push, in order, on a 3×3 Slide board with its parking cell. By breadth-first search. */
export function slideSolution(tiles) {
  const paths = new Map([[tiles.join(""), ""]]);
  for (const [board, path] of paths) {
    if (board === "1234567890") return [...path].map(Number);
    const gap = board.indexOf("0");
    for (const from of SLIDE_NEIGHBOURS[gap]) {
      const next = [...board];
      [next[gap], next[from]] = [next[from], "0"];
      if (!paths.has(next.join(""))) paths.set(next.join(""), path + from);
    }
  }
  throw new Error(`${tiles} cannot be solved`);
}

/** The arrow keys that play such a solution, from where the gap is. */
export function slideKeys(solution, gap) {
  // The parking cell lies where cell 11 would.
  const gaps = [gap, ...solution].map((index) => (index === 9 ? 11 : index));
  const keys = { 1: "ArrowLeft", 3: "ArrowUp", "-1": "ArrowRight", "-3": "ArrowDown" };
  return gaps.slice(1).map((from, index) => keys[from - gaps[index]]);
}

export const byClicks = (app) => async (from, to) => {
  await app.press(cell(from));
  await app.press(cell(to));
};

export const byDrags = (app) => (from, to) => app.drag(cell(from), cell(to));

/** Exchanges tiles until the board reads `goal`. */
export async function arrange(app, goal, exchange) {
  for (const [home, label] of goal.entries()) {
    const at = (await app.labels()).indexOf(label);
    if (at !== home) await app.change(() => exchange(at, home));
  }
  await app.ends("won");
}

export async function solveSwap(app, exchange = byClicks(app)) {
  const number = (label) => Number(label.match(/\d+/)[0]);
  await arrange(
    app,
    (await app.labels()).sort((one, other) => number(one) - number(other)),
    exchange,
  );
}

export async function solveChroma(app, exchange = byClicks(app)) {
  const whole = await app.labels();
  await app.change(() => app.press(action("begin")));
  await arrange(app, whole, exchange);
}

export const CHROMA = { game: "chroma", slot: "main" };
export const TILINGS = ["hexagon", "triangle", "octagon", "diamond", "scale", "cairo", "cube"];

/** From the home screen, opens a board of free play, by default a quick one. Returns its setup. */
export async function dealTiling(app, layout) {
  const free = { width: 5, height: 5, pattern: "border", ...layout };
  const { setup } = await dealOn(app, CHROMA, { free });
  await app.open("chroma");
  return setup;
}

/** Black gives way until White has every stone. Each is a slide, or a slide and the capture chosen. */
export const SHORT_FLYING_GAME = [
  [22, 18],
  [0, 10],
  [21, 6],
  [4, 16],
  [23, 22],
  [3, 13],
  [10, 0],
  [13, 12],
  [6, 9],
  [12, 17],
  [2, 12, 16],
  [18, 8],
  [12, 7],
  [17, 18],
  [8, 14],
];

/** Asks for a hint and does what it says, unless `leave` says not to. */
export async function followMinesHint(app, leave = () => false, moves = {}) {
  const {
    ask = () => app.press(action("hint")),
    open = (at) => app.press(cell(at)),
    flag = (at) => app.flag(cell(at)),
  } = moves;
  await ask();
  const marked = '[data-mark]:not([data-mark="number"])';
  await app.see(marked);
  const [[mark], cells, numbers] = [
    await app.attributes(marked, "data-mark"),
    await app.cellsMatching(marked),
    await app.cellsMatching('[data-mark="number"]'),
  ];
  if (!leave(mark, numbers)) {
    for (const at of cells) {
      // An earlier cell's area may have opened this one.
      const untouched = await app.count(`${cell(at)}[aria-label="Covered"]`);
      if (untouched) await app.change(() => (mark === "mine" ? flag(at) : open(at)));
    }
  }
  return { mark, numbers };
}

/** Asks for a hint in Five Flying and plays it, with its choice of capture. */
export async function followFlyingHint(app, slide = byClicks(app), ask = () => app.press(action("hint"))) {
  await ask();
  await app.see('[data-pointed="home"]');
  const [[from], [to]] = [
    await app.cellsMatching('[data-pointed="tile"]'),
    await app.cellsMatching('[data-pointed="home"]'),
  ];
  await app.change(() => slide(from, to));
  if (await app.count('[data-mark="choice"]')) {
    await ask();
    await app.change(() => app.press("[data-pointed]"));
  }
  await app.see('[data-outcome], [data-action="hint"]:not([aria-disabled])');
}

/** Tabs into the board, walks to a cell with the arrow keys, and presses a key there. */
export async function keyOn(app, target, key = "Enter") {
  const focused = () => app.run(() => document.activeElement.dataset.cell ?? null);
  while ((await focused()) === null) await app.keys("Tab");
  const columns = Number((await app.attributes('[role="grid"]', "aria-colcount"))[0]);
  const from = Number(await focused());
  const steps = (count, forwards, backwards) => Array(Math.abs(count)).fill(count > 0 ? forwards : backwards);
  const [across, down] = [
    (target % columns) - (from % columns),
    Math.floor(target / columns) - Math.floor(from / columns),
  ];
  await app.keys(...steps(across, "ArrowRight", "ArrowLeft"), ...steps(down, "ArrowDown", "ArrowUp"), key);
}

export const byKeys = (app) => async (from, to) => {
  await keyOn(app, from);
  await keyOn(app, to);
};
