// Days are counted from 1970, by the date on the player's own calendar.

import { formatDate } from "../shell/text.js";

export const DAY_MILLIS = 86_400_000;

export function localDay() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLIS;
}

/** @type {(day: number, options?: Intl.DateTimeFormatOptions) => string} */
export const formatDay = (day, options = { month: "long", day: "numeric" }) =>
  formatDate(day * DAY_MILLIS, { ...options, timeZone: "UTC" });
