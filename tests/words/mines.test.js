import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explain } from "../../ui/games/mines/sentences.js";
import { useCatalogue } from "../../ui/shell/text.js";

useCatalogue("en", JSON.parse(readFileSync(new URL("../../ui/text/en.json", import.meta.url))));

test("a hint about two numbers says which is which, also when they are equal", () => {
  const hint = (first, second, numbers) =>
    explain({ rule: { kind: "pair", first, second, shared: 1 }, numbers, cells: [0] }, 10);
  assert.match(hint(1, 2, [11, 12]), /^The lit 1 must have a mine .* with the lit 2,/);
  assert.match(hint(1, 1, [12, 11]), /^The right-hand 1 must have a mine .* with the left-hand 1,/);
  assert.match(hint(2, 2, [12, 21]), /^The upper 2 must have a mine .* with the lower 2,/);
});
