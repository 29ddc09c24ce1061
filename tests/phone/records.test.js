import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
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
  await app.press(action("resign"));
  await app.read(".note", /White wins/);
  await app.home();
  await openRecords(app, "flying");
  assert.equal(await app.text(".standing__figures"), "Played1White wins1Black wins0");
  await app.read(".standing li", /^White won/);
});

phoneTest("a game of Mines that is left counts against the win rate until it is resumed", async (app) => {
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  await app.change(() => app.press(action("new")));
  await app.home();
  await openRecords(app, "mines");
  assert.equal(await app.text(".standing__figures"), "Played0Won0Unfinished1Win rate0%");

  await app.home();
  await app.press(action("shelf"));
  await app.press(action("resume-game"));
  await app.see("[data-cell][aria-label]");
  assert.deepEqual(await app.call("standings", { game: "mines" }), []);
});

phoneTest("a replay runs at the pace it was played", async (app) => {
  const seat = { game: "swap", slot: "main" };
  const call = (command, args) => app.bridge.call(command, { seat, ...args });
  const clock = async () => (await call("view")).status.elapsedMs;
  await call("new_game", { options: { width: 3, height: 3, picture: "numbers" } });
  const playedAt = [];
  for (let outcome = null; !outcome; ) {
    if (playedAt.length === 2) await until(async () => (await clock()) > playedAt[1] + 2000, "a long think");
    const { next } = await call("hint", { ask: null });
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
