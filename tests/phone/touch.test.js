import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import {
  byDrags,
  followFlyingHint,
  followMinesHint,
  slideSolution,
  solveChroma,
  solveSwap,
  tileNumbers,
} from "../support/solvers.js";
import { until } from "../support/system.js";

/** Holds a finger on a cell until the board answers, and sends the context menu that Android would. */
async function longPress(app, index) {
  const before = String(await app.labels());
  await app.touch("touchStart", await app.centreOf(cell(index)));
  await until(async () => String(await app.labels()) !== before, "the hold to act");
  await app.page.dispatchEvent(cell(index), "contextmenu");
  await app.touch("touchEnd");
}

phoneTest("Slide is finished by swipes", async (app) => {
  await app.holdShuffle();
  await app.open("slide");
  await app.press(cell(0));
  await app.seeNo(".slide--watching");
  let gap = (await tileNumbers(app)).indexOf(0);
  for (const from of slideSolution(await tileNumbers(app))) {
    await app.change(() => app.drag(cell(from), cell(gap)));
    gap = from;
  }
  await app.ends("won");
});

phoneTest("Swap, Chroma and a Five Flying challenge are finished by drags", async (app) => {
  await app.open("swap");
  await solveSwap(app, byDrags(app));
  await app.home();
  await app.open("chroma");
  await solveChroma(app, byDrags(app));
  await app.home();
  await app.open("flying");
  await app.use("challenges");
  await app.press('input[value="2"]');
  await app.press(action("challenge-12"));
  await app.read(".note", /Win in 2/);
  while (!(await app.outcome())) await followFlyingHint(app, byDrags(app));
  await app.ends("won");
});

phoneTest("Mines is finished by taps and long presses, each of which flags once", async (app) => {
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  let flags = 0;
  const flag = async (index) => {
    await longPress(app, index);
    flags++;
  };
  while (!(await app.outcome())) {
    await followMinesHint(app, undefined, { flag });
    if (!(await app.outcome())) await app.figureIs("Mines left", 13 - flags);
  }
  assert.ok(flags > 0);
  await app.ends("won");
});

phoneTest(
  "on Expert, pinch and pan open no cell, and a killed app comes back to the same board and zoom",
  async (app) => {
    await app.open("mines");
    await app.deal('input[value="expert"]');
    await app.change(() => app.press(cell(255)));
    const cellSize = () => app.run(() => document.querySelector("[data-cell]").offsetWidth);
    const [size, [first], { x, y }] = [await cellSize(), await app.cellsMatching(""), await app.centreOf(cell(255))];
    assert.ok(size >= 32);
    await app.stroke([
      { x: x + 100, y },
      { x: x - 60, y },
    ]);
    await until(async () => (await app.cellsMatching(""))[0] > first);
    await app.stroke(
      [
        { x: x - 60, y },
        { x: x - 90, y },
      ],
      [
        { x: x + 60, y },
        { x: x + 90, y },
      ],
    );
    await until(async () => (await cellSize()) > 1.4 * size);
    const zoomed = await cellSize();
    await until(async () => (await app.call("startup")).settings.minesZoom);
    assert.deepEqual(
      [(await app.statusOf("mines")).moves, await app.figure("Mines left"), await app.run(() => visualViewport.scale)],
      [1, "99", 1],
    );
    await app.relaunch();
    await app.see(`${cell(255)}[aria-label="Empty"]`);
    assert.equal(await cellSize(), zoomed);
  },
);

phoneTest(
  "back closes a dialog, then leaves the screen; a reload keeps the board; the background stops the clock",
  async (app) => {
    await app.open("swap");
    await app.change(() => app.drag(cell(0), cell(1)));
    const board = await app.labels();
    await app.use("new");
    await app.see("dialog");
    await app.page.reload();
    await app.watchErrors();
    await app.see("[data-cell][aria-label]");
    assert.deepEqual(await app.labels(), board);

    for (const hidden of [true, false]) {
      await app.run(
        (hidden) =>
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true }).dispatchEvent(
            new Event("visibilitychange"),
          ),
        hidden,
      );
      await until(async () => (await app.clockRuns("swap")) !== hidden);
    }

    await app.use("new");
    await app.see("dialog");
    await app.page.goBack();
    await app.seeNo("dialog");
    assert.deepEqual(await app.labels(), board);
    await app.page.goBack();
    await app.see("[data-game]");
  },
);
