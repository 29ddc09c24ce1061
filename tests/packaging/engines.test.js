// The styles use nothing that the oldest engines lack, by MDN's tables.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/system.js";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { safari_ios: 16.4, safari: 16.4, webview_android: 111, chrome: 111 };
/** An engine that lacks these shows the same page: it has no pointer or handle, draws more, or keeps its own scroll bar. */
const HARMLESS = /^(cursor|resize|content-visibility|contain-intrinsic|scrollbar-width|overscroll-behavior|:-webkit-)/;

/** Whether the oldest release of an engine has a feature, under this prefix. */
function has(engine, feature, prefix) {
  const fits = (entry) => Number.parseFloat(String(entry.version_added).replace("≤", "")) <= OLDEST[engine];
  const entries = [feature.__compat.support[engine]].flat().filter((entry) => !entry.flags && !entry.version_removed);
  return entries.some((entry) => fits(entry) && (!entry.prefix || entry.prefix === prefix));
}

/** Each property, keyword, function, selector and at-rule of a style sheet that the tables know, by name. */
function* featuresOf(sheet) {
  for (const [, property, value] of sheet.matchAll(/^ +([a-z][a-z-]*): ([^;{]+);/gm)) {
    const feature = css.properties[property];
    yield [property, feature, sheet.includes(`-webkit-${property}:`) && "-webkit-"];
    for (const word of value.match(/[a-z-]+/g) ?? []) yield [`${property}: ${word}`, feature?.[word]];
  }
  for (const [, name] of sheet.matchAll(/([a-z-]+)\(/g)) yield [`${name}()`, css.types[name] ?? css.types.color[name]];
  for (const [, name] of sheet.matchAll(/\S?::?([a-z-]+)/g)) yield [`:${name}`, css.selectors[name]];
  for (const [, name] of sheet.matchAll(/^@([a-z-]+)/gm)) yield [`@${name}`, css["at-rules"][name]];
}

function lackedIn(sheet) {
  const isLacked = ([, feature, prefix]) =>
    feature?.__compat && Object.keys(OLDEST).some((engine) => !has(engine, feature, prefix));
  return [...featuresOf(sheet.replace(/\/\*.*?\*\//gs, ""))].filter(isLacked).map(([name]) => name);
}

test("what is too new is found", () => {
  const sheet = "a:popover-open {\n  justify-content: safe center;\n  color: light-dark(red, blue);\n  gap: 0;\n}";
  assert.deepEqual(lackedIn(sheet), ["justify-content: safe", "light-dark()", ":popover-open"]);
});

test("no style needs an engine that is newer than the oldest", () => {
  const files = readdirSync(join(ROOT, "ui"), { recursive: true }).filter((file) => file.endsWith(".css"));
  const lacked = new Set(files.flatMap((file) => lackedIn(readFileSync(join(ROOT, "ui", file), "utf8"))));
  assert.deepEqual(
    [...lacked].filter((name) => !HARMLESS.test(name)),
    [],
  );
});
