import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boxOf, homeOf, isInPlace, jigsawOf, middleOf, openJigsaw, pieceOf } from "../support/jigsaw.js";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { PICTURES, until } from "../support/system.js";

const WIDE = { width: 1100, height: 760, isMobile: false, hasTouch: false, deviceScaleFactor: 1 };

/** Takes a piece straight up out of the strip, and holds it over a point. */
async function hold(app, piece, to) {
  const from = await middleOf(app, piece);
  await app.touch("touchStart", from);
  for (const point of [{ ...from, y: from.y - 20 }, { ...from, y: from.y - 40 }, to])
    await app.touch("touchMove", point);
  await app.see(".jigsaw__hand");
}

async function carry(app, piece, to) {
  await hold(app, piece, to);
  await app.touch("touchEnd");
  await app.seeNo(".jigsaw__hand");
}

phoneTest("a first jigsaw is one tap from home, and is finished by touch from the strip", async (app) => {
  await app.open("jigsaw");
  const { pattern } = (await jigsawOf(app)).setup;
  assert.equal(pattern.columns * pattern.rows, 12);
  assert.equal(await app.count(".jigsaw__slot"), 12);
  for (let piece = 0; piece < 11; piece++) {
    await carry(app, piece, await homeOf(app, pattern, piece));
    await isInPlace(app, piece);
  }
  await app.press(cell(11));
  const { x, y } = await homeOf(app, pattern, 11);
  await app.page.touchscreen.tap(x, y);
  await app.ends("won");
  await app.see(action("next"));
  await until(async () => (await app.count(".jigsaw__skin")) === 1, "one seamless picture");

  await app.home();
  await app.press(action("records"));
  await app.read(".overview", /Jigsaw12 pieces/);
  await app.press(action("replay"));
  await app.press(action("resume"));
  await app.figureIs("Joined", "3/12");
});

phoneTest(
  "a jigsaw whose pieces turn is finished by keyboard alone",
  async (app) => {
    const { columns, rows } = await openJigsaw(app, { pieces: 6, rotates: true });
    const focused = async () => (await app.cellsMatching(":focus"))[0];
    await app.keys("ArrowRight");
    let spot = [0, 0];
    for (let placed = 1; placed <= columns * rows; placed++) {
      await app.keys("ArrowLeft", "PageDown");
      const piece = await focused();
      while (/turned/.test((await app.attributes(cell(piece), "aria-label"))[0])) await app.change(() => app.keys("t"));
      const home = [piece % columns, Math.floor(piece / columns)];
      const arrows = (steps, back, forward) => Array(Math.abs(steps)).fill(steps < 0 ? back : forward);
      await app.keys("Enter", ...arrows(home[0] - spot[0], "ArrowLeft", "ArrowRight"));
      await app.keys(...arrows(home[1] - spot[1], "ArrowUp", "ArrowDown"), "Enter");
      await isInPlace(app, piece);
      spot = home;
    }
    await app.ends("won");
  },
  WIDE,
);

phoneTest("two pieces join away from the frame, move as one, and part again on Undo", async (app) => {
  const pattern = await openJigsaw(app, { pieces: 12 });
  const { columns } = pattern;
  await carry(app, 0, await homeOf(app, pattern, columns));
  await carry(app, 1, await homeOf(app, pattern, columns + 1));
  await app.figureIs("Joined", "1/12");
  await app.stroke([await homeOf(app, pattern, columns + 1), await homeOf(app, pattern, 1)]);
  await isInPlace(app, 0);
  await app.press(action("undo"));
  await app.figureIs("Joined", "1/12");
  await app.press(action("undo"));
  await app.see('[data-slot="1"]');
  await app.seeNo(".jigsaw__skin");
});

phoneTest("a hint brings two pieces that fit to the front, and Edges hides the inner ones", async (app) => {
  const { columns, rows } = await openJigsaw(app, { pieces: 100 });
  await app.press(action("hint"));
  await app.see('[data-mark="hint"]');
  const pair = await app.cellsMatching('[data-mark="hint"]');
  assert.ok([1, columns].includes(Math.abs(pair[0] - pair[1])));
  assert.deepEqual((await app.cellsMatching("")).slice(0, 2), pair);
  await app.use("edges");
  assert.equal(await app.count("[data-cell]"), 2 * (columns + rows) - 4);
});

phoneTest("a tray keeps pieces across a restart, and sorting orders the strip by colour", async (app) => {
  await openJigsaw(app, { pieces: 48 });
  await app.use("table");
  await app.press('[data-setting="jigsawTrays"] input');
  await app.press(action("sort"));
  await app.figureIs("Moves", 1);
  const colours = (await app.labels()).map((label) => label.split(", ")[1]);
  assert.equal(colours.filter((colour, index) => colour !== colours[index - 1]).length, new Set(colours).size);

  await carry(app, 7, await app.centreOf(action("tray-2")));
  await app.seeNo(cell(7));
  await app.relaunch();
  await app.press(action("tray-2"));
  assert.deepEqual(await app.cellsMatching(""), [7]);
  assert.deepEqual((await pieceOf(app, 7)).place, { tray: 2 });
});

phoneTest("a pinch zooms, a piece held at the edge scrolls, and a second finger puts it back", async (app) => {
  await openJigsaw(app, { pieces: 100 });
  const [fitted, table] = [await boxOf(app, ".jigsaw__frame"), await boxOf(app, ".jigsaw__table")];
  const y = table.top + table.height / 2;
  await app.stroke(
    [
      { x: 170, y },
      { x: 110, y },
    ],
    [
      { x: 220, y },
      { x: 280, y },
    ],
  );
  const zoomed = await boxOf(app, ".jigsaw__frame");
  assert.ok(zoomed.width > 3 * fitted.width);

  const edge = { x: table.right - 4, y };
  await hold(app, 0, edge);
  await until(async () => (await boxOf(app, ".jigsaw__frame")).left < zoomed.left - 100, "the table to scroll");
  await app.touch("touchStart", edge, { x: 100, y });
  await app.touch("touchEnd");
  await app.seeNo(".jigsaw__hand");
  assert.equal((await jigsawOf(app)).status.played, 0);
});

phoneTest("the library offers a picture only the counts that it has pixels for", async (app) => {
  const bytes = readFileSync(join(PICTURES, "otter.jpg"));
  const file = { name: "otter.jpg", size: bytes.length, base64: bytes.toString("base64") };
  const [id] = (await app.bridge.call("import_sent", { file })).added;
  await app.bridge.call("crop_photo", { id, crop: { turns: 0, x: 0, y: 0, width: 480, height: 360 } });
  await app.press(action("library"));
  await app.press(`[data-picture="${id}"]`);
  await app.press(action("play-jigsaw"));
  await app.see('input[value="100"]');
  assert.equal(await app.count('input[value="150"]'), 0);
  await app.press('input[value="48"]');
  await app.press(action("deal"));
  await app.see("[data-cell][aria-label]");
  assert.equal((await jigsawOf(app)).setup.artwork.picture, id);
});
