// How long ago a game was left, in words.

import { DAY_MILLIS } from "../daily/days.js";
import { t } from "../shell/text.js";

const MINUTE_MILLIS = 60_000;
const HOUR_MILLIS = 60 * MINUTE_MILLIS;
/** From this many days on, the date says more than a count. */
const WEEK = 7;

/** @param {number} millis */
const midnightBefore = (millis) => new Date(millis).setHours(0, 0, 0, 0);

/**
 * Makes a function from Unix seconds to words. Formats are slow to make, so a whole list shares them.
 * @returns {(seconds: number) => string}
 */
export function describeAge() {
  const { lang } = document.documentElement;
  const relative = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  const date = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
  const now = Date.now();
  return (seconds) => {
    const then = seconds * 1000;
    const age = now - then;
    if (age < MINUTE_MILLIS) return t("shelf.justNow");
    if (age < HOUR_MILLIS) return relative.format(-Math.floor(age / MINUTE_MILLIS), "minute");
    if (age < DAY_MILLIS) return relative.format(-Math.floor(age / HOUR_MILLIS), "hour");
    const days = Math.round((midnightBefore(now) - midnightBefore(then)) / DAY_MILLIS);
    return days < WEEK ? relative.format(-days, "day") : date.format(then);
  };
}
