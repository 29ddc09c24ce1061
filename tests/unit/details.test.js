import assert from "node:assert/strict";
import { test } from "node:test";
import { between } from "../../ui/games/jigsaw/bounds.js";
import { Details } from "../../ui/games/jigsaw/details.js";

const canvases = [];
const fetched = [];

function createElement() {
  const context = { drawImage() {}, fillRect() {}, createLinearGradient: () => ({ addColorStop() {} }) };
  const canvas = { remove() {}, getContext: () => ({ canvas, ...context }) };
  canvases.push(canvas);
  return canvas;
}

Object.assign(globalThis, {
  window: { __TAURI__: { core: { convertFileSrc: (key) => key } } },
  document: { createElement },
  fetch: async (key) => fetched.push(key) && new Response(),
  createImageBitmap: async () => ({ width: 256, height: 256, close() {} }),
});

const held = () => canvases.filter(({ width }) => width > 0).length;
const rows = (first, count) => between(0, 256 * first + 16, 4095, 256 * (first + count) - 1);

/** Paints as a view does: once to ask, and again when all have arrived. */
async function lookAt(details, pixels) {
  await new Promise((resolve) => {
    details.onArrival = resolve;
    details.fetch(pixels);
  });
  details.fetch(pixels);
  assert.ok(details.covers(pixels));
}

test("a pan over a whole photo holds few details, and a view that needs more keeps them all", async () => {
  const details = new Details({ key: "photo", width: 4096, height: 3072, side: 256 });
  for (let row = 0; row < 12; row++) {
    await lookAt(details, rows(row, 1));
    assert.ok(held() <= 48, `${held()} in row ${row}`);
  }
  assert.equal(fetched.length, 192, "each once");
  await lookAt(details, rows(0, 6));
  await lookAt(details, rows(0, 7));
  assert.equal(held(), 7 * 16);
});
