import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  boxOf,
  carry,
  dropHome,
  hold,
  homeOf,
  isInPlace,
  jigsawOf,
  middleOf,
  openJigsaw,
  pieceOf,
  skipAhead,
  tableAtRest,
} from "../support/jigsaw.js";
import { phoneTest, QUICK } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { onPicture } from "../support/rust.js";
import { PICTURES, until } from "../support/system.js";

const WIDE = { width: 1100, height: 760, isMobile: false, hasTouch: false, deviceScaleFactor: 1 };

const inStrip = async (app) => (await app.attributes("[data-slot]", "data-slot")).map(Number);

/** Adds a photo that is cropped to this size, and gives its id. */
async function addPhoto(app, width, height) {
  const bytes = readFileSync(join(PICTURES, "otter.jpg"));
  const file = { name: "otter.jpg", size: bytes.length, base64: bytes.toString("base64") };
  const [id] = (await app.bridge.call("import_sent", { file })).added;
  await app.bridge.call("crop_photo", { id, crop: { turns: 0, x: 0, y: 0, width, height } });
  return id;
}

async function sortBy(app, way) {
  await app.use("sort");
  await app.press(action(way));
  await app.seeNo("dialog");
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
  await app.run(() => {
    const noteCover = () => {
      window.wasCoveredAtOnce ??= document.querySelector(".reveal") !== null;
    };
    new MutationObserver(noteCover).observe(document.querySelector(".frame"), { attributeFilter: ["data-outcome"] });
  });
  await app.page.touchscreen.tap(x, y);
  await app.ends("won");
  assert.ok(await app.run(() => window.wasCoveredAtOnce), "no button is offered just before the reveal covers it");
  await until(
    async () => (await app.count(".reveal__picture")) && (await boxOf(app, ".reveal__picture")).width === 390,
    "the reveal",
  );
  await app.page.touchscreen.tap(x, y);
  await app.press(action("time-lapse"));
  await app.see(`${cell(0)}:not([data-movable])`);
  await app.seeNo(cell(11));
  await app.see(`${cell(11)}:not([data-movable])`);
  assert.equal((await jigsawOf(app)).status.played, 12);

  await app.home();
  await app.press(action("records"));
  await app.read(".overview", /Jigsaw12 pieces/);
  assert.doesNotMatch(await app.text(".overview"), /moves/);
  await app.press(action("replay"));
  await app.see(action("resume"));
  await app.settle();
  await app.run(() => {
    const figure = document.querySelector(".figures__value");
    window.joined = [];
    const note = () => window.joined.push(figure.textContent);
    new MutationObserver(note).observe(figure, { subtree: true, characterData: true });
  });
  await app.press(action("resume"));
  await until(() => app.run(() => window.joined.includes("3 of 12")), "the replay to join three");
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
  await app.figureIs("Joined", "1 of 12");
  await app.stroke([await homeOf(app, pattern, columns + 1), await homeOf(app, pattern, 1)]);
  await isInPlace(app, 0);
  await app.press(action("undo"));
  await app.figureIs("Joined", "1 of 12");
  await app.press(action("undo"));
  await app.see('[data-slot="1"]');
  await app.home();
  await app.read(".continue", /0 of 12/);
});

phoneTest("a hint brings two pieces that fit to the front, and Edges hides the inner ones", async (app) => {
  const { columns, rows } = await openJigsaw(app, { pieces: 100 });
  await app.press(action("hint"));
  await app.see('[data-mark="hint"]');
  const pair = await app.cellsMatching('[data-mark="hint"]');
  assert.ok([1, columns].includes(Math.abs(pair[0] - pair[1])));
  assert.deepEqual((await app.cellsMatching("")).slice(0, 2), pair);
  await sortBy(app, "edges");
  assert.equal(await app.count("[data-cell]"), 2 * (columns + rows) - 4);
});

phoneTest("a tray keeps pieces across a restart, and sorting orders the strip by colour", async (app) => {
  const pattern = await openJigsaw(app, { pieces: 50 });
  await app.use("table");
  await app.press('[data-setting="jigsawTrays"] input');
  await app.press(action("close"));
  await app.change(() => sortBy(app, "colours"));
  const colours = (await app.labels()).map((label) => label.split(", ")[1]);
  assert.equal(colours.filter((colour, index) => colour !== colours[index - 1]).length, new Set(colours).size);

  const inner = 9;
  await app.stroke([await middleOf(app, inner), await app.centreOf(action("tray-2"))]);
  await app.seeNo(cell(inner));
  await sortBy(app, "edges");
  await app.press(action("tray-2"));
  await until(async () => (await app.call("startup")).settings.jigsawViews[0].tray === 2, "the tray to be kept");
  await app.relaunch();
  await app.see("[data-slot]");
  assert.deepEqual(await inStrip(app), [inner], "Edges hides nothing in a tray");
  assert.deepEqual((await pieceOf(app, inner)).place, { tray: 2 });

  await carry(app, inner, await homeOf(app, pattern, 30));
  await app.see(`.jigsaw__table ${cell(inner)}`);
  await app.press(action("tray-2"));
  const edges = 2 * (pattern.columns + pattern.rows) - 4;
  await until(async () => (await inStrip(app)).length === edges, "the edge pieces");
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

  const edge = await hold(app, 0, { x: table.right - 4, y });
  await until(async () => (await boxOf(app, ".jigsaw__frame")).left < zoomed.left - 100, "the table to scroll");
  await app.touch("touchStart", edge, { x: 100, y });
  await app.touch("touchEnd");
  await app.seeNo(".jigsaw__hand");
  assert.equal((await jigsawOf(app)).status.played, 0);
});

phoneTest("the library offers a picture only the counts that it has pixels for", async (app) => {
  const id = await addPhoto(app, 480, 360);
  await app.press(action("library"));
  await app.press(`[data-picture="${id}"]`);
  await app.press(action("play-jigsaw"));
  await app.see('input[value="100"]');
  assert.deepEqual(await app.attributes(".field--numbers input", "value"), ["6", "12", "24", "50", "100"]);
  await app.press('input[value="50"]');
  await app.press(action("deal"));
  await app.see("[data-cell][aria-label]");
  assert.equal((await jigsawOf(app)).setup.artwork.picture, id);
});

phoneTest("a piece over the table lands there, though the finger is over the strip or a tray", async (app) => {
  const id = await addPhoto(app, 400, 900);
  const pattern = await openJigsaw(app, { pieces: 50 }, onPicture(id));
  const last = pattern.columns * pattern.rows - 1;
  const finger = await hold(app, last, await homeOf(app, pattern, last));
  const { bottom } = await boxOf(app, ".jigsaw__table");
  assert.ok(finger.y > bottom, String([finger.y, bottom]));
  await app.touch("touchEnd");
  await isInPlace(app, last);
});

phoneTest("a finger along the strip scrolls it, and one that leaves it at any angle takes the piece", async (app) => {
  await openJigsaw(app, { pieces: 100 });
  const [first] = await inStrip(app);
  const from = await middleOf(app, first);
  await app.stroke([
    { ...from, x: 300 },
    { x: 100, y: from.y + 5 },
  ]);
  assert.equal(await app.run(() => document.querySelector(".jigsaw__scroller").scrollLeft), 200);
  assert.equal((await jigsawOf(app)).status.played, 0);

  await app.stroke([await middleOf(app, first), { x: from.x + 310, y: from.y - 100 }]);
  await app.see(`.jigsaw__table ${cell(first)}`);
});

for (const [width, height, onward] of [
  [390, 844, "ArrowRight"],
  [844, 390, "ArrowDown"],
]) {
  phoneTest(
    `at ${width}×${height} a long strip holds only the pieces near its view, and touch and keys reach the rest`,
    async (app) => {
      const pattern = await openJigsaw(app, { pieces: 500 });
      const atFirst = await inStrip(app);
      assert.ok(atFirst.length < 50, `${atFirst.length} places`);

      const focused = async () => (await app.cellsMatching(":focus"))[0];
      const visited = new Set();
      for (let step = 0; step < 30; step++) {
        await app.keys(onward);
        visited.add(await focused());
      }
      assert.equal(visited.size, 30);
      const cursor = await focused();
      await app.see(`[data-slot="${cursor}"] canvas`);

      // The cursor keeps the focus while the strip is scrolled to its end, and a key brings it back.
      const last = atFirst.at(-1);
      await middleOf(app, last);
      await app.see(`[data-slot="${last}"] canvas`);
      assert.equal(await focused(), cursor);
      await app.keys("PageUp", "PageDown");
      assert.equal(await focused(), cursor);
      await app.see(`[data-slot="${cursor}"] canvas`);

      await app.press(action("hint"));
      await app.see('[data-slot]:has(canvas) [data-mark="hint"]');
      const [hinted] = await app.cellsMatching('[data-mark="hint"]');
      await carry(app, last, await homeOf(app, pattern, last));
      await isInPlace(app, last);
      await middleOf(app, hinted);
      assert.equal(await app.count("[data-mark]"), 0, "a mark ends while its piece is out of view");
    },
    { ...QUICK, width, height },
  );
}

phoneTest("the handle pulls up a drawer, whose filters each open as many pieces as they say", async (app) => {
  const pattern = await openJigsaw(app, { pieces: 100 });
  const [handle, strip] = [await app.centreOf(action("drawer")), await boxOf(app, ".jigsaw__scroller")];
  await app.stroke([handle, { ...handle, y: handle.y - 80 }]);
  await app.see(`${action("drawer")}[aria-expanded="true"]`);
  assert.ok((await boxOf(app, ".jigsaw__scroller")).height > 1.5 * strip.height);
  const filters = await app.attributes(".jigsaw__chips--kinds button", "data-action");
  assert.ok(filters.length > 3);
  for (const filter of filters) {
    await app.press(action(filter));
    await app.see(`${action(filter)}[aria-pressed="true"]`);
    assert.equal((await inStrip(app)).length, Number(await app.text(`${action(filter)} .jigsaw__count`)), filter);
  }
  // When the last of a colour is placed, the other pieces come back.
  for (const piece of await inStrip(app)) await carry(app, piece, await homeOf(app, pattern, piece));
  await app.see(`${action("filter-all")}[aria-pressed="true"]`);

  const slot = await boxOf(app, "[data-slot]");
  await app.keys("Control+=", "Control+=");
  await until(async () => (await boxOf(app, "[data-slot]")).width > 1.25 * slot.width, "the pieces to grow");
});

phoneTest(
  "a fitted view and a heap of pieces are the same after a restart",
  async (app) => {
    const pattern = await openJigsaw(app, { pieces: 24 });
    const heap = await homeOf(app, pattern, 12);
    const drag = async (piece, to) => {
      const from = await middleOf(app, piece);
      await app.page.mouse.move(from.x, from.y);
      await app.page.mouse.down();
      await app.page.mouse.move(to.x, to.y, { steps: 2 });
      await app.page.mouse.up();
      await app.seeNo(".jigsaw__hand");
    };
    // With the pieces on one side gone, a new fit would differ.
    const frame = await boxOf(app, "[data-frame]");
    for (const piece of [20, 0, 9]) await drag(piece, heap);
    for (const piece of await app.cellsMatching("[data-movable]")) {
      const isRight = (await boxOf(app, cell(piece))).left > frame.right && ![11, 12, 13, 7, 17].includes(piece);
      if (isRight) await drag(piece, await homeOf(app, pattern, piece));
    }
    await until(async () => (await app.call("startup")).settings.jigsawViews?.length, "the view to be kept");
    await app.relaunch();
    await app.open("jigsaw");
    await tableAtRest(app);
    assert.deepEqual(await boxOf(app, "[data-frame]"), frame);
    const fromTop = ({ x, y }) => document.elementsFromPoint(x, y).flatMap(({ dataset }) => dataset.cell ?? []);
    assert.deepEqual(await app.run(fromTop, heap), ["9", "0", "20"]);
  },
  WIDE,
);

phoneTest(
  "a click that turns a piece leaves nothing picked, and a long press picks one",
  async (app) => {
    const pattern = await openJigsaw(app, { pieces: 12, rotates: true });
    const { at } = await pieceOf(app, 0);
    const free = await homeOf(app, pattern, 5);
    await app.change(() => app.press(cell(0)));
    await app.page.mouse.click(free.x, free.y);
    await app.change(() => app.press(cell(1)));
    assert.deepEqual((await pieceOf(app, 0)).at, at);

    const { x, y } = await middleOf(app, 0);
    await app.page.mouse.click(x, y, { delay: 500 });
    await app.change(() => app.page.mouse.click(free.x, free.y));
    assert.notDeepEqual((await pieceOf(app, 0)).at, at);
  },
  WIDE,
);

phoneTest(
  "on an upright tablet the frame is large, and the box covers no piece and can be moved, resized and put away",
  async (app) => {
    await openJigsaw(app, { pieces: 100 }, onPicture(await addPhoto(app, 800, 600)));
    const { width } = await boxOf(app, "[data-frame]");
    assert.ok(width > 370, `${width} px`);
    const lid = await boxOf(app, ".jigsaw__lid");
    const isUnder = (lid) =>
      [...document.querySelectorAll("[data-cell]")]
        .map((cell) => cell.getBoundingClientRect())
        .some((box) => box.left < lid.right && box.top < lid.bottom);
    assert.equal(await app.run(isUnder, lid), false);

    await app.stroke([
      { x: lid.right, y: lid.bottom },
      { x: lid.right + 60, y: lid.bottom + 60 },
    ]);
    const middle = await app.centreOf(".jigsaw__lid");
    await app.stroke([middle, { ...middle, x: middle.x + 300 }]);
    const placed = await boxOf(app, ".jigsaw__lid");
    assert.ok(Math.abs(placed.left - lid.left - 300) < 2 && placed.width > lid.width + 50);
    await app.home();
    await app.open("jigsaw");
    assert.deepEqual(await boxOf(app, ".jigsaw__lid"), placed);
    await app.press(".jigsaw__lid-picture");
    await app.press(action("lid-away"));
    await app.see(".jigsaw__lid[hidden]");
  },
  { width: 820, height: 1180 },
);

phoneTest(
  "at any zoom, joined pieces show a seam and no gap, and nothing that is drawn outgrows the window",
  async (app) => {
    const pattern = await openJigsaw(app, { pieces: 500, picture: "numbers" }, null);
    await skipAhead(
      app,
      Array.from({ length: 6 * pattern.columns }, (_, piece) => dropHome(pattern, piece)),
    );
    const inner = 2 * pattern.columns + 10;
    const pivot = await homeOf(app, pattern, inner);
    await app.page.mouse.move(pivot.x, pivot.y);
    const look = (selector) => {
      const canvas = document.querySelector(".jigsaw__canvas");
      const [whole, box] = [canvas, document.querySelector(selector)].map((element) => element.getBoundingClientRect());
      const middleRow = box.top + box.height / 2 - whole.top;
      const { data } = canvas.getContext("2d").getImageData(box.left - whole.left, middleRow, 1.4 * box.width, 1);
      const channel = (offset) => [...data].filter((_, at) => at % 4 === offset);
      const isDrawn = (element) => element.matches("canvas") || getComputedStyle(element).backgroundImage !== "none";
      const drawn = [...document.querySelectorAll(".jigsaw *")].filter(isDrawn);
      return {
        leastOpacity: Math.min(...channel(3)),
        contrast: Math.max(...channel(1)) - Math.min(...channel(1)),
        widest: Math.max(...drawn.map((element) => Math.max(element.offsetWidth, element.width ?? 0))),
      };
    };
    for (let step = 0; step < 6; step++) {
      const { width } = await boxOf(app, "[data-frame]");
      for (let notch = 0; notch < 2; notch++) await app.page.mouse.wheel(0, -100);
      await until(async () => (await boxOf(app, "[data-frame]")).width > 1.4 * width, "the zoom");
      await tableAtRest(app);
      const { leastOpacity, contrast, widest } = await app.run(look, cell(inner));
      assert.ok(
        leastOpacity === 255 && contrast > 15 && widest <= WIDE.width,
        String([step, leastOpacity, contrast, widest]),
      );
    }
  },
  WIDE,
);

phoneTest(
  "a zoom is sharp from a few details of a large photo, which are let go afterwards",
  async (app) => {
    // Lines that only the sharp copy has the pixels for.
    const paintStripes = () => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 4032, height: 3024 });
      const context = canvas.getContext("2d");
      context.fillStyle = "#eee";
      for (let x = 0; x < canvas.width; x += 2) context.fillRect(x, 0, 1, canvas.height);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    };
    const base64 = await app.run(paintStripes);
    const file = { name: "stripes.jpg", size: Buffer.from(base64, "base64").length, base64 };
    const [photo] = (await app.bridge.call("import_sent", { file })).added;
    const asked = [];
    app.page.on("request", (request) => asked.push(request.url()));
    await app.run(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      window.canvases = new Set();
      HTMLCanvasElement.prototype.getContext = function (...args) {
        window.canvases.add(this);
        return getContext.apply(this, args);
      };
    });
    const heldDetails = () => app.run(() => [...window.canvases].filter(({ width }) => width === 272).length);
    const pattern = await openJigsaw(app, { pieces: 200 }, onPicture(photo));
    const { columns, rows } = pattern;
    await skipAhead(
      app,
      Array.from({ length: columns * (rows - 1) }, (_, piece) => dropHome(pattern, piece)),
    );
    const lightShare = () => {
      const canvas = document.querySelector(".jigsaw__canvas");
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1);
      const greens = data.filter((_, at) => at % 4 === 1);
      return greens.filter((green) => green > 180).length / greens.length;
    };
    for (const piece of [2 * columns + 3, 3 * columns - 4, (rows - 4) * columns + 3, (rows - 3) * columns - 4]) {
      const pivot = await homeOf(app, pattern, piece);
      await app.page.mouse.move(pivot.x, pivot.y);
      for (let notch = 0; notch < 12; notch++) await app.page.mouse.wheel(0, -100);
      await until(async () => (await boxOf(app, "[data-frame]")).width > 3000, "the zoom");
      await until(async () => (await app.run(lightShare)) > 0.1, "the stripes");
      assert.ok((await heldDetails()) < 40, "of the 192, only those in view");
      await app.keys("f");
      await until(async () => (await boxOf(app, "[data-frame]")).width < WIDE.width, "the whole table");
      await until(async () => (await heldDetails()) === 0, "the details to be let go");
    }
    assert.ok(!asked.some((url) => url.endsWith("_4032")), "the sharp copy is never fetched whole");
  },
  WIDE,
);
