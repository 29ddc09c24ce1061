// How memory grows under 20,000 random inputs, and how much of that a page that does nothing has too.

import { KINDS } from "../../ui/games/list.js";
import { RandomInput } from "../support/random-input.js";
import { seededRandom } from "../support/system.js";
import { atMost, median } from "./measure.js";
import { EMPTY, inWindow, pssMib, QUINTET } from "./window.js";

const ROUNDS = 100;
const INPUTS_A_ROUND = 200;

/** Notes each input and each of the driver's scripts in the last of `rounds`, as its method and its arguments. */
function record(app, rounds) {
  for (const method of ["xdotool", "run"]) {
    const send = app[method].bind(app);
    app[method] = (...args) => {
      rounds.at(-1).push([method, args]);
      return send(...args);
    };
  }
}

/** The system reads files' pages in and drops them as it pleases, so growth is counted in the rest. */
const memoryOf = (app) => ({ whole: pssMib(app), own: pssMib(app, "Pss_Anon") + pssMib(app, "Pss_Shmem") });

async function play(app) {
  const rounds = [[]];
  record(app, rounds);
  const input = await RandomInput.start(app, seededRandom(Number(process.env.SEED ?? 2)));
  const mib = [];
  for (let round = 0; round < ROUNDS; round++) {
    await input.visit(KINDS[round % KINDS.length]);
    await input.send(INPUTS_A_ROUND);
    mib.push(memoryOf(app));
    rounds.push([]);
  }
  console.log(`The page agreed with Rust at ${input.boardsCompared} checks. Inputs: ${JSON.stringify(input.screens)}`);
  return { mib, rounds: rounds.slice(0, ROUNDS) };
}

async function repeat(app, rounds) {
  const mib = [];
  for (const round of rounds) {
    // A script that looks for a part of Quintet fails here.
    for (const [method, args] of round) await app[method](...args).catch(() => {});
    mib.push(memoryOf(app));
  }
  return mib;
}

/** The first quarter loads every screen, so memory is compared from the second to the last. */
function growthOf(mib) {
  const inQuarter = (quarter, part) => {
    const readings = mib.slice(((quarter - 1) * ROUNDS) / 4, (quarter * ROUNDS) / 4);
    return median(readings.map((reading) => reading[part]));
  };
  const early = inQuarter(2, "whole");
  const added = inQuarter(4, "own") - inQuarter(2, "own");
  return { early, added, text: `${added.toFixed(1)} MiB added to ${Math.round(early)}` };
}

export async function* growthUnderRandomInput() {
  const { mib, rounds } = await inWindow(QUINTET, play);
  const ours = growthOf(mib);
  const empty = growthOf(await inWindow(EMPTY, (app) => repeat(app, rounds)));
  const share = 1 + (ours.added - empty.added) / ours.early;
  const detail = `${ours.text}; an empty window, ${empty.text}`;
  yield atMost("Our share of the growth in 20,000 random inputs", share, 1.05, detail);
}
