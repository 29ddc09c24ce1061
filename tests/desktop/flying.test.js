import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { readClipboard } from "../support/display.js";
import { action, cell } from "../support/player.js";
import { askOn } from "../support/rust.js";
import { byClicks, byDrags, followFlyingHint, SHORT_FLYING_GAME } from "../support/solvers.js";
import { until } from "../support/system.js";

desktopTest("the tutorial is offered, corrects a slip, and is finished", async (app) => {
  await app.open("flying");
  await app.press(action("tutorial"));
  for (let lesson = 1; lesson <= 11; lesson++) {
    await app.read(".bar", new RegExp(`Lesson ${lesson} of 11`));
    if (lesson === 4) {
      await app.change(() => byClicks(app)(21, 11));
      await app.change(() => app.press(action("retry")));
    }
    await followFlyingHint(app, lesson === 2 ? byDrags(app) : byClicks(app));
    await app.ends("won");
    await app.press(action("next"));
  }
  await app.read(".bar", /Level 1/);
});

desktopTest("a challenge is won and ticked off", async (app) => {
  await app.open("flying");
  await app.use("challenges");
  await app.press('input[value="3"]');
  await app.press(action("challenge-30"));
  await app.read(".note", /Win in 3/);
  for (let turn = 0; turn < 3; turn++) await followFlyingHint(app);
  await app.ends("won");
  await app.use("challenges");
  await app.press('input[value="3"]');
  await app.see(`${action("challenge-30")}.picker__done`);
});

desktopTest(
  "as Black against the computer: undo while it thinks, the list of turns, and a game to the end",
  async (app) => {
    await app.open("flying");
    await app.deal('input[value="black"]');
    await app.see(`${cell(2)}[data-movable]`);
    const before = await app.labels();
    const [from] = await app.cellsMatching("[data-movable]");
    await app.press(cell(from));
    await app.press('[data-mark="target"]');
    await app.keys("Control+z");
    await app.see('[data-action="redo"]:not([aria-disabled])');
    assert.deepEqual(await app.labels(), before);
    while (!(await app.outcome())) await followFlyingHint(app);
    await app.read(".note", /You win!White (has no stones left|cannot move)/);
    await app.use("turns");
    await app.change(() => app.press(action("turn")));
    assert.deepEqual(await app.labels(), before);
    await app.change(() => app.press(action("present")));
  },
);

desktopTest(
  "a game that was quit while a capture waited to be chosen resumes there, and can be resigned",
  async (app) => {
    await app.open("flying");
    await app.deal('input[value="null"]');
    const waiting = SHORT_FLYING_GAME.findIndex((turn) => turn.length === 3);
    for (const [from, to] of SHORT_FLYING_GAME.slice(0, waiting + 1)) await app.change(() => byClicks(app)(from, to));
    const choices = await app.cellsMatching('[data-mark="choice"]');
    assert.ok(choices.length > 1);
    await app.relaunch();
    await app.open("flying");
    assert.deepEqual(await app.cellsMatching('[data-mark="choice"]'), choices);
    await app.change(() => app.press(cell(choices[0])));
    await app.use("resign");
    await app.press(action("resign-black"));
    await app.read(".note", /White wins!Black resigned/);
  },
);

desktopTest("a game is copied as text", async (app) => {
  await app.open("flying");
  await followFlyingHint(app);
  const text = await askOn(app, { game: "flying", slot: "main" }, "text");
  assert.match(text, /[a-e][1-5]/);
  await app.use("share");
  await app.press(action("copy-game"));
  await until(async () => (await readClipboard()) === text, "the game to be copied");
});
