import assert from "node:assert/strict";
import { sql } from "../support/database.js";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { dealOn, playOn, winSwap } from "../support/rust.js";
import { byClicks } from "../support/solvers.js";
import { until } from "../support/system.js";

async function openRecords(app, game) {
  await app.press(action("records"));
  await app.press(`input[value="${game}"]`);
  await app.see(`.screen[data-accent="${game}"] .standing`);
}

/** Runs in the page. Notes when each redo is sent. */
function timeRedos() {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  window.redoTimes = [];
  core.invoke = (command, args) => {
    if (command === "redo") window.redoTimes.push(performance.now());
    return invoke(command, args);
  };
}

phoneTest("a two-player game has a winning colour and no best time", async (app) => {
  await app.open("flying");
  await app.deal('input[value="null"]');
  await app.change(() => byClicks(app)(22, 12));
  await app.use("resign");
  await app.press(action("resign-black"));
  await app.read(".note", /White wins/);
  await app.home();
  await openRecords(app, "flying");
  assert.equal(await app.text(".figure-list"), "Played1White wins1Black wins0");
  await app.read(".standing li", /^White won/);
});

phoneTest("a game of Mines that is left counts against the win rate until it is resumed", async (app) => {
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  await app.change(() => app.keys("n"));
  await app.home();
  await openRecords(app, "mines");
  assert.equal(await app.text(".figure-list"), "Played0Won0Unfinished1Win rate0%Streak0longest 0");

  await app.home();
  await app.press(action("shelf"));
  await app.press(action("resume-game"));
  await app.see("[data-cell][aria-label]");
  assert.deepEqual(await app.call("standings", { game: "mines" }), []);
});

phoneTest("a replay runs at the pace it was played", async (app) => {
  const seat = { game: "swap", slot: "main" };
  const { id } = await dealOn(app.bridge, seat, { width: 3, height: 3, picture: "numbers" });
  const call = (command, args) => app.bridge.call(command, { game: { seat, id }, ...args });
  const clock = async () => (await call("view")).status.elapsedMs;
  const playedAt = [];
  for (let outcome = null; !outcome; ) {
    if (playedAt.length === 2) await until(async () => (await clock()) > playedAt[1] + 2000, "a long think");
    const { next } = await call("ask", { name: "hint", argument: null });
    const { status } = await call("play", { step: next });
    playedAt.push(status.elapsedMs);
    outcome = status.outcome;
  }

  await openRecords(app, "swap");
  await app.press(action("replay"));
  await app.see(action("resume"));
  await app.run(timeRedos);
  await app.press(action("resume"));
  await app.read(".note", /That was the last move/);
  const times = await app.run(() => window.redoTimes);
  const waits = times.slice(1).map((time, index) => time - times[index]);
  assert.equal(times.length, playedAt.length);
  assert.ok(waits[1] > 1900, `the think took ${waits[1]} ms`);
  assert.ok(Math.min(...waits) < 500, `the quickest move took ${Math.min(...waits)} ms`);
});

const winSquare = (app, side, slot = "main") => winSwap(app.bridge, slot, { width: side, height: side });

async function resign(app) {
  const seat = { game: "flying", slot: "main" };
  await dealOn(app.bridge, seat, { level: "1", side: "white" });
  await playOn(app.bridge, seat, "resign");
}

const texts = (app, selector) => app.page.locator(selector).allTextContents();

phoneTest("the records open on every game's results, newest first, and name a daily", async (app) => {
  await app.press(action("records"));
  await app.see(".standings__none");
  await app.home();
  await winSquare(app, 3);
  await resign(app);
  await winSquare(app, 3, { daily: 20_000 });
  await app.press(action("records"));
  await app.see(".overview");
  assert.deepEqual(await texts(app, ".overview__head"), ["SwapDaily", "Five FlyingLevel 1", "Swap3 × 3"]);
  assert.equal(await app.count(".chart"), 0);

  await app.press('[data-records="flying"]');
  await app.read(".standing", /^Level 1/);
  await app.see('input[value="flying"]:checked:focus');
  assert.match(app.page.url(), /#records\/flying$/);
  await app.press('input[value="all"]');
  await app.see(".overview");
  assert.match(app.page.url(), /#records$/);
});

phoneTest("a trend draws games of one size, oldest first, and says the same in words", async (app) => {
  for (const side of [3, 3, 3, 4]) await winSquare(app, side);
  await resign(app);
  await resign(app);
  sql(app, "UPDATE records SET elapsed_ms = CASE id WHEN 1 THEN 80000 WHEN 2 THEN 20000 ELSE 40000 END");
  await app.press(action("records"));
  const swap = '.summary[data-accent="swap"]';
  await app.read(swap, /4 played3 × 3.*last 3 wins\. The quickest took 0:20/);
  assert.deepEqual(await app.attributes(`${swap} circle`, "cy"), ["0%", "75%", "50%"]);
  assert.deepEqual(await app.attributes('.chart [role="img"]', "aria-label"), [
    "From oldest to newest: Lost; Lost",
    "From oldest to newest: 1:20; 0:20; 0:40",
  ]);
});

phoneTest("Show more keeps the focus, skips no game, and is still open after a replay", async (app) => {
  await winSquare(app, 3);
  for (let game = 0; game < 13; game++) await winSquare(app, 2);
  await app.press(action("records"));
  await app.press(action("more"));
  await app.see(".results li:nth-child(5):focus");
  // Rust lists twelve of the thirteen, so the game before those would follow a hole.
  assert.deepEqual(await texts(app, ".overview__head"), Array(12).fill("Swap2 × 2"));

  await app.press('[data-record="4"]');
  await app.see(action("resume"));
  await app.page.goBack();
  await app.see('.overview [data-record="4"]');
});
