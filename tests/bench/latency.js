// How long a move takes to be answered, and to be seen.

import { setTimeout as sleep } from "node:timers/promises";
import { action, cell } from "../support/player.js";
import { askOn, dealOn, gameOn } from "../support/rust.js";
import { until } from "../support/system.js";

/** Runs in the page. Milliseconds of saved Swap moves and of other commands, in turns. Each is a name and its arguments. */
export async function roundTrips(others) {
  const { invoke } = __TAURI__.core;
  // WebKit's clock ticks once a millisecond. Counting the reads until its next tick gives the fraction.
  const nextTick = () => {
    const now = performance.now();
    let reads = 0;
    while (performance.now() === now) reads++;
    return { tick: performance.now(), reads };
  };
  const readsInATick = Array.from({ length: 51 }, () => nextTick().reads).sort((a, b) => a - b)[25];
  const time = async (command, args) => {
    const began = nextTick().tick;
    await invoke(command, args);
    const { tick, reads } = nextTick();
    return tick - Math.min(1, reads / readsInATick) - began;
  };
  const seat = { game: "swap", slot: "main" };
  const { id } = await invoke("new_game", { seat, order: {} });
  const [moves, rest] = [[], []];
  for (const [move, other] of others.entries()) {
    moves.push(await time("play", { game: { seat, id }, step: { from: 0, to: 1 + (move % 7) }, window: null }));
    rest.push(await time(...other));
  }
  return [moves, rest];
}

/** Runs in the page. Notes the time from each press to the end of the frame that first shows the board changed. */
function timePresses() {
  let pressed = null;
  window.paints = [];
  // Not the event's own time stamp, which WebKitGTK gets wrong by up to 16 ms.
  addEventListener("mouseup", () => Object.assign(window, { released: performance.now() }), true);
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => window.paints.push(performance.now() - pressed);
  new MutationObserver(() => {
    if (!window.released) return;
    [pressed, window.released] = [window.released, null];
    requestAnimationFrame(() => afterPaint.port2.postMessage(null));
  }).observe(document.querySelector(".frame__area"), { subtree: true, attributeFilter: ["data-at", "data-face"] });
}

const pickFrom = async (app, selector, random) => {
  const cells = await app.cellsMatching(selector);
  return cells[random(cells.length)];
};

async function twoCells(app, random, second) {
  await app.press(cell(await pickFrom(app, "[data-movable]", random)));
  await app.see('[aria-selected="true"]');
  return pickFrom(app, second, random);
}

const exchange = (app, random) => twoCells(app, random, '[data-movable][aria-selected="false"]');

/** For each game, does what leads up to a move and gives the cell whose press makes it. */
const LEAD_UPS = {
  slide: (app, random) => pickFrom(app, "[data-movable]", random),
  swap: exchange,
  chroma: exchange,
  flying: (app, random) => twoCells(app, random, '[data-mark="target"]'),
  async mines(app, random) {
    // There are none before the first move.
    const { odds, best } = (await askOn(app, { game: "mines", slot: "main" }, "odds")) ?? {};
    const safe = odds?.filter(([, chance]) => chance === 0).map(([index]) => index) ?? [];
    return safe[random(safe.length)] ?? best?.[0] ?? pickFrom(app, "", random);
  },
};

const sizes = (game, more) =>
  [3, 4, 5, 6].map((side) => [`${game} ${side}×${side}`, game, { width: side, height: side, ...more }]);
export const PRESETS = [
  ...sizes("slide", { gentle: false, mode: "plain" }),
  ...sizes("swap"),
  ...Object.entries({
    classic: [10, 10, 13],
    beginner: [9, 9, 10],
    intermediate: [16, 16, 40],
    expert: [30, 16, 99],
  }).map(([name, [width, height, mines]]) => [`mines ${name}`, "mines", { width, height, mines }]),
  ["flying", "flying", { level: null }],
  ["chroma round 1", "chroma", {}, { round: 1 }],
  ["chroma 10×12", "chroma", { free: { width: 10, height: 12, pattern: "border" } }],
];

/** Milliseconds from the release of the system's mouse to the painted move, for up to `count` moves. */
export async function pressesToPaint(app, [, game, options, request], count, random) {
  const seat = { game, slot: "main" };
  const { id } = await dealOn(app, seat, options, request);
  await app.call("par", { game: { seat, id } });
  await app.open(game);
  if (game === "chroma") await app.change(() => app.press(action("begin")));
  await app.run(timePresses);
  const origin = await app.origin();
  const paints = () => app.run(() => window.paints);
  for (let move = 0; move < count && !(await app.outcome()); move++) {
    if (await app.count('[data-mark="choice"]')) await app.change(() => app.press('[data-mark="choice"]'));
    const { x, y } = await app.centreOf(cell(await LEAD_UPS[game](app, random)));
    await app.xdotool("mousemove", origin.x + x, origin.y + y, "mousedown", 1);
    await app.still();
    const before = (await paints()).length;
    // The pauses keep the driver's own scripts out of the measured frames.
    await app.xdotool("sleep", 0.05, "mouseup", 1);
    await sleep(120);
    await until(async () => (await paints()).length > before, "the move to be painted");
  }
  const measured = await paints();

  await app.home();
  return measured;
}

/** Runs in the page. Notes when each key goes down, and the end of the frame that first shows each move. */
function timeKeys() {
  Object.assign(window, { pressed: [], painted: [] });
  addEventListener("keydown", () => window.pressed.push(performance.now()), true);
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = ({ data: moves }) => window.painted.push(...Array(moves).fill(performance.now()));
  new MutationObserver((moved) => requestAnimationFrame(() => afterPaint.port2.postMessage(moved.length))).observe(
    document.querySelector(".frame__area"),
    { subtree: true, attributeFilter: ["data-at"] },
  );
}

/** The milliseconds from key to paint, for each move of a 4×4 race played at twenty keys a second. */
export async function keysToPaint(app) {
  const seat = { game: "slide", slot: "main" };
  const keys = { 1: "Left", 4: "Up", "-1": "Right", "-4": "Down" };
  const { view } = await dealOn(app, seat, { width: 4, height: 4, mode: "race" });
  const { cells } = await askOn(app, seat, "nextMove");
  await app.open("slide");
  await app.call("par", { game: await gameOn(app, seat) });
  await app.run(timeKeys);
  const gaps = [view.tiles.indexOf(0), ...cells];
  await app.xdotool("key", "--delay", 50, ...cells.map((from, index) => keys[from - gaps[index]]));
  await app.ends("won");
  await app.still();
  const lags = await app.run(() => window.pressed.map((time, move) => window.painted[move] - time));
  await app.home();
  return lags;
}
