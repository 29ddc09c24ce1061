import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { KINDS } from "../../ui/games/list.js";
import { ROOT } from "../support/system.js";

const UI = join(ROOT, "ui");
const ANY_IMPORT = /(?:from|import)\s*\(?["`](\.[^"`]+)["`]/g;
const STATIC_IMPORT = /^import [^;]*?"(\.[^"]+)";/gm;

/** From the bottom up. Any other folder is a screen, which stands above them all. */
const LAYERS = ["text", "shell", "sound", "play", "board", "games"];

const filesEnding = (end) => readdirSync(UI, { recursive: true }).filter((name) => name.endsWith(end));
const sourceOf = (file) => readFileSync(join(UI, file), "utf8");
const folderOf = (file) => file.split("/")[0];

/** The modules that `file` names. Paths are from the UI's root. */
function importsOf(file, pattern) {
  return [...sourceOf(file).matchAll(pattern)].map(([, path]) => join(dirname(file), path));
}

/** Each import, also of types alone, as the file and what it names. */
const IMPORTS = filesEnding(".js").flatMap((file) => importsOf(file, ANY_IMPORT).map((path) => [file, path]));

test("imports point down the layers, and never back", () => {
  const height = (file) => (LAYERS.includes(folderOf(file)) ? LAYERS.indexOf(folderOf(file)) : LAYERS.length);
  assert.deepEqual(
    IMPORTS.filter(([file, path]) => height(path) > height(file)),
    [],
  );
});

test("no folder comes round to importing itself", () => {
  const between = IMPORTS.map((pair) => pair.map(folderOf)).filter(([from, to]) => from !== to);
  for (const start of new Set(between.flat())) {
    const usedBy = (folder) => between.filter(([from]) => from === folder).map(([, to]) => to);
    const reached = new Set(usedBy(start));
    for (const folder of reached) for (const next of usedBy(folder)) reached.add(next);
    assert.ok(!reached.has(start), start);
  }
});

test("only the list of games reaches into a game's folder", () => {
  const gameOf = (file) => file.match(/^games\/(\w+)\//)?.[1];
  const reaching = IMPORTS.filter(([file, path]) => gameOf(path) && gameOf(path) !== gameOf(file));
  assert.deepEqual(
    reaching,
    KINDS.toSorted().map((kind) => ["games/list.js", `games/${kind}/about.js`]),
  );
});

test("the shell, the frame and the parts of boards name no game", () => {
  const anyGame = new RegExp(`\\b(${KINDS.join("|")})\\b`, "i");
  const shared = [...filesEnding(".js"), ...filesEnding(".css")].filter((file) => /^(shell|play|board)\//.test(file));
  assert.deepEqual(
    shared.filter((file) => anyGame.test(sourceOf(file))),
    [],
  );
});

test("every stylesheet keeps to the layers that the first one puts in order", () => {
  const order = sourceOf("styles/tokens.css")
    .match(/^@layer (.+);$/m)[1]
    .split(", ");
  const isLayered = (line) => order.some((layer) => line === `@layer ${layer} {`);
  for (const file of filesEnding(".css")) {
    const blocks = sourceOf(file).match(/^(?!@font-face)[^\s/].*\{$/gm);
    assert.ok(blocks.every(isLayered), file);
  }
});

test("launch loads the home screen and no other", () => {
  const loaded = new Set(["main.js"]);
  for (const file of loaded) {
    for (const path of importsOf(file, STATIC_IMPORT)) loaded.add(path);
  }
  const beyondShell = [...loaded].filter((path) => !path.startsWith("shell/"));
  assert.deepEqual(
    beyondShell.sort(),
    [
      ...KINDS.map((kind) => `games/${kind}/about.js`),
      "games/mines/presets.js",
      "games/list.js",
      "home/screen.js",
      "library/drops.js",
      "main.js",
      "text/languages.js",
    ].sort(),
  );
});

test("every animation starts in the module that lets go of it afterwards", () => {
  const animating = filesEnding(".js").filter((file) => sourceOf(file).includes(".animate("));
  assert.deepEqual(animating, ["shell/appearance.js"]);
});
