import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { askOn, dealOn, gameOn, playOn } from "../support/rust.js";
import { until } from "../support/system.js";

const MINES = { game: "mines", slot: "main" };
const MOUSE = { width: 1100, height: 760, isMobile: false, hasTouch: false, deviceScaleFactor: 1 };
const oddsOf = async (app, seat = MINES) => (await askOn(app.bridge, seat, "odds")).odds;
const withOdds = async (app, chance, seat) => (await oddsOf(app, seat)).find(([, odds]) => odds === chance)[0];

async function begin(app, options = {}, first = 55) {
  await dealOn(app, MINES, options);
  await app.open("mines");
  await app.change(() => app.press(cell(first)));
}

/** Today's boards would differ from day to day, and change at midnight. */
const openPastDay = (app) => app.run(async () => (await import("/shell/router.js")).navigate("daily/20000"));

phoneTest(
  "a held button presses cells, the cell under its release opens, and a wasted click is counted",
  async (app) => {
    await begin(app);
    await app.read(".note", /Right-click to set a flag\.$/);
    const [safe, mine] = [await withOdds(app, 0), await withOdds(app, 1)];
    const [from, to] = [await app.centreOf(cell(mine)), await app.centreOf(cell(safe))];
    await app.press(cell(55));
    await app.page.mouse.move(from.x, from.y);
    await app.page.mouse.down();
    assert.deepEqual(await app.cellsMatching("[data-pressed]"), [mine]);
    await app.page.mouse.move(to.x, to.y);
    assert.deepEqual(await app.cellsMatching("[data-pressed]"), [safe]);
    await app.change(() => app.page.mouse.up());
    assert.equal(await app.outcome(), null);

    await app.press(cell(mine));
    await app.ends("lost");
    await app.read(".note", /certain to be safe/);
    await app.press(action("figures"));
    await app.read(".figure-list", /Time\d:\d\d\.\d\d.*Opens3Flags0No flagsChords11 wasted3BV\d+\/\d+ZiNi\d+/);
    await app.press(action("review"));
    await app.read(".note", /You guessed once/);
    while (!(await app.count('[data-mark="guess"]'))) await app.change(() => app.press(action("next-moment")));
    assert.deepEqual(await app.cellsMatching('[data-mark="guess"]'), [mine]);
    await app.see('[data-mark="safe"]');
  },
  MOUSE,
);

phoneTest("the course goes from flagging one mine to counting, and a guess is wrong even when lucky", async (app) => {
  const seat = { game: "mines", slot: "practice" };
  await app.open("mines");
  await app.use("learn");
  await app.press(action("lesson-full"));
  await app.read(".note", /Hold a cell to flag it/);
  await app.use("flag-mode");
  const flagged = await app.cellsMatching('[data-face="F"]');
  await app.press(cell((await oddsOf(app, seat)).find(([at, odds]) => odds === 1 && !flagged.includes(at))[0]));
  for (let lesson = 2; lesson <= 7; lesson++) {
    await app.ends("won");
    await app.press(action("next"));
    await app.read(".bar", new RegExp(`Lesson ${lesson} of 7`));
    await app.press(cell(await withOdds(app, 0, seat)));
  }
  await app.ends("won");
  await app.use("learn");
  await app.see(".course");
  assert.equal(await app.count(".course .icon"), 7);
  await app.press(action("drill-oneTwoOne"));
  await app.read(".bar", /Drill · 1-2-1/);
  const uncertain = async () => (await oddsOf(app, seat)).find(([, odds]) => odds > 0 && odds < 1);
  while (!(await uncertain())) {
    await app.use("learn");
    await app.change(() => app.press(action("drill-oneTwoOne")));
  }
  await app.press(cell((await uncertain())[0]));
  await app.read(".note", /Not quite/);
  assert.equal(await app.count('[data-mark="number"]'), 3);
});

phoneTest("flag mode lasts through New and a restart, and a width of 10,5 is 10", async (app) => {
  await app.open("mines");
  await app.use("flag-mode");
  await app.use("new");
  await app.press('input[value="custom"]');
  await app.type('input[aria-label="Width"]', "10,5");
  await app.choose('input[value="hard"]');
  await app.press(action("deal"));
  await app.read(".bar", /Classic · Hard logic/);
  await app.relaunch();
  await app.see(`${action("flag-mode")}[aria-pressed="true"]`);
});

phoneTest(
  "on a huge board the map leads back to the play, Undo shows its cell, and a hint goes with its cells",
  async (app) => {
    const middle = 1000 * 2000 + 1000;
    await begin(app, { width: 2000, height: 2000, mines: 500_000, fair: false }, middle);
    await app.press(action("hint"));
    await app.see("[data-mark]");
    await app.see(".minimap__visited > *");
    const map = await app.run(() => document.querySelector(".minimap").getBoundingClientRect().toJSON());
    await app.page.touchscreen.tap(map.left + 8, map.top + 8);
    await app.seeNo(cell(middle));
    await until(async () => !/lit/.test(await app.text(".note")), "the hint's sentence to go");
    const dot = await app.centreOf(".minimap");
    await app.page.touchscreen.tap(dot.x + 5, dot.y - 4);
    await app.see(cell(middle));

    await app.keys("ArrowDown", ...Array(5).fill("Shift+ArrowRight"), "f");
    await app.see('[data-face="F"]');
    const [flag] = await app.cellsMatching('[data-face="F"]');
    await app.keys(...Array(5).fill("Shift+ArrowUp"));
    await app.seeNo(cell(flag));
    await app.press(action("undo"));
    await app.centreOf(`${cell(flag)}[data-face="?"]`);
  },
);

phoneTest("the Expert daily has a result to copy, and leaves the five and their streak alone", async (app) => {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPastDay(app);
  await app.press(action("expert-daily"));
  await app.see('[data-mark="start"]');
  await app.change(() => app.press('[data-mark="start"]'));
  const day = Number((await app.run(() => location.hash)).split("/").at(-1));
  const seat = { game: "mines", slot: { extra: day } };
  for (let outcome = null; !outcome; ) {
    const { best } = await askOn(app.bridge, seat, "odds");
    ({ outcome } = (await playOn(app.bridge, seat, { open: best[0] })).status);
  }
  await app.press(action("back"));
  await app.read(action("expert-daily"), /Won/);
  assert.deepEqual(await app.call("daily_progress", { today: day }), { solved: [], streak: 0 });
  await app.press(action("expert-daily"));
  await app.press(action("copy"));
  await app.see(".toast");
  assert.match(
    await app.run(() => navigator.clipboard.readText()),
    /Expert daily.*\nWon \d:\d\d\.\d\d · 3BV (\d+)\/\1 .*With help/,
  );
  await app.press(action("back"));
  await app.see(".calendar");
  await app.home();
  await app.press(action("records"));
  await app.read(".overview", /Expert · No guessing/);
});

phoneTest("a dropped .mbf file is played, and a bad one is explained", async (app) => {
  const [good, bad] = ["good.MBF", "bad.mbf"].map((name) => join(app.folder, name));
  writeFileSync(good, Buffer.from([5, 4, 0, 1, 4, 3]));
  writeFileSync(bad, Buffer.from([5, 4, 0, 1, 5, 3]));
  await app.dropFile(bad);
  await app.read("dialog", /a mine is off the board/);
  await app.press(action("close"));
  await app.seeNo("dialog");
  await app.dropFile(good);
  await app.press(action("play-received"));
  await app.press('[data-mark="start"]');
  await app.ends("won");
  assert.deepEqual(await app.cellsMatching('[data-face="F"]'), [19]);
});

phoneTest("the Expert daily's row keeps its first ending, as the records do", async (app) => {
  await openPastDay(app);
  await app.press(action("expert-daily"));
  await app.see('[data-mark="start"]');
  const seat = { game: "mines", slot: { extra: Number(app.page.url().split("/").at(-1)) } };
  await app.change(() => app.press('[data-mark="start"]'));
  await playOn(app.bridge, seat, { open: await withOdds(app, 1, seat) });
  await app.call("undo", { game: await gameOn(app, seat) });
  for (let outcome = null; !outcome; ) {
    const { best } = await askOn(app.bridge, seat, "odds");
    ({ outcome } = (await playOn(app.bridge, seat, { open: best[0] })).status);
  }
  assert.equal((await app.call("open_game", { seat })).status.outcome, "won");
  await app.press(action("back"));
  await app.read(action("expert-daily"), /Lost/);
});

phoneTest(
  "on a board that scrolls, a short drag from a number opens nothing",
  async (app) => {
    await begin(app, { width: 100, height: 100, mines: 1500, fair: false }, 5050);
    const findPair = () => {
      const isInView = (element) => {
        const { x, y, width } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + width / 2));
      };
      const cells = [...document.querySelectorAll("[data-cell]")].filter(isInView);
      const faces = new Map(cells.map(({ dataset }) => [Number(dataset.cell), dataset.face]));
      return [...faces.keys()].find((at) => /\d/.test(faces.get(at)) && faces.get(at + 1) === "?");
    };
    const number = await until(() => app.run(findPair), "a number beside a covered cell");
    const [from, to] = [await app.centreOf(cell(number)), await app.centreOf(cell(number + 1))];
    await app.page.mouse.move(from.x, from.y);
    await app.page.mouse.down();
    await app.page.mouse.move(to.x, to.y, { steps: 4 });
    await app.page.mouse.up();
    await app.page.mouse.click(to.x, to.y, { button: "right" });
    await app.see(`${cell(number + 1)}[data-face="F"]`);
  },
  MOUSE,
);

phoneTest(
  "a click that is undone still counts in the figures",
  async (app) => {
    await begin(app);
    const [safe, mine] = [await withOdds(app, 0), await withOdds(app, 1)];
    const { x, y } = await app.centreOf(cell(safe));
    await app.change(() => app.page.mouse.click(x, y, { button: "right" }));
    await app.change(() => app.press(action("undo")));
    await app.press(cell(mine));
    await app.ends("lost");
    assert.equal((await app.call("open_game", { seat: MINES })).view.play.wasted.flags, 1);
  },
  MOUSE,
);

phoneTest("the key for the odds does nothing in a lesson, which has no such button", async (app) => {
  await app.open("mines");
  await app.use("learn");
  await app.press(action("lesson-full"));
  await app.see('[data-mark="number"]');
  const marks = await app.attributes("[data-mark]", "data-mark");
  await app.keys("o");
  await app.settle();
  assert.deepEqual(await app.attributes("[data-mark]", "data-mark"), marks);
});
