import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { byClicks } from "../support/solvers.js";
import { until } from "../support/system.js";

async function skipShuffle(app) {
  await app.keys("Shift");
  await app.seeNo(".slide--watching");
}

async function assertUndoGives(app, board) {
  await app.see(`${action("undo")}:not([aria-disabled])`);
  await app.change(() => app.press(action("undo")));
  assert.deepEqual(await app.labels(), board);
}

/** Runs in the page. A deal lasts until it is cancelled, as one can on a slow phone. */
function dealForEver() {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  let cancel;
  core.invoke = (command, args) => {
    if (command === "cancel_work") cancel({ code: "cancelled" });
    if (command !== "new_game") return invoke(command, args);
    return new Promise((_, reject) => {
      cancel = reject;
    });
  };
}

phoneTest("Undo brings a game back after New is pressed twice", async (app) => {
  await app.open("swap");
  await app.change(() => byClicks(app)(0, 1));
  const played = await app.labels();
  await app.change(() => app.keys("n"));
  await app.change(() => app.keys("n"));
  await assertUndoGives(app, played);
});

phoneTest("Undo brings a game back after New and a tile that cannot move", async (app) => {
  await app.open("slide");
  await skipShuffle(app);
  await app.change(() => app.press(cell(8)));
  const played = await app.labels();
  await app.deal();
  await skipShuffle(app);
  const [stuck] = await app.cellsMatching(":not([data-movable])");
  await app.press(cell(stuck));
  await assertUndoGives(app, played);
});

phoneTest("one Undo takes back a Restart, clock included", async (app) => {
  await app.open("swap");
  await app.change(() => byClicks(app)(0, 1));
  await app.change(() => byClicks(app)(2, 3));
  const played = await app.labels();
  await until(async () => (await app.figure("Time")) >= "0:02", "the clock to run");
  await app.change(() => app.use("restart"));
  await app.figureIs("Time", "0:00");
  await assertUndoGives(app, played);
  assert.ok((await app.figure("Time")) >= "0:02");
});

phoneTest("one Undo takes back Chroma's Reset, also after Begin", async (app) => {
  await app.open("chroma");
  await app.change(() => app.press(action("begin")));
  const loose = await app.cellsMatching("[data-movable]");
  await app.change(() => byClicks(app)(loose[0], loose[1]));
  const played = await app.labels();
  await app.change(() => app.use("restart"));
  await assertUndoGives(app, played);

  await app.change(() => app.use("restart"));
  await app.change(() => app.press(action("begin")));
  await assertUndoGives(app, played);
});

phoneTest("Cancel during a deal keeps the old board, or goes back if there is none", async (app) => {
  await app.open("swap");
  await app.change(() => byClicks(app)(0, 1));
  const played = await app.labels();
  await app.run(dealForEver);
  await app.keys("n");
  await app.press(action("cancel"));
  await app.seeNo(action("cancel"));
  assert.deepEqual(await app.labels(), played);
  await app.change(() => byClicks(app)(2, 3));
  await app.figureIs("Moves", 2);

  await app.home();
  await app.press('[data-game="chroma"]');
  await app.press(action("cancel"));
  await app.see("[data-game]");
  assert.equal(await app.count(".toast"), 0);
});
