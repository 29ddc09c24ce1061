import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, fit } from "../../ui/play/layout.js";

const SQUARE = { width: 4, height: 4, rim: 8 };
const EXPERT = { width: 30, height: 16, rim: 0, leastCell: 20 };

test("the arrangement follows the window, the board's shape and the size of text", () => {
  assert.equal(arrange({ width: 390, height: 844 }, EXPERT, 16).name, "upright");
  assert.equal(arrange({ width: 390, height: 844 }, { ...SQUARE, width: 2, height: 9 }, 16).name, "sideways");
  assert.equal(arrange({ width: 844, height: 390 }, SQUARE, 16).name, "sideways");
  assert.equal(arrange({ width: 1280, height: 800 }, SQUARE, 16).name, "sideways");
  assert.equal(arrange({ width: 1280, height: 800 }, EXPERT, 16).name, "wide");
  assert.notEqual(arrange({ width: 1280, height: 800 }, EXPERT, 32).name, "wide");
});

test("the panel beside a board grows with the text", () => {
  const [usual, large] = [16, 32].map((rem) => arrange({ width: 844, height: 390 }, SQUARE, rem).panel);
  assert.ok(usual >= 160 && large > usual, String([usual, large]));
});

test("a board is as large as its room allows, and scrolls if its cells would be too small", () => {
  assert.deepEqual(fit(SQUARE, { width: 300, height: 500 }), { width: 300, height: 300, scrolls: false });
  assert.deepEqual(fit(EXPERT, { width: 300, height: 500 }), { width: 300, height: 500, scrolls: true });
});
