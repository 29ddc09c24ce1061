import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { action, cell } from "../support/player.js";
import { followMinesHint } from "../support/solvers.js";
import { until } from "../support/system.js";

async function dealCustom(app, { width, height, mines }, ...more) {
  await app.use("new");
  await app.press('input[value="custom"]');
  for (const [label, value] of Object.entries({ Width: width, Height: height, Mines: mines }))
    await app.type(`input[aria-label="${label}"]`, value);
  for (const selector of [...more, action("deal")]) await app.choose(selector);
}

/** A number whose flags are all set and which still has a covered neighbour. */
async function findChord(app) {
  for (;;) {
    const { mark, numbers } = await followMinesHint(app, (mark, numbers) => mark === "safe" && numbers.length === 1);
    if (mark === "safe" && numbers.length === 1) return numbers[0];
  }
}

desktopTest("Mines is finished by its hints, with a chord made in each of the three ways", async (app) => {
  await app.open("mines");
  await app.deal('input[value="intermediate"]');
  await app.read(".bar", /Intermediate · No guessing/);
  await app.change(() => app.press(cell(0)));
  for (const chord of [(at) => app.press(at), (at) => app.pressButtons(at, 2), (at) => app.pressButtons(at, 1, 3)]) {
    const number = await findChord(app);
    await app.read(".note", /The lit \d already touches all its mines/);
    await app.change(() => chord(cell(number)));
  }
  await app.deal('input[value="beginner"]');
  await app.change(() => app.press(cell(40)));
  while (!(await app.outcome())) await followMinesHint(app);
  await app.read(".note", /Field cleared!Every mine found in \d+:\d\d/);
  await app.press(action("figures"));
  await app.read(".figure-list", /3BV\d+/);
});

desktopTest("the odds name a mine, and hitting it shows the safe moves that there were", async (app) => {
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  await app.use("odds");
  await app.see('[data-odds="100"]');
  const [safe, [mine]] = [await app.cellsMatching('[data-odds="0"]'), await app.cellsMatching('[data-odds="100"]')];
  await app.press(action("flag-mode"));
  await app.change(() => app.press(cell(safe[0])));
  await app.press(action("flag-mode"));
  await app.press(cell(mine));
  await app.read(".note", /certain to be safe/);
  assert.deepEqual(await app.cellsMatching('[data-mark="safe"]'), safe);
  assert.deepEqual(await app.cellsMatching('[aria-label="Wrong flag"]'), [safe[0]]);
  await app.press(action("again"));
  await app.see(`${cell(55)}[data-mark="start"]`);
});

desktopTest("limits are stated, and a board that cannot be fair is offered plain", async (app) => {
  app.expectErrors("boardSize", "mineCount", "noFairBoard", "fairBoardSize");
  await app.open("mines");
  await dealCustom(app, { width: "10,001", height: "9", mines: "70" });
  await app.read(".toast", /2 to 10,000 cells/);
  await app.type('input[aria-label="Width"]', "9");
  await app.type('input[aria-label="Mines"]', "78");
  await app.press(action("deal"));
  await app.seeNo("dialog");
  await app.press(cell(40));
  await app.press(action("plain"));
  await app.read(".bar", /9 × 9, 78 mines · Plain/);
  await app.keys("n");
  await app.read(".bar", /9 × 9, 78 mines · No guessing/);
});

desktopTest("10,000×10,000 keeps only its view in the page, pans, zooms, and resumes in place", async (app) => {
  await app.open("mines");
  await dealCustom(app, { width: "10000", height: "10000", mines: "15 000 000" }, ".switch");
  await app.press(cell(50_005_000));
  await app.see('[aria-label="Empty"]');
  const firstCell = async () => (await app.cellsMatching(""))[0];
  const before = await firstCell();
  await app.keys("ArrowDown", ...Array(4).fill("Shift+ArrowRight"), "f");
  await app.see('[aria-label="Flag"]');
  assert.ok((await firstCell()) > before + 10);
  const [flag] = await app.cellsMatching('[aria-label="Flag"]');
  await app.keys(..."------");
  await until(async () => (await app.count("[data-cell]")) > 2000);
  assert.ok((await app.count("[data-cell]")) < 3000);
  await app.see(".minimap:not([hidden])");
  await app.relaunch();
  await app.open("mines");
  await app.see(`${cell(flag)}[aria-label="Flag"]`);
});
