import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { t, useCatalogue } from "../../ui/shell/text.js";
import { firstKnown, LANGUAGES } from "../../ui/text/languages.js";

const UI = join(import.meta.dirname, "../../ui");
const FORM = /_(one|few|many|other)$/;
const read = (language) => JSON.parse(readFileSync(join(UI, `text/${language}.json`), "utf8"));
const keysOf = (catalogue) => [...new Set(Object.keys(catalogue).map((key) => key.replace(FORM, "")))].sort();
const blanksOf = (text) => [...new Set(text.match(/\{+[^{}]*\}+/g))].sort();
const en = read("en");
/** Enough for a new game to arrive in English first. */
const MOST_UNTRANSLATED = 0.05;

/** The keys that only `other` has. */
function lacking(catalogue, other) {
  const known = new Set(keysOf(catalogue));
  return keysOf(other).filter((key) => !known.has(key));
}

/** The catalogue after translate-toolkit, on which Weblate is built, has loaded and saved it. */
function roundTripped(language) {
  const script = [join(import.meta.dirname, "../support/round-trip.py"), join(UI, `text/${language}.json`), language];
  return JSON.parse(execFileSync("/usr/bin/python3", script, { encoding: "utf8" }));
}

function check(entries, tag, context) {
  const catalogue = Object.fromEntries(Object.entries(entries).filter(([, text]) => text));
  assert.deepEqual(lacking(en, catalogue), []);
  const untranslated = lacking(catalogue, en);
  if (untranslated.length > 0) context.diagnostic(`shown in English: ${untranslated.join(", ")}`);
  assert.ok(untranslated.length <= MOST_UNTRANSLATED * keysOf(en).length);
  const rules = new Intl.PluralRules(tag);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  const forms = new Set(counts.map((count) => rules.select(count)));
  const oneIsOnlyOne = counts.every((count) => count === 1 || rules.select(count) !== "one");
  for (const [key, text] of Object.entries(catalogue)) {
    const name = key.replace(FORM, "");
    const mayOmitCount = key.endsWith("_one") && oneIsOnlyOne;
    const compared = (blanks) => blanks.filter((blank) => !mayOmitCount || blank !== "{{count}}");
    assert.deepEqual(compared(blanksOf(text)), compared(blanksOf(en[name] ?? en[`${name}_other`])), key);
    if (name !== key || !(name in en))
      for (const form of forms) assert.ok(`${name}_${form}` in catalogue, `${name}_${form} is missing`);
    const isSentence = text.split(" ").filter((word) => /^[a-z]+$/.test(word)).length >= 3;
    assert.ok(tag === "en" || !isSentence || text !== en[key], `${key} is still in English`);
  }
}

for (const [language, { tag }] of Object.entries(LANGUAGES)) {
  test(`${language} has nearly every key, with the same blanks and its own plural forms`, (context) =>
    check(read(language), tag, context));

  test(`${language} still does after a round trip through translate-toolkit`, (context) =>
    check(roundTripped(language), tag, context));
}

test("a form that the round trip drops or leaves empty is taken from another of the same language", () => {
  const english = { cats_other: "cats" };
  useCatalogue("ru", { cats_many: "котов" }, english);
  assert.equal(t("cats", { count: 1.5 }), "котов");
  useCatalogue("fr", { cats_many: "", cats_other: "chats" }, english);
  assert.equal(t("cats", { count: 1_000_000 }), "chats");
});

test("a missing or empty translation is shown in English", () => {
  const english = { kept: "Kept", empty: "Empty", missing: "Missing", cats_one: "A cat", cats_other: "{{count}} cats" };
  useCatalogue("ru", { kept_many: "Много", kept_other: "Другое", empty: "" }, english);
  const texts = [t("kept", { count: 5 }), t("empty"), t("missing"), t("cats", { count: 1 }), t("cats", { count: 21 })];
  assert.deepEqual(texts, ["Много", "Empty", "Missing", "A cat", "21 cats"]);
});

test("every key is used", () => {
  const files = readdirSync(UI, { recursive: true }).filter((file) => file.endsWith(".js"));
  files.push("../scripts/adapt-android.js");
  const source = files.map((file) => readFileSync(join(UI, file), "utf8")).join("\n");
  // A key that is put together, such as `slide.${name}Detail`, stands for all that fit it.
  const templates = source
    .match(/`[\w.]*(\$\{[^}]*\}[\w.]*)+`/g)
    .filter((template) => /\.\w|\w\./.test(template.replace(/\$\{[^}]*\}/g, "$")));
  const patterns = templates.map((template) => {
    const parts = template.slice(1, -1).split(/\$\{[^}]*\}/);
    return new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join("[\\w-]+")}$`);
  });
  const isUsed = (key) => source.includes(`"${key}"`) || patterns.some((pattern) => pattern.test(key));
  assert.deepEqual(
    keysOf(en).filter((key) => !isUsed(key)),
    [],
  );
});

test("the system's languages are followed in their order", () => {
  const systems = [["pt-BR"], ["zh_TW"], ["zh-Hans-HK"], ["zh-Hant-CN"], ["nl", "de-AT"], ["C"], []];
  assert.deepEqual(systems.map(firstKnown), ["pt", "zh-Hant", "zh", "zh-Hant", "de", "en", "en"]);
});
