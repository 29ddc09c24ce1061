import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { dealOn, playOn } from "../support/rust.js";
import { byClicks } from "../support/solvers.js";
import { until } from "../support/system.js";

const SWAP = { game: "swap", slot: "main" };
const row = (id) => `[data-shelved="${id}"]`;
const shownIds = async (app) => (await app.attributes(".shelved:not([hidden])", "data-shelved")).map(Number);

/** Deals a game of Swap and makes that many moves. The next deal puts it on the shelf. Gives its id. */
async function startSwap(app, moves) {
  const { id } = await dealOn(app.bridge, SWAP);
  for (let made = 0; made < moves; made++) await playOn(app.bridge, SWAP, { from: 0, to: 1 });
  return id;
}

async function shelveSwaps(app, ...moveCounts) {
  const ids = [];
  for (const moves of moveCounts) ids.push(await startSwap(app, moves));
  await startSwap(app, 0);
  return ids;
}

phoneTest("New puts a game on the shelf and says so, and one press resumes it with its history", async (app) => {
  await app.open("swap");
  const dealt = await app.labels();
  await app.change(() => byClicks(app)(0, 1));
  const played = await app.labels();
  await app.deal();
  await app.read(".note", /kept on the shelf/);
  await app.change(() => app.press(action("undo-deal")));
  assert.deepEqual(await app.labels(), played);
  await app.deal();
  await app.change(() => byClicks(app)(2, 3));
  await app.change(() => byClicks(app)(4, 5));

  await app.use("shelf");
  await app.read(".shelved", /Swapjust now\d × \d1 move · 0:\d\d/);
  await until(() => app.run(() => document.querySelector(".shelved img")?.naturalWidth), "the picture");
  await app.press(action("resume-game"));
  await app.see("[data-cell][aria-label]");
  assert.deepEqual(await app.labels(), played);
  await app.change(() => app.press(action("undo")));
  assert.deepEqual(await app.labels(), dealt);

  await app.home();
  await app.press(action("shelf"));
  await app.read(".shelved", /2 moves/);
  assert.equal(await app.count(".shelved"), 1);
});

phoneTest("games with real work come first, and each deletion keeps its own Undo", async (app) => {
  const [worked, older, newer] = await shelveSwaps(app, 40, 1, 1);
  await app.press(action("shelf"));
  await app.see(".shelved");
  assert.deepEqual(await shownIds(app), [worked, newer, older]);
  await app.press("details:not([open]) summary");

  for (const id of [worked, older]) {
    await app.press(`${row(id)} ${action("delete-game")}`);
    await app.see(`${row(id)} ${action("undelete-game")}`);
  }
  await app.press(`${row(worked)} ${action("undelete-game")}`);
  await app.see(`${row(worked)} ${action("resume-game")}`);
  await app.relaunch();
  await app.see(".shelved");
  assert.deepEqual(await shownIds(app), [worked, newer]);
});

phoneTest(
  "the keyboard alone deletes, undoes and resumes",
  async (app) => {
    await shelveSwaps(app, 1);
    await app.press(action("shelf"));
    await app.see(".shelved");
    await until(async () => (await app.count(`${action("delete-game")}:focus`)) || app.keys("Tab"), "the focus");
    await app.keys("Enter");
    await app.see(`${action("undelete-game")}:focus`);
    await app.keys("Enter");
    await app.see(`${action("resume-game")}:focus`);
    await app.keys("Enter");
    await app.figureIs("Moves", 1);
  },
  { width: 1080, height: 760, isMobile: false, hasTouch: false },
);

phoneTest("a long shelf opens on the game that it was opened from, and Back leads there", async (app) => {
  await shelveSwaps(app, ...Array(9).fill(1));
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  await app.change(() => app.keys("n"));
  await app.use("shelf");
  await app.see('input[value="mines"]:checked');
  assert.equal((await shownIds(app)).length, 1);
  await app.press('input[value="all"]');
  await until(async () => (await shownIds(app)).length === 10, "every game");
  await app.press(action("back"));
  await app.read(".bar", /Mines/);
});

phoneTest("the time since a game was left keeps up, while open and after the background", async (app) => {
  await shelveSwaps(app, 1);
  const [{ leftAt }] = await app.bridge.call("list_shelf");
  await app.page.clock.install({ time: leftAt * 1000 });
  await app.press(action("shelf"));
  await app.see(".shelved");
  await app.page.clock.fastForward("02:00:00");
  await app.read(".shelved", /2 hours ago/);

  await app.page.clock.pauseAt((leftAt + 3 * 3600) * 1000);
  await app.page.clock.setSystemTime((leftAt + 5 * 3600) * 1000);
  await app.run(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.read(".shelved", /5 hours ago/);
});

phoneTest("a game that has left the shelf hands the focus to its neighbour", async (app) => {
  app.expectErrors("notOnShelf");
  const [older, newer] = await shelveSwaps(app, 1, 1);
  await app.press(action("shelf"));
  await app.page.focus(`${row(newer)} ${action("resume-game")}`);
  await app.bridge.call("set_games_deleted", { ids: [newer], deleted: true });
  await app.keys("Enter");
  await app.see(`${row(older)} ${action("resume-game")}:focus`);
});

phoneTest("a restart and a new move put the earlier attempt on the shelf, and say so", async (app) => {
  await startSwap(app, 3);
  await app.open("swap");
  await app.change(() => app.use("restart"));
  await app.change(() => byClicks(app)(2, 3));
  await app.read(".note", /earlier attempt is kept on the shelf/);
  await app.use("shelf");
  await app.read(".shelved", /3 moves/);
});

phoneTest("cleared games wait under Recently deleted, until they are brought back or it is emptied", async (app) => {
  await shelveSwaps(app, 1, 1);
  await app.press(action("shelf"));
  await app.press(action("clear-barely-started"));
  await app.see(".shelf__empty");
  await app.press(action("deleted"));
  await app.press(action("bring-back"));
  await app.read(".shelved", /It is back/);
  await app.press(action("empty-deleted"));
  await app.press(action("confirm-empty"));
  await app.seeNo(".shelved");
  await app.press(action("back"));
  await app.see(".shelf .shelved");
  assert.deepEqual([await app.count(".shelved"), await app.call("list_deleted")], [1, [[], []]]);
});

phoneTest("the shelf's Undo, taken in a game, leaves that game's screen alone", async (app) => {
  await shelveSwaps(app, 1, 1);
  await app.press(action("shelf"));
  await app.see(".shelved");
  // The offer then stays, however slow the machine.
  await app.run(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, millis, ...rest) => (millis > 9000 ? 0 : setTimeout(run, millis, ...rest));
  });
  await app.press(action("clear-barely-started"));
  await app.see(".shelf__empty");
  await app.home();
  await app.open("mines");
  await app.run(() => document.querySelector(".frame").classList.add("same"));
  await app.press(action("undelete"));
  await until(async () => (await app.call("list_shelf")).length === 2, "the games to be back");
  await app.settle();
  assert.equal(await app.count(".frame.same"), 1);
});
