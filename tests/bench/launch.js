// How long the app takes to open, with no driver: from the start of its process until the display holds the picture.

import { setTimeout as sleep } from "node:timers/promises";
import { Bridge } from "../support/bridge.js";
import { appEnvironment, display, middleRows, SCREEN, showsCards, showsMines } from "../support/display.js";
import { borderFirst, dropHome, JIGSAW } from "../support/jigsaw.js";
import { dealOn, onPicture, playOn } from "../support/rust.js";
import { scratchFolder, start } from "../support/system.js";
import { PHOTO, photoFile } from "./jigsaw-photo.js";
import { livedInFolder } from "./lived-in.js";
import { inTurns, ratio } from "./measure.js";
import { COMPOSITINGS, EMPTY, QUINTET, settle } from "./window.js";

const ROUNDS = 11;
const MINES = { game: "mines", slot: "main" };
const MINES_CARD = [SCREEN.width / 2 - 90, SCREEN.height / 2];

/** Looks more often than a test does, and gives the time at which it saw. */
async function whenSeen(shows) {
  const deadline = performance.now() + 20_000;
  while (!(await shows())) {
    if (performance.now() > deadline) throw new Error(`The display never showed ${shows}`);
    await sleep(4);
  }
  return performance.now();
}

/** Starts the program on an empty display, and gives `watch` the time at which it did. */
async function launched(binary, home, env, watch) {
  const { xdotool } = await display();
  await xdotool("mousemove", 0, 0);
  await whenSeen(async () => new Set(await middleRows()).size <= 2);
  const options = { env: await appEnvironment(home, env) };
  const began = performance.now();
  const app = start(binary, [], options);
  return watch(began).finally(() => app.stop());
}

const millisToCards = (binary, home, env) =>
  launched(binary, home, env, async (began) => (await whenSeen(showsCards)) - began);

/** The player looks at the home screen for two seconds, with the pointer on Mines, and presses. */
function millisFromPress(home, env) {
  return launched(QUINTET, home, env, async () => {
    const { xdotool } = await display();
    await whenSeen(showsCards);
    await xdotool("mousemove", ...MINES_CARD);
    await settle(2000);
    await xdotool("mousedown", 1, "mouseup", 1);
    const pressed = performance.now();
    return (await whenSeen(showsMines)) - pressed;
  });
}

async function withBridge(home, work) {
  const bridge = new Bridge(home, { profile: "release" });
  await work(bridge);
  // Closed, and not killed, so that the next launch finds the data as a player leaves it.
  bridge.process.stdin.end();
  await bridge.closed;
}

/** Gives a way to time a launch straight into a game, as a phone makes it. The board must look as it does at rest. */
async function resuming({ game }, home, env) {
  const launch = async (watch) => {
    await withBridge(home, (bridge) => bridge.call("set_setting", { key: "screen", value: `play/${game}` }));
    return launched(QUINTET, home, env, watch);
  };
  const atRest = await launch(() => settle(4000).then(middleRows));
  const showsBoard = async () =>
    (await middleRows()).filter((pixel, at) => pixel !== atRest[at]).length < 0.03 * atRest.length;
  return () => launch(async (began) => (await whenSeen(showsBoard)) - began);
}

/** A game of Mines after its first move, and a jigsaw of a 12 MP photo with half of its 500 pieces in. */
async function beginGames(bridge) {
  await dealOn(bridge, MINES);
  await playOn(bridge, MINES, { open: 0 });
  const [photo] = (await bridge.call("import_sent", { file: photoFile() })).added;
  const { pattern } = (await dealOn(bridge, JIGSAW, { pieces: 500 }, onPicture(photo))).setup;
  for (const piece of borderFirst(pattern).slice(0, 250)) await playOn(bridge, JIGSAW, dropHome(pattern, piece));
}

export async function* launch() {
  if (!PHOTO) return console.log("skipped: there is no ../shared/photos");
  const emptyHome = scratchFolder();
  const homes = { fresh: scratchFolder(), "years of use": await livedInFolder() };
  for (const home of Object.values(homes)) await withBridge(home, beginGames);
  for (const { name, env } of COMPOSITINGS) {
    const cases = [];
    for (const [age, home] of Object.entries(homes)) {
      const add = (what, target, measure) => cases.push({ title: `${what} (${age}, ${name})`, target, measure });
      add("Launch to Home", 1.2, () => millisToCards(QUINTET, home, env));
      add("Launch into Mines", 1.4, await resuming(MINES, home, env));
      add("Launch into a jigsaw", 2, await resuming(JIGSAW, home, env));
      add("Press to a board", 0.2, () => millisFromPress(home, env));
    }
    const yardstick = () => millisToCards(EMPTY, emptyHome, env);
    // The first launch fills the system's caches of fonts and shaders.
    await yardstick();
    const [empty, ...millis] = await inTurns(ROUNDS, yardstick, ...cases.map(({ measure }) => measure));
    for (const [index, { title, target }] of cases.entries()) yield ratio(title, [millis[index], empty], target, "ms");
  }
}
