import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { dealOn } from "../support/rust.js";
import { byClicks, byDrags, CHROMA, dealTiling, solveChroma, TILINGS } from "../support/solvers.js";
import { until } from "../support/system.js";

const smallPhoneTest = (name, body) =>
  phoneTest(name, body, { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, reducedMotion: "reduce" });
const gameOf = (app) => app.call("open_game", { seat: CHROMA });

function narrowest(outline) {
  const widthFrom = ([x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length];
    const heights = outline.map((point) => (nextX - x) * point[1] - (nextY - y) * point[0]);
    return (Math.max(...heights) - Math.min(...heights)) / Math.hypot(nextX - x, nextY - y);
  };
  return Math.min(...outline.map(widthFrom));
}

smallPhoneTest("every tiling is finished by touch, and its largest board has tiles of 28 px", async (app) => {
  for (const tiling of TILINGS) {
    const { outlines } = await dealTiling(app, { tiling, width: 10, height: 12 });
    const unit = await app.run(() => document.querySelector(".board").style.getPropertyValue("--cell-width"));
    const least = Math.min(...outlines.map(narrowest)) * Number.parseFloat(unit);
    assert.ok(least >= 28, `${tiling}: ${least} px`);
    await app.home();
    await dealTiling(app, { tiling });
    await solveChroma(app, byDrags(app));
    await app.home();
  }
});

smallPhoneTest("a press lands on the shape, and a tile is offered only places of its own kind", async (app) => {
  const { kinds, anchors } = await dealTiling(app, { tiling: "triangle", pattern: "corners" });
  await app.change(() => app.press(action("begin")));
  const underCornerOfBox = await app.run(() => {
    const { left, top } = document.querySelector('[data-cell="2"]').getBoundingClientRect();
    return document.elementFromPoint(left + 8, top + 8).dataset.cell;
  });
  assert.equal(underCornerOfBox, "1");
  await app.press(cell(1));
  await app.see(`${cell(1)}[aria-selected="true"]`);
  const own = kinds.flatMap((kind, at) => (kind === kinds[1] && at !== 1 && !anchors.includes(at) ? at : []));
  assert.deepEqual(await app.cellsMatching("[data-offered]"), own);
  await app.press(cell(2));
  await app.see(`${cell(2)}[aria-selected="true"]`);
  assert.equal((await gameOf(app)).status.moves, 0);
});

smallPhoneTest("a chapter's last board skips ahead, and hangs in the gallery", async (app) => {
  await app.open("chroma");
  await app.press(action("journey"));
  await app.see(`${action("round-7")}:disabled`);
  await app.press(action("round-8"));
  await app.read(".bar", /Round 8/);
  const { colours } = (await gameOf(app)).setup;
  await solveChroma(app, byClicks(app));
  await app.see(action("wallpaper"));
  await app.press(action("next"));
  await app.read(".bar", /Round 9 · Honeycomb/);
  await app.press(action("journey"));
  await app.see(`${action("round-8")} polygon`);
  const hung = await app.attributes(`${action("round-8")} polygon`, "style");
  assert.deepEqual(
    hung.map((style) => style.match(/#\w+/)[0]),
    colours,
  );
  await app.see(`${action("round-7")}:enabled`);
});

smallPhoneTest("a choice of vision outlasts its sheet, and offers to deal the round again", async (app) => {
  await dealOn(app, CHROMA, {}, { round: 40 });
  await app.open("chroma");
  await app.use("preferences");
  await app.press('input[value="deutan"]');
  await app.press(action("close"));
  await app.change(() => app.press(action("redeal")));
  await app.seeNo(action("redeal"));
  const { round, unfairTo } = (await gameOf(app)).setup;
  assert.deepEqual([round, unfairTo.includes("deutan")], [40, false]);
  await app.relaunch();
  await app.see("[data-cell]");
  await app.use("preferences");
  await app.see('input[value="deutan"]:checked');
});

smallPhoneTest("the sorting test suggests the deficiency whose row was left unsorted", async (app) => {
  await app.open("chroma");
  await app.use("preferences");
  await app.press(action("test-vision"));
  for (const row of [1, 2])
    for (const place of [2, 3, 3, 6, 4, 5, 5, 6])
      await app.press(`.sorting__row:nth-child(${row}) :nth-child(${place})`);
  await app.press(action("judge-vision"));
  await app.seeNo(".sorting");
  await app.see('input[value="tritan"]:checked');
});

smallPhoneTest("the surround and the figures follow their settings", async (app) => {
  await app.open("chroma");
  await app.use("preferences");
  await app.press('input[value="black"]');
  await app.press('[data-setting="chromaHidesFigures"]');
  await until(async () => (await app.call("startup")).settings.chromaHidesFigures, "the setting to be kept");
  await app.relaunch();
  await app.see("[data-cell]");
  const look = () => [
    getComputedStyle(document.body).backgroundColor,
    getComputedStyle(document.querySelector(".figures")).visibility,
  ];
  assert.deepEqual(await app.run(look), ["rgb(0, 0, 0)", "hidden"]);
});

/** Begins the round on the board, and makes one exchange. Gives the board as it then is. */
async function beginRound(app) {
  await app.change(() => app.press(action("begin")));
  const [from, to] = await app.cellsMatching("[data-movable]");
  await app.change(() => byClicks(app)(from, to));
  return app.labels();
}

smallPhoneTest("a choice of vision outlasts the Undo of a deal", async (app) => {
  await app.open("chroma");
  await beginRound(app);
  await app.deal();
  await app.use("preferences");
  await app.press('input[value="tritan"]');
  await app.press(action("close"));
  await app.seeNo("dialog");
  await app.change(() => app.use("undo"));
  await app.use("preferences");
  await app.see('input[value="tritan"]:checked');
});

smallPhoneTest("the map resumes a half-done round, from the shelf and from its seat", async (app) => {
  await app.open("chroma");
  const halfDone = await beginRound(app);
  await app.use("journey");
  await app.press(action("round-8"));
  await app.read(".bar", /Round 8/);
  const resume = async () => {
    await app.press(action("journey"));
    await app.press(action("round-1"));
    await app.read(".bar", /Round 1/);
    await app.figureIs("Moves", 1);
    assert.deepEqual(await app.labels(), halfDone);
  };
  await resume();
  await app.run(async () => (await import("/shell/router.js")).navigate("play/chroma/daily/20000"));
  await resume();
});

smallPhoneTest("a solved board is saved as a wallpaper", async (app) => {
  await dealTiling(app, { tiling: "hexagon" });
  await solveChroma(app);
  await app.press(action("wallpaper"));
  await app.read(".toast", /saved/);
  const saved = join(app.bridge.dialogs, "saved");
  const png = readFileSync(join(saved, readdirSync(saved)[0]));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 720, 1280]);
});
