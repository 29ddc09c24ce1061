// Looks up the UI's words in the catalogue.

import { en } from "../text/en.js";

/** @import { AppError } from "#rust" */
/** @typedef {keyof typeof en} TextKey */
/** @typedef {Record<TextKey, string | { one: string, other: string }>} Catalogue */

/** @type {Catalogue} */
let catalogue = en;
let language = "en";

/** The system's language can be "C", which `Intl` rejects, so only our own tags go on from here. @param {string} choice */
export async function setLanguage(choice) {
  const chinese = (choice === "system" ? navigator.language : choice).startsWith("zh");
  catalogue = chinese ? (await import("../text/zh.js")).zh : en;
  language = chinese ? "zh-Hans" : "en";
  document.documentElement.lang = language;
}

/** Nearly all are small and whole, and need not wait for `Intl` to load its tables. @param {number} value */
export const formatNumber = (value) =>
  Number.isInteger(value) && Math.abs(value) < 1000
    ? String(value)
    : value.toLocaleString(language, { maximumFractionDigits: 2 });

/** @type {(date: number, options: Intl.DateTimeFormatOptions) => string} */
export const formatDate = (date, options) => new Intl.DateTimeFormat(language, options).format(date);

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
  `${formatTime(millis)}.${String(Math.floor(millis / 10) % 100).padStart(2, "0")}`;

/** @param {number} share */
export const formatPercent = (share) => t("records.percent", { percent: Math.round(100 * share) });

/** @type {(key: string) => key is TextKey} */
export const isTextKey = (key) => key in en;

/**
 * Fills in each `{name}`. An entry with forms picks one by `count`.
 * @param {TextKey} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  const entry = catalogue[key];
  const text = typeof entry === "string" ? entry : values.count === 1 ? entry.one : entry.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

/** @param {unknown} error What a command or a script threw. */
export function describeError(error) {
  const known = /** @type {AppError} */ (error);
  if (isTextKey(`error.${known?.code}`)) return t(`error.${known.code}`, known);
  return t("error.internal", { detail: String(error) });
}
