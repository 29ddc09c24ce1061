// How long ago a game was left, in words.

import { watchMinutes } from "../shell/clock.js";
import { DAY_MILLIS, MINUTE_MILLIS } from "../shell/days.js";
import { el, setText } from "../shell/dom.js";
import { t } from "../shell/text.js";

const HOUR_MILLIS = 60 * MINUTE_MILLIS;
/** From this many days on, the date says more than a count. */
const WEEK = 7;

/** @param {number} millis */
const midnightBefore = (millis) => new Date(millis).setHours(0, 0, 0, 0);

/**
 * Makes a function from Unix seconds to words. Formats are slow to make, so a whole list shares them.
 * @returns {(seconds: number) => string}
 */
function describeAge() {
  const { lang } = document.documentElement;
  const relative = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  const date = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
  return (seconds) => {
    const now = Date.now();
    const then = seconds * 1000;
    const age = now - then;
    if (age < MINUTE_MILLIS) return t("shelf.justNow");
    if (age < HOUR_MILLIS) return relative.format(-Math.floor(age / MINUTE_MILLIS), "minute");
    if (age < DAY_MILLIS) return relative.format(-Math.floor(age / HOUR_MILLIS), "hour");
    const days = Math.round((midnightBefore(now) - midnightBefore(then)) / DAY_MILLIS);
    return days < WEEK ? relative.format(-days, "day") : date.format(then);
  };
}

/**
 * Makes a function from Unix seconds to a label that stays true for as long as the screen is up.
 * @param {AbortSignal} signal
 * @returns {(seconds: number) => HTMLElement}
 */
export function makeAgeLabels(signal) {
  const describe = describeAge();
  /** @type {Map<HTMLElement, number>} */
  const labels = new Map();
  watchMinutes(signal, () => {
    for (const [label, seconds] of labels) setText(label, describe(seconds));
  });
  return (seconds) => {
    const label = el("span", "row__detail", describe(seconds));
    labels.set(label, seconds);
    return label;
  };
}
