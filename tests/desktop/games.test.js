import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { action, cell } from "../support/player.js";
import {
  arrange,
  byClicks,
  byDrags,
  SHORT_FLYING_GAME,
  slideKeys,
  slideSolution,
  solveChroma,
  solveSwap,
  tileNumbers,
} from "../support/solvers.js";
import { seededRandom } from "../support/system.js";

desktopTest("Slide shows its shuffle, which a key skips, and is won by clicks and arrow keys", async (app) => {
  await app.holdShuffle();
  await app.open("slide");
  await app.see(".slide--watching");
  await app.keys("ArrowDown");
  await app.seeNo(".slide--watching");
  await app.figureIs("Moves", 0);
  const tiles = await tileNumbers(app);
  const solution = slideSolution(tiles);
  for (const [index, key] of slideKeys(solution, tiles.indexOf(0)).entries()) {
    await app.change(() => (index % 2 ? app.press(cell(solution[index])) : app.keys(key)));
  }
  await app.ends("won");
  await app.figureIs("Moves", solution.length);
});

desktopTest("Swap selects and deselects, survives fast clicks, and is won", async (app) => {
  await app.open("swap");
  const expected = await app.labels();
  await app.press(cell(3));
  await app.see(`${cell(3)}[aria-selected="true"]`);
  await app.press(cell(3));
  await app.seeNo('[aria-selected="true"]');

  const random = seededRandom(1);
  const clicks = app.driver.actions();
  for (let swap = 0; swap < 20; swap++) {
    const from = random(16);
    const to = (from + 1 + random(15)) % 16;
    for (const index of [from, to]) clicks.move({ ...(await app.centreOf(cell(index))), duration: 0 }).click();
    [expected[from], expected[to]] = [expected[to], expected[from]];
  }
  await clicks.perform();
  await app.figureIs("Moves", 20);
  assert.deepEqual(await app.labels(), expected);

  await app.change(() => app.drag(cell(0), cell(15)));
  await solveSwap(app);
  await app.read(".note", /Congratulations/);
});

desktopTest("Mines is lost, shows its 13 mines, and is then won by flags and by opening", async (app) => {
  await app.open("mines");
  assert.equal(await app.count("[data-cell]"), 100);
  await app.change(() => app.press(cell(55)));
  const covered = () => app.cellsMatching('[aria-label="Covered"]');
  const [flagged] = await covered();
  await app.change(() => app.flag(cell(flagged)));
  await app.press(cell(flagged));
  await app.change(() => app.flag(cell(flagged)));
  assert.equal((await covered())[0], flagged, "a flagged cell does not open");

  while (!(await app.outcome())) await app.change(async () => app.press(cell((await covered())[0])));
  await app.ends("lost");
  await app.see(action("again"));
  const mines = await app.cellsMatching(':is([aria-label="Mine"], [aria-label="Exploded mine"])');
  assert.equal(mines.length, 13);

  await app.change(() => app.press(action("undo")));
  for (const mine of mines) await app.change(() => app.flag(cell(mine)));
  await app.ends("won");

  await app.change(() => app.use("restart"));
  await app.change(() => app.press(cell(55)));
  while (!(await app.outcome())) {
    await app.change(async () => app.press(cell((await covered()).find((index) => !mines.includes(index)))));
  }
  await app.ends("won");
});

desktopTest("Five Flying is played to a win by two players, with a choice of capture on the way", async (app) => {
  await app.open("flying");
  await app.deal('input[value="null"]');
  await app.press(cell(22));
  await app.see('[data-mark="target"]');
  assert.deepEqual(await app.cellsMatching('[data-mark="target"]'), [7, 10, 12, 14, 16, 17, 18]);
  await app.press(cell(22));
  for (const [from, to, capture] of SHORT_FLYING_GAME) {
    await app.change(() => byClicks(app)(from, to));
    if (capture === undefined) continue;
    await app.see(`${cell(capture)}[data-mark="choice"]`);
    await app.change(() => app.press(cell(capture)));
  }
  await app.ends("won");
  await app.read(".note", /White wins.*no stones left/);
});

desktopTest("Chroma is reset, won by real mouse drags, and begun again", async (app) => {
  await app.open("chroma");
  const whole = await app.labels();
  await app.change(() => app.press(action("begin")));
  assert.deepEqual(await app.cellsMatching('[draggable="true"]'), [6, 7, 8, 11, 12, 13, 16, 17, 18]);
  await app.change(() => byClicks(app)(6, 18));
  await app.change(() => app.use("restart"));
  assert.deepEqual(await app.labels(), whole);

  await app.run(() => addEventListener("drop", (event) => Object.assign(window, { realDrop: event.isTrusted })));
  await solveChroma(app, byDrags(app));
  assert.equal(await app.run(() => window.realDrop), true);
  await app.see(".stars");
  await app.use("restart");
  await app.change(() => app.press(action("begin")));
  await arrange(app, whole, byClicks(app));
});
