// Weeks and months, in days counted from 1970. A week begins on Monday.

import { DAY_MILLIS } from "../shell/days.js";
import { range } from "../shell/dom.js";

export const WEEK = 7;
/** 29 December 1969. */
export const A_MONDAY = -3;

/** @param {number} day */
export const weekStart = (day) => day - ((day - A_MONDAY) % WEEK);

/** The first day of the month that is `months` after this day's. @type {(day: number, months?: number) => number} */
export function monthStart(day, months = 0) {
  const date = new Date(day * DAY_MILLIS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MILLIS;
}

/** The same date some months on, or that month's last if it is too short. @type {(day: number, months: number) => number} */
export function addMonths(day, months) {
  const sameDate = monthStart(day, months) + (day - monthStart(day));
  const lastDay = monthStart(day, months + 1) - 1;
  return Math.min(sameDate, lastDay);
}

/** The weeks of this day's month, with null for the days of other months. @param {number} day */
export function weeksOfMonth(day) {
  const first = monthStart(day);
  const end = monthStart(day, 1);
  const weeks = [];
  for (let monday = weekStart(first); monday < end; monday += WEEK) {
    const days = range(WEEK).map((index) => monday + index);
    weeks.push(days.map((one) => (one >= first && one < end ? one : null)));
  }
  return weeks;
}
