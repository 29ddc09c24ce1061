import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { action, cell } from "../support/player.js";
import { gameOn } from "../support/rust.js";
import { byClicks, tileNumbers } from "../support/solvers.js";
import { seededRandom, until } from "../support/system.js";

desktopTest("a fully shuffled 4×4 Slide is finished by hints, each a move nearer the end", async (app) => {
  await app.open("slide");
  await app.deal('input[value="4"]', 'input[value="classic"]', 'input[value="full"]');
  await until(async () => (await app.count("[data-cell]")) === 16);
  let left = Infinity;
  while (!(await app.outcome())) {
    await app.keys("h");
    const [, count] = await app.read(".note", /(\d+) moves? to go/);
    assert.ok(Number(count) < left);
    left = Number(count);
    await app.change(() => app.press("[data-pointed]"));
  }
  await app.read(".note", /Solved with help in \d+ moves/);
});

desktopTest("keys mashed during animations are neither lost nor doubled", async (app) => {
  await app.open("slide");
  await app.deal('input[value="5"]', 'input[value="numbers"]', 'input[value="classic"]', 'input[value="full"]');
  await until(async () => (await app.count("[data-cell]")) === 25);
  const [tiles, random] = [await tileNumbers(app), seededRandom(5)];
  let moves = 0;
  const keys = Array.from({ length: 200 }, () => {
    const [key, dx, dy] = [
      ["ArrowLeft", 1, 0],
      ["ArrowRight", -1, 0],
      ["ArrowUp", 0, 1],
      ["ArrowDown", 0, -1],
    ][random(4)];
    const gap = tiles.indexOf(0);
    const [x, y] = [(gap % 5) + dx, Math.floor(gap / 5) + dy];
    if (Math.min(x, y) >= 0 && Math.max(x, y) < 5) {
      [tiles[gap], tiles[y * 5 + x]] = [tiles[y * 5 + x], 0];
      moves++;
    }
    return key;
  });
  await app.keys(...keys, "h");
  await app.see("[data-pointed]");
  assert.deepEqual([await tileNumbers(app), await app.figure("Moves")], [tiles, String(moves)]);
});

desktopTest("a click moves a run, a drag moves a tile, and Show me pauses, steps and finishes", async (app) => {
  await app.leaveRamp();
  await app.holdShuffle();
  await app.open("slide");
  await app.keys("Shift");
  await app.use("rewind");
  await app.see(".slide--watching");
  await app.press(cell(8));
  await app.seeNo(".slide--watching");
  await app.change(() => app.press(cell(2)));
  await app.figureIs("Moves", 3);
  await app.change(() => app.drag(cell(1), cell(2)));
  await app.figureIs("Moves", 4);

  await app.change(() => app.use("show"));
  await app.press(action("pause"));
  await app.see(action("resume"));
  const paused = Number(await app.figure("Moves"));
  await app.press(action("step"));
  await until(async () => Number(await app.figure("Moves")) > paused);
  await app.press(action("resume"));
  await until(() => app.outcome(), "the show to end", 90_000);
  await app.read(".note", /Solved with help in \d+ moves/);
});

desktopTest("Swap peeks, numbers its tiles, and is solved at par by its hints", async (app) => {
  await app.open("swap");
  await app.deal('input[value="0"]', '[title="Width: less"]', '[title="Height: less"]', '[title="Height: less"]');
  await app.read(".bar", /3 × 2/);
  await app.use("numbers");
  await app.press(action("peek"));
  await app.see(".board--numbered.board--peeking");
  await app.press(cell(0));
  await app.seeNo('.board--peeking, [aria-selected="true"]');
  while (!(await app.outcome())) {
    await app.press(action("hint"));
    await app.see("[data-pointed]");
    await app.change(async () => byClicks(app)(...(await app.cellsMatching("[data-pointed]"))));
  }
  await app.read(".note", /Solved with help/);
  const game = await gameOn(app, { game: "swap", slot: "main" });
  await app.figureIs("Moves", (await app.call("par", { game })).moves);
});
