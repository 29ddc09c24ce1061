// A month of dailies, as an ARIA grid. It is one Tab stop: keys move a cursor, and a press chooses the day under it.

import { dailyDots, THE_FIVE } from "../games/list.js";
import { button, enable } from "../shell/controls.js";
import { formatDay } from "../shell/days.js";
import { clamp, el, fill, range, setAttributes, setText } from "../shell/dom.js";
import { t } from "../shell/text.js";
import { A_MONDAY, addMonths, monthStart, WEEK, weekStart, weeksOfMonth } from "./months.js";

/** @import { Kind } from "#rust" */
/** @typedef {{ today: number, chosen: number, solvedOn: (day: number) => Kind[] }} Days */

/** Where each key takes the cursor. @type {Record<string, (day: number, shift: boolean) => number>} */
const KEYS = {
  ArrowLeft: (day) => day - 1,
  ArrowRight: (day) => day + 1,
  ArrowUp: (day) => day - WEEK,
  ArrowDown: (day) => day + WEEK,
  Home: (day) => weekStart(day),
  End: (day) => weekStart(day) + WEEK - 1,
  PageUp: (day, shift) => addMonths(day, shift ? -12 : -1),
  PageDown: (day, shift) => addMonths(day, shift ? 12 : 1),
};

function weekdayRow() {
  const headers = range(WEEK).map((index) => {
    const name = formatDay(A_MONDAY + index, { weekday: "long" });
    const letter = formatDay(A_MONDAY + index, { weekday: "narrow" });
    return el("span", { class: "calendar__weekday", role: "columnheader", "aria-label": name }, letter);
  });
  return el("div", { class: "calendar__week", role: "row" }, ...headers);
}

/** @type {(cell: HTMLElement, day: number, days: Days) => void} */
function describeDay(cell, day, { today, chosen, solvedOn }) {
  const solved = solvedOn(day);
  setAttributes(cell, {
    "aria-label": t("daily.day", { date: formatDay(day), count: solved.length, total: THE_FIVE.length }),
    "aria-selected": String(day === chosen),
    "aria-current": day === today && "date",
    disabled: day > today,
  });
  fill(cell, String(day - monthStart(day) + 1), dailyDots(solved));
}

/** @param {(day: number) => void} choose */
export function makeCalendar(choose) {
  /** @type {Days} */
  let days;
  /** The day that holds the Tab stop. Its month is the one on show. */
  let cursor = 0;
  /** @type {Map<number, HTMLElement>} */
  const cells = new Map();

  const heading = el("h2", { class: "section__title", id: "calendar-month", "aria-live": "polite" });
  const grid = el("div", { role: "grid", "aria-labelledby": "calendar-month" });
  const earlier = button(t("daily.earlier"), () => turnPage(-1), { icon: "back", look: "icon", action: "earlier" });
  const later = button(t("daily.later"), () => turnPage(1), { icon: "forward", look: "icon", action: "later" });

  /** @param {number | null} day */
  function makeCell(day) {
    if (day === null) return el("span", { role: "gridcell" });
    const cell = el("button", { type: "button", class: "calendar__day", role: "gridcell", "data-day": day });
    cell.addEventListener("click", () => {
      // Safari does not focus a button that is pressed.
      cell.focus();
      choose(day);
    });
    describeDay(cell, day, days);
    cells.set(day, cell);
    return cell;
  }

  function buildMonth() {
    cells.clear();
    const rows = weeksOfMonth(cursor).map((week) =>
      el("div", { class: "calendar__week", role: "row" }, ...week.map(makeCell)),
    );
    fill(grid, weekdayRow(), ...rows);
    setText(heading, formatDay(cursor, { month: "long", year: "numeric" }));
  }

  /** @param {number} day */
  function moveCursor(day) {
    const hadFocus = grid.contains(document.activeElement);
    cursor = clamp(day, 0, days.today);
    if (!cells.has(cursor)) buildMonth();
    for (const [one, cell] of cells) cell.tabIndex = one === cursor ? 0 : -1;
    enable(later, monthStart(cursor, 1) <= days.today);
    if (hadFocus) cells.get(cursor)?.focus();
  }

  /** @param {number} months */
  function turnPage(months) {
    if (monthStart(cursor, months) <= days.today) moveCursor(addMonths(cursor, months));
  }

  grid.addEventListener("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moveCursor(move(cursor, event.shiftKey));
  });

  return {
    element: el("section", "calendar", el("div", "calendar__head", earlier, heading, later), grid),
    /** Brings the days up to date in place, and puts the cursor on the chosen one. @param {Days} latest */
    show(latest) {
      days = latest;
      for (const [day, cell] of cells) describeDay(cell, day, days);
      moveCursor(days.chosen);
    },
  };
}
