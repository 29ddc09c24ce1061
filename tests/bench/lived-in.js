// A data folder with years of use.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Bridge } from "../support/bridge.js";
import { dealOn, playOn, winSwap } from "../support/rust.js";
import { scratchFolder } from "../support/system.js";
import { bmpHeader } from "./large-photos.js";

const PHOTOS = 5000;
const PHOTOS_IN_AN_ALBUM = 50;
/** Of each kind. */
const UNFINISHED_GAMES = 60;

/** A 64×64 BMP whose pixels tell `number` apart. */
function photo(number) {
  const colour = [1, 18, 18 * 18].map((unit) => (Math.floor(number / unit) % 18) * 14);
  const file = Buffer.concat([bmpHeader(64, 64), Buffer.alloc(64 * 64 * 3, Buffer.from(colour))]);
  return { name: `${number}.bmp`, size: file.length, base64: file.toString("base64") };
}

/** For each game, makes one move on a fresh board. `play` takes a step and gives the new view. */
const FIRST_MOVES = {
  slide: (play) => play({ push: "right" }).catch(() => play({ push: "down" })),
  swap: (play) => play({ from: 0, to: 1 }),
  mines: (play) => play({ open: 0 }),
  flying: (play) => play({ slide: { from: 20, to: 15 } }),
  async chroma(play) {
    const [from, to] = (await play("begin")).loose;
    await play({ exchange: { from, to } });
  },
  jigsaw: (play) => play({ stow: { pieces: [0], tray: 1 } }),
};

async function fillShelf(bridge) {
  for (const [game, makeMove] of Object.entries(FIRST_MOVES)) {
    const seat = { game, slot: "main" };
    const play = async (step) => (await playOn(bridge, seat, step)).view;
    for (let started = 0; started < UNFINISHED_GAMES; started++) {
      await dealOn(bridge, seat);
      await makeMove(play);
    }
  }
}

/** Writes won games of Mines straight into the database, because so many would take long to play. */
export function addRecords(folder, records, categories) {
  const insert = `WITH RECURSIVE number (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM number WHERE n < ${records})
    INSERT INTO records (uid, kind, category, outcome, moves, elapsed_ms, assisted, finished_at)
    SELECT n, 'mines', json_object('type', 'mines', 'width', 9 + n % ${categories}, 'height', 9, 'mines', 10, 'fair', json('true')), 'won', 9, n, 0, n FROM number`;
  const script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  execFileSync("python3", ["-c", script, join(folder, "data/quintet.sqlite"), insert]);
}

/** 5,000 photos in 100 albums, 100,000 records, a year of dailies and 360 unfinished games. */
async function makeLivedInFolder() {
  const folder = scratchFolder();
  const bridge = new Bridge(folder, { profile: "release" });
  for (let day = 0; day < 365; day++) await winSwap(bridge, { daily: 20_000 + day }, { width: 2, height: 2 });
  await fillShelf(bridge);
  for (let number = 0; number < PHOTOS; number++) {
    const name = String(Math.floor(number / PHOTOS_IN_AN_ALBUM));
    await bridge.call("import_sent", { file: photo(number), album: { id: name.padStart(32, "0"), name } });
  }
  addRecords(folder, 100_000, 20);

  const photos = (await bridge.call("list_pictures")).filter((entry) => !entry.credit);
  assert.equal(photos.length, PHOTOS);
  const standings = await bridge.call("standings", { game: "mines" });
  assert.ok(standings.reduce((sum, { played }) => sum + played, 0) >= 100_000);
  // The last game of each kind keeps its seat.
  assert.equal((await bridge.call("list_shelf")).length, (UNFINISHED_GAMES - 1) * Object.keys(FIRST_MOVES).length);
  await bridge.stop();
  return folder;
}

let made;

/** A copy of that folder, which is made once. */
export async function livedInFolder() {
  made ??= makeLivedInFolder();
  const copy = scratchFolder();
  cpSync(await made, copy, { recursive: true });
  return copy;
}
