import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KINDS } from "../../ui/games/list.js";
import { GAMES } from "../support/games.js";
import { phoneTest } from "../support/phone.js";
import { dealOn, onPicture } from "../support/rust.js";
import { PICTURES } from "../support/system.js";

const STILL = { deviceScaleFactor: 1, reducedMotion: "reduce" };
const CROPS = { portrait: ["pika.jpg", 720, 1080], landscape: ["crab.jpg", 1080, 720] };

/** Gives the request for a picture for each name of a shape. */
async function addPhotos(app) {
  const choices = {};
  for (const [shape, [name, width, height]] of Object.entries(CROPS)) {
    const bytes = readFileSync(join(PICTURES, name));
    const file = { name, size: bytes.length, base64: bytes.toString("base64") };
    const [id] = (await app.bridge.call("import_sent", { file })).added;
    await app.bridge.call("crop_photo", { id, crop: { turns: 0, x: 0, y: 0, width, height } });
    choices[shape] = onPicture(id);
  }
  return choices;
}

async function show(app, game, options, request) {
  await dealOn(app.bridge, { game, slot: "main" }, options, request);
  await app.run(async (game) => (await import("/shell/router.js")).navigate(`play/${game}`), game);
  await app.see("[data-cell][aria-label]");
  return app.run(measure);
}

/** Runs in the page. */
async function measure() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const parts = [...document.querySelectorAll(".jigsaw, [data-cell]:not(.jigsaw *)")];
  const cells = parts.map((part) => part.getBoundingClientRect());
  const span = (start, end) => Math.max(...cells.map((box) => box[end])) - Math.min(...cells.map((box) => box[start]));
  const buttons = [...document.querySelectorAll(".frame button")].filter((button) => button.offsetParent);
  const isOutside = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  return {
    share: Math.max(span("left", "right") / innerWidth, span("top", "bottom") / innerHeight),
    cell: [cells[0].width, cells[0].height],
    outside: buttons.filter((button) => isOutside(button.getBoundingClientRect())).map((button) => button.title),
    scrolls: document.querySelector(".minimap:not([hidden])") !== null,
  };
}

for (const size of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800, isMobile: false, hasTouch: false },
]) {
  const check = async (app) => {
    const photos = await addPhotos(app);
    const small = [];
    for (const game of KINDS) {
      for (const shape of GAMES[game].shapes) {
        const { photo, request = photos[photo], ...options } = shape;
        const { share, outside, scrolls } = await show(app, game, options, request);
        const name = `${game} ${JSON.stringify(shape)}`;
        if (share < 0.85) small.push(`${name} takes ${share}`);
        assert.deepEqual(outside, [], name);
        assert.ok(!scrolls || (shape.width === 30 && size.width === 390), `${name} scrolls`);
      }
    }
    assert.deepEqual(small, []);
  };
  phoneTest(`every board takes 85% of the width or the height of ${size.width}×${size.height}`, check, {
    ...size,
    ...STILL,
  });
}

phoneTest(
  "cells stay large on the smallest phone, also with text at 200%",
  async (app) => {
    const { portrait } = await addPhotos(app);
    const { cell } = await show(app, "slide", { width: 4, height: 4 }, portrait);
    assert.ok(cell[0] >= 55, String(cell));
    for (let press = 0; press < 5; press++) await app.keys("Control+=");
    await app.see('html[style*="font-size: 200%"]');
    const mines = await show(app, "mines", {});
    assert.ok(mines.cell[0] >= 26, String(mines.cell));
    assert.deepEqual(mines.outside, []);
  },
  { width: 320, height: 568, ...STILL },
);
