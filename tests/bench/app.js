import { THE_FIVE } from "../../ui/games/list.js";
import { cell } from "../support/player.js";
import { byClicks } from "../support/solvers.js";
import { scratchFolder, seededRandom } from "../support/system.js";
import { keysToPaint, PRESETS, pressesToPaint, roundTrips } from "./latency.js";
import { launch } from "./launch.js";
import { livedInFolder } from "./lived-in.js";
import { atMost, inTurns, median, percentile, ratio } from "./measure.js";
import { COMPOSITINGS, cpuPercent, EMPTY, inWindow, pssMib, QUINTET, settle } from "./window.js";

const FRAME_MILLIS = 1000 / 60;

/** Runs in the page. From the press until the first picture, a thumbnail or an album's cover, has come and is painted. */
async function openLibrary() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const firstPicture = () =>
    document.querySelector(".album__cover img")?.src ??
    document.querySelector('.thumbnail__image[style*="url"]')?.style.backgroundImage.split('"')[1];
  const started = performance.now();
  document.querySelector('[data-action="library"]').click();
  while (!firstPicture()) await nextFrame();
  await Object.assign(new Image(), { src: firstPicture() }).decode();
  await nextFrame();
  return performance.now() - started;
}

export async function* library() {
  const timeOnce = (app) => settle(1500).then(() => app.run(openLibrary));
  const full = await livedInFolder();
  for (const { name, env } of COMPOSITINGS) {
    const openIn = (folder) => () => inWindow(QUINTET, timeOnce, { folder, env });
    const millis = await inTurns(5, openIn(full), openIn(scratchFolder()));
    yield ratio(`The library with 5,000 photos, over none (${name})`, millis, 1.5, "ms");
  }
}

export async function* rest() {
  const atRest = (binary, folder) => () => inWindow(binary, (app) => settle().then(() => pssMib(app)), { folder });
  const [empty, fresh, full] = await inTurns(5, atRest(EMPTY), atRest(QUINTET), atRest(QUINTET, await livedInFolder()));
  yield ratio("Memory on the welcome screen (PSS), over an empty window", [fresh, empty], 1.3, "MiB");
  yield ratio("The same after years of use", [full, empty], 1.3, "MiB");
}

export async function* memory() {
  async function afterAPress(app, game) {
    await app.open(game);
    await app.press(cell(8));
    await settle();
    return pssMib(app);
  }
  const inGame = (game, folder) => () => inWindow(QUINTET, (app) => afterAPress(app, game), { folder });
  const emptyWindow = () => inWindow(EMPTY, (app) => settle().then(() => pssMib(app)));
  const games = THE_FIVE.map((game) => inGame(game));
  const [empty, full, ...fresh] = await inTurns(3, emptyWindow, inGame("swap", await livedInFolder()), ...games);
  for (const [index, game] of THE_FIVE.entries())
    yield ratio(`Memory in ${game} (PSS), over an empty window`, [fresh[index], empty], 1.3, "MiB");
  yield ratio("Memory in swap after years of use", [full, empty], 1.3, "MiB");
}

/** Runs in the page. Two clicks make a move. */
async function clickAbout(clicks) {
  const cells = document.querySelectorAll("[data-cell]");
  for (let click = 0; click < clicks; click++) {
    cells[(click * 7) % cells.length].click();
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
}

export async function* growth() {
  const mib = await inWindow(QUINTET, async (app) => {
    await app.open("swap");
    const mib = [];
    while (mib.length < 12) mib.push(await app.run(clickAbout, 500).then(() => pssMib(app)));
    await app.figureIs("Moves", "3,000");
    return mib;
  });
  yield ratio("Memory late in a game of 3,000 moves, over early", [mib.slice(9), mib.slice(3, 6)], 1.05, "MiB");
}

export async function* idle() {
  const whileIdle = (app) => settle().then(() => cpuPercent(app, 20));
  const empty = await inWindow(EMPTY, whileIdle);
  const withClock = await inWindow(QUINTET, async (app) => {
    await app.open("swap");
    await app.change(() => byClicks(app)(0, 1));
    return whileIdle(app);
  });
  const detail = `${withClock} against ${empty} % of a core`;
  yield atMost("Idle CPU with the clock running, % above an empty window", withClock - empty, 1, detail);
}

export async function* moves() {
  // On a desktop this command is empty.
  const empties = Array(1500).fill(["haptic", { firm: false }]);
  const trips = await inWindow(QUINTET, (app) => settle().then(() => app.run(roundTrips, empties)));
  const slowest = trips.map((millis) => [percentile(millis, 0.95)]);
  yield ratio("A saved move over an empty command, 95th percentile", slowest, 2, "ms");
}

export async function* presses() {
  const random = seededRandom(1);
  for (const preset of PRESETS) {
    const millis = await inWindow(QUINTET, (app) => pressesToPaint(app, preset, 15, random));
    const detail = `median of ${millis.length}: ${Math.round(median(millis))} ms, slowest ${Math.round(Math.max(...millis))}`;
    yield atMost(`Press to paint in ${preset[0]}, frames at 60 Hz`, median(millis) / FRAME_MILLIS, 2, detail);
  }
}

export async function* keys() {
  const millis = await inWindow(QUINTET, keysToPaint);
  const detail = `of ${millis.length}; median ${Math.round(median(millis))} ms`;
  yield atMost("Key to paint at 20 keys a second, slowest, frames", Math.max(...millis) / FRAME_MILLIS, 2, detail);
}

export default async function* () {
  for (const part of [launch, library, rest, memory, growth, idle, moves, presses, keys]) yield* part();
}

export { growthUnderRandomInput as slow } from "./random-growth.js";
export { launch };
