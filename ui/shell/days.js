// Days are counted from 1970, by the date on the player's own calendar.

import { formatDate, t } from "./text.js";

export const MINUTE_MILLIS = 60_000;
export const DAY_MILLIS = 86_400_000;

export function localDay() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLIS;
}

/** @type {(day: number, options?: Intl.DateTimeFormatOptions) => string} */
export const formatDay = (day, options = { month: "long", day: "numeric" }) =>
  formatDate(day * DAY_MILLIS, { ...options, timeZone: "UTC" });

/** What the daily of a day is called. It gives the date, so that it is still true tomorrow. @param {number} day */
export const dailyName = (day) => t("daily.dated", { date: formatDay(day) });
