import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { askOn, dealOn } from "../support/rust.js";
import { byClicks, tileNumbers } from "../support/solvers.js";

const SLIDE = { game: "slide", slot: "main" };
const quickTest = (name, body) => phoneTest(name, body, { deviceScaleFactor: 1, reducedMotion: "reduce" });

/** Plays the shortest solution, which a copy of the board on another seat gives without making the game assisted. */
async function solveUnaided(app) {
  const seat = { game: "slide", slot: "practice" };
  const { board } = await askOn(app, SLIDE, "text");
  await dealOn(app, seat, {}, { typed: board });
  const { cells } = await askOn(app, seat, "nextMove");
  for (const at of cells) await app.change(() => app.press(cell(at)));
  await app.ends("won");
}

quickTest("a newcomer starts three moves from home, and five after a win", async (app) => {
  await app.open("slide");
  const { cells } = await askOn(app, SLIDE, "nextMove");
  assert.equal(cells.length, 3);
  for (const at of cells) await app.change(() => app.press(cell(at)));
  await app.press(action("next"));
  await app.read(".bar", /Step 2/);
  assert.equal((await askOn(app, SLIDE, "nextMove")).cells.length, 5);
});

quickTest("the tutor marks a stage, waits, shows it when asked, and leads to the course", async (app) => {
  await dealOn(app, SLIDE, {}, { typed: "4 1 3/2 0 5/7 8 6" });
  await app.open("slide");
  await app.use("teach");
  await app.read(".note", /Bring 1 home/);
  assert.deepEqual([await app.cellsMatching("[data-home-of]"), await app.text(".piece--goal")], [[0], "1"]);
  await app.figureIs("Moves", 0);
  await app.press(action("show-stage"));
  await app.read(".note", /Finish the row|short cut|Turn 5/);
  assert.equal((await tileNumbers(app))[0], 1);
  await app.use("course");
  await app.read(".note", /last two go in together/);
  while (!(await app.outcome())) {
    await app.press(action("hint"));
    await app.change(() => app.press("[data-pointed]"));
  }
  await app.press(action("next"));
  await app.read(".bar", /Lesson 2/);
});

quickTest("races give splits and averages, in which an abandoned one is the worst", async (app) => {
  await app.open("slide");
  await app.use("new");
  await app.press('input[value="0"]');
  await app.press('[title="Width: less"]');
  await app.press('[title="Height: less"]');
  await app.press('input[value="race"]');
  await app.press(action("deal"));
  await app.read(".bar", /Race/);
  for (let races = 0; races < 4; races++) {
    await solveUnaided(app);
    await app.read(".note", /tiles a second/);
    await app.keys(" ");
    await app.seeNo("[data-outcome]");
  }
  const { board } = await askOn(app, SLIDE, "text");
  const wrongWay = (await app.cellsMatching("[data-movable]")).find((at) => at !== 3);
  await app.change(() => app.press(cell(wrongWay)));
  await dealOn(app, SLIDE, {}, { typed: board });
  const race = (await app.call("standings", { game: "slide" })).find(({ summary }) => summary.averages.length > 0);
  const [, ...counted] = race.recent.map(({ elapsedMs }) => elapsedMs).sort((a, b) => a - b);
  assert.deepEqual(
    [race.unfinished, race.summary.averages[0].currentMs],
    [1, Math.floor((counted[0] + counted[1] + counted[2]) / 3)],
  );
});

quickTest("a pasted board is explained if it is unsolvable, and a pasted solution is played", async (app) => {
  const fill = (name, value) =>
    Object.assign(document.querySelector(`[name="${name}"]`), { value }).dispatchEvent(new Event("input"));
  const paste = (name, text) => app.run(fill, name, text);
  const game = () => app.call("open_game", { seat: { game: "slide", slot: "main" } });
  await app.open("slide");
  await app.keys("Shift");
  await app.change(() => app.press("[data-movable]"));
  await app.keys("p");
  await app.use("share");
  await app.press(action("as-text"));
  await app.see('[name="board"]');
  await paste("solution", "U9");
  await app.press(action("load-text"));
  await app.read("dialog:last-of-type .problem", /Move 1 does not fit/);
  const { played, assisted } = (await game()).status;
  assert.deepEqual([played, assisted], [1, false]);
  await paste("board", "1 2 3/4 5 6/8 7 0");
  await app.press(action("load-text"));
  await app.read("dialog:last-of-type .problem", /cannot be solved.*8 and 7/);
  await paste("board", "０ 1 2 / 4 5 3 / 7 8 6");
  await paste("solution", "l2 u2");
  await app.press(action("load-text"));
  await app.ends("won");
  await app.press(action("figures"));
  await app.read(".splits", /Row 1.*3.*Last two rows.*1/);
});

quickTest("Swap's tiles close the gap where they are rightly side by side", async (app) => {
  await app.open("swap");
  for (const [at, tile] of [
    [5, 1],
    [6, 2],
  ]) {
    const from = (await tileNumbers(app)).indexOf(tile);
    if (from !== at) await app.change(() => byClicks(app)(from, at));
  }
  await app.see('.piece[data-at="5"][data-joined~="right"]');
  await app.see('.piece[data-at="6"][data-joined~="left"]');
  await app.seeNo('.piece[data-at="5"][data-joined~="left"]');
});

/** From the home screen, plays a built-in picture from the library. Gives the game's setup. */
async function playFromLibrary(app, ...choices) {
  await app.press(action("library"));
  await app.press(".thumbnail");
  await app.playPicture("slide", ...choices);
  return (await app.call("open_game", { seat: SLIDE })).setup;
}

quickTest("a picture that is chosen after a race is the one that is dealt", async (app) => {
  await app.open("slide");
  await app.deal('input[value="race"]');
  await app.read(".bar", /Race/);
  await app.home();
  const { artwork, mode } = await playFromLibrary(app);
  assert.ok(artwork !== null && mode !== "race");
});

quickTest("a size that a newcomer chooses is properly shuffled", async (app) => {
  const { width, tiles, solved } = await playFromLibrary(app, 'input[value="6"]');
  const astray = tiles.filter((tile, at) => tile !== solved[at]).length;
  assert.ok(width === 6 && astray > 10, `${astray} tiles are astray`);
});

quickTest("an arrow during Peek only ends the peek, and Space on a button only presses it", async (app) => {
  await app.open("slide");
  const board = await app.labels();
  for (const arrow of ["ArrowUp", "ArrowDown"]) {
    await app.press(action("peek"));
    await app.see(".board--peeking");
    await app.keys(arrow);
    await app.seeNo(".board--peeking");
  }
  await app.settle();
  assert.deepEqual([await app.labels(), (await app.statusOf("slide")).played], [board, 0]);

  await app.deal('input[value="race"]');
  await solveUnaided(app);
  await app.page.focus(action("more"));
  await app.keys(" ");
  await app.see(".more");
  assert.equal(await app.outcome(), "won");
});

phoneTest("a peek that is left open lets go of the keys with its board", async (app) => {
  await app.open("swap");
  const keyListeners = async () => {
    const { result } = await app.devtools.send("Runtime.evaluate", { expression: "window" });
    const { listeners } = await app.devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    return listeners.filter(({ type }) => type === "keydown").length;
  };
  const before = await keyListeners();
  await app.press(action("peek"));
  await app.see(".board--peeking");
  await app.home();
  await app.open("swap");
  assert.equal(await keyListeners(), before);
});
