import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { built, PICTURES, scratchFolder } from "../support/system.js";

const lab = (args, input) => spawnSync(built("quintet-lab"), args.split(" "), { input, encoding: "utf8" });
const lines = (args, input) => lab(args, input).stdout.trimEnd().split("\n");
const START = "BBBBB...............WWWWW W";
const OTTER = join(PICTURES, "otter.jpg");
const TINY = join(PICTURES, "../tests/fixtures/lossless.jxl");

test("the lab answers in its documented forms", () => {
  const boards = lines("mines-deal 9x8 10 --first 8,0 --count 2 --seed 1");
  assert.deepEqual(
    boards.map((board) => /^[.*]{7}\.\.(\/[.*]{9}){7}$/.test(board) && board.split("*").length - 1),
    [10, 10],
  );
  assert.deepEqual(JSON.parse(lines("mines-advise 1", "1?1?\n")), {
    safe: [3],
    mines: [1],
    odds: [0, 1, 0, 0],
    best: 3,
    exact: true,
  });
  assert.deepEqual(lines("slide-solve 2x2", "0 1 3 2\r\n\n2 1 3 0\n"), ["1 2", "unsolvable"]);
  const turns = lines("flying-turns", START)[0].split(" ");
  assert.equal(turns.length, 25);
  assert.ok(turns.includes(lines("flying-play --level casual --seed 1", START)[0]));
  assert.ok(turns.includes(lines("flying-play --level 3 --seed 1", START)[0]));
  assert.deepEqual(JSON.parse(lines("flying-review", `${START} ${lines("flying-play --level master", START)}`)), {
    verdict: "fine",
    better: null,
  });
  assert.deepEqual(JSON.parse(lines("mines-measure", ".../.*./...")), { threeBv: 8, openings: 0, islands: 1, zini: 5 });
  const { width, height, colours, anchors, start, par } = JSON.parse(
    lines("chroma-deal --round 1 --vision tritan --seed 1"),
  );
  assert.deepEqual([width, height, colours.length, anchors.length, start.length], [5, 5, 25, 16, 25]);
  assert.ok(par >= 5 && par <= 8);
});

test("jigsaw-cut lists a file for each piece, and neighbours that agree", () => {
  const folder = scratchFolder();
  const { pieces } = JSON.parse(lines(`jigsaw-cut ${OTTER} ${folder} --pieces 24 --seed 1`));
  assert.ok(pieces.length >= 20 && pieces.length <= 28);
  assert.deepEqual(pieces.map(({ file }) => file).sort(), readdirSync(folder).sort());
  for (const [index, { neighbours }] of pieces.entries())
    assert.ok(neighbours.length >= 2 && neighbours.every((other) => pieces[other].neighbours.includes(index)));
});

test("bad input to the lab gets one line that names the cause", () => {
  for (const [args, input, cause] of [
    ["slide-solve 2x2", "1 1 3 0", /line 1: .*each of 0 to 3 once/],
    ["slide-solve 11x2", "", /2 to 10 cells/],
    ["mines-advise 1", "2?", /no layout of the mines fits/],
    ["mines-deal 9x9 10 --first 9,0", "", /off the board/],
    ["flying-play --level wizard", START, /beginner, casual, strong or master/],
    ["chroma-deal --round 0", "", /rounds start at 1/],
    [`jigsaw-cut ${OTTER} unused --pieces 5`, "", /6 to 1000 pieces/],
    [`jigsaw-cut ${TINY} unused`, "", /128×128 pixels has room for about 9 pieces/],
    ["picture missing.jpg out.png", "", /missing\.jpg/],
  ]) {
    const { status, stdout, stderr } = lab(args, input);
    assert.deepEqual([status, stdout, stderr.split("\n").length], [1, "", 2], args);
    assert.match(stderr, cause);
  }
});

test("the lab refuses an endless line at once, and does not print a huge token back", () => {
  const endless = spawnSync(built("quintet-lab"), ["flying-turns"], { stdio: [openSync("/dev/zero"), "pipe", "pipe"] });
  assert.match(String(endless.stderr), /line 1: a line has at most 1048576 bytes/);
  for (const { stderr } of [lab("slide-solve 2x2", "9".repeat(900_000)), lab(`slide-solve ${"9".repeat(90_000)}`)]) {
    assert.ok(stderr.length < 300, stderr.slice(0, 400));
    assert.match(stderr, /is not a tile|expected two whole numbers/);
  }
});
