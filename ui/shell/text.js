// Looks up the UI's words in the catalogue.

import { firstKnown, LANGUAGES } from "../text/languages.js";

/** @import { AppError } from "#rust" */
/** @import { TextKey } from "#ui" */

/** @typedef {Record<string, string | undefined>} Catalogue */

/** @type {Catalogue} */
let catalogue = {};
/** Stands in for a translation that is missing or empty. @type {Catalogue} */
let english = {};
let language = "en";
/** Made when first needed, because `Intl` is slow to load its tables. @type {Intl.PluralRules | null} */
let plurals = null;

/** @type {(tag: string, entries: Catalogue, fallback?: Catalogue) => void} */
export function useCatalogue(tag, entries, fallback = entries) {
  [language, catalogue, english, plurals] = [tag, entries, fallback, null];
}

/** @param {string} name */
const fetchCatalogue = async (name) => (await fetch(`text/${name}.json`)).json();

/** Loads the catalogue of one language, and English beside it. @param {string} choice Its key, or `system`. */
export async function setLanguage(choice) {
  const name = firstKnown(choice === "system" ? navigator.languages : [choice]);
  const [entries, fallback] = await Promise.all([...new Set([name, "en"])].map(fetchCatalogue));
  useCatalogue(LANGUAGES[name].tag, entries, fallback);
  document.documentElement.lang = language;
}

/** Nearly all are small and whole, and need not wait for `Intl` to load its tables. @param {number} value */
export const formatNumber = (value) =>
  Number.isInteger(value) && Math.abs(value) < 1000
    ? String(value)
    : value.toLocaleString(language, { maximumFractionDigits: 2 });

/** @type {(date: number, options: Intl.DateTimeFormatOptions) => string} */
export const formatDate = (date, options) => new Intl.DateTimeFormat(language, options).format(date);

/** The day and the time of day. @param {number} seconds Of Unix time. */
export const formatMoment = (seconds) => formatDate(seconds * 1000, { dateStyle: "medium", timeStyle: "short" });

/** @param {string[]} items */
export const formatList = (items) => new Intl.ListFormat(language).format(items);

/** @param {number} millis */
export function formatTime(millis) {
  const seconds = Math.floor(millis / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** To a hundredth of a second, which is cut off as the clock's seconds are. @param {number} millis */
export const formatExactTime = (millis) =>
  `${formatTime(millis)}${formatNumber(0.5)[1]}${String(Math.floor(millis / 10) % 100).padStart(2, "0")}`;

/** @param {number} share */
export const formatPercent = (share) => t("records.percent", { percent: Math.round(100 * share) });

/** @type {(key: string) => key is TextKey} */
export const isTextKey = (key) => key in english || `${key}_other` in english;

/** @type {(key: string, count: number) => string | undefined} */
function pluralForm(key, count) {
  plurals ??= new Intl.PluralRules(language);
  // Weblate drops Russian's `_other`, which only fractions take.
  return catalogue[`${key}_${plurals.select(count)}`] || catalogue[`${key}_other`] || catalogue[`${key}_many`];
}

/** @type {(key: string, count: number) => string | undefined} */
const inEnglish = (key, count) => english[key] ?? english[`${key}_${count === 1 ? "one" : "other"}`];

/**
 * Fills in each `{{name}}`. An entry with forms picks one by `count`.
 * @param {TextKey} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  const count = Number(values.count);
  const text = catalogue[key] || pluralForm(key, count) || inEnglish(key, count) || key;
  return text.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : isolated(String(value));
  });
}

/** Keeps a right-to-left name and its punctuation together inside a sentence. @param {string} text */
const isolated = (text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/** @param {unknown} error What a command or a script threw. */
export function describeError(error) {
  const known = /** @type {AppError} */ (error);
  if (isTextKey(`error.${known?.code}`)) return t(`error.${known.code}`, known);
  return t("error.internal", { detail: String(error) });
}
