import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/system.js";

const UI = join(ROOT, "ui");
const ANY_IMPORT = /(?:from|import)\s*\(?["`](\.[^"`]+)["`]/g;
const STATIC_IMPORT = /^import [^;]*?"(\.[^"]+)";/gm;

/** The modules that `file` names. Paths are from the UI's root. */
function importsOf(file, pattern) {
  const source = readFileSync(join(UI, file), "utf8");
  return [...source.matchAll(pattern)].map(([, path]) => join(dirname(file), path));
}

test("the shell imports only itself and the catalogue", () => {
  const files = readdirSync(join(UI, "shell"), { recursive: true }).filter((name) => name.endsWith(".js"));
  for (const name of files) {
    const strays = importsOf(`shell/${name}`, ANY_IMPORT).filter((path) => !/^(shell|text)\//.test(path));
    assert.deepEqual(strays, [], name);
  }
});

test("launch loads the home screen and no other", () => {
  const loaded = new Set(["main.js"]);
  for (const file of loaded) {
    for (const path of importsOf(file, STATIC_IMPORT)) loaded.add(path);
  }
  const beyondShell = [...loaded].filter((path) => !path.startsWith("shell/"));
  assert.deepEqual(beyondShell.sort(), [
    "games/list.js",
    "home/screen.js",
    "library/drops.js",
    "main.js",
    "text/languages.js",
  ]);
});

test("every animation starts in the module that lets go of it afterwards", () => {
  const files = readdirSync(UI, { recursive: true }).filter((name) => name.endsWith(".js"));
  const animating = files.filter((name) => readFileSync(join(UI, name), "utf8").includes(".animate("));
  assert.deepEqual(animating, ["shell/appearance.js"]);
});
