// Looks up the UI's words in the catalogue.

import { en } from "../text/en.js";

/** @import { AppError } from "#rust" */
/** @typedef {keyof typeof en} TextKey */

const language = "en";
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/** @param {number} millis */
export function formatTime(millis) {
  const seconds = Math.floor(millis / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * Fills in each `{name}`. An entry with forms picks one by `count`.
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const entry = en[key];
  const text =
    typeof entry === "string" ? entry : plurals.select(Number(values.count)) === "one" ? entry.one : entry.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** @param {unknown} error What a command or a script threw. */
export function describeError(error) {
  const known = /** @type {AppError} */ (error);
  if (`error.${known?.code}` in en) return t(`error.${known.code}`, known);
  return t("error.internal", { detail: String(error) });
}
