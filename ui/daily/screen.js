// Today's five, and a calendar of earlier days: `daily` or `daily/DAY`.

import { gameArt, KINDS } from "../games/list.js";
import { dailyDots } from "../home/screen.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, fill, loadStyles, range, setAttributes } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { page, topBar } from "../shell/page.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";
import { DAY_MILLIS, formatDay, localDay } from "./days.js";

/** @import { Kind } from "#rust" */
/** @import { Screen } from "#ui" */

/** 5 January 1970 was a Monday. */
const A_MONDAY = 4;

/** The first day of the month that is `months` after this day's. @type {(day: number, months: number) => number} */
function monthStart(day, months) {
  const date = new Date(day * DAY_MILLIS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MILLIS;
}

/** @type {Screen} */
export async function dailyScreen(root, [asked]) {
  const today = localDay();
  const chosen = Math.min(today, Number(asked) || today);
  const [{ solved, streak }] = await Promise.all([call("daily_progress", { today }), loadStyles("daily/daily.css")]);
  const solvedOn = (/** @type {number} */ day) => solved.filter((entry) => entry[0] === day).map((entry) => entry[1]);

  /** @param {Kind} kind */
  const puzzle = (kind) => {
    const done = solvedOn(chosen).includes(kind);
    const words = el(
      "span",
      "card__words",
      el("span", "card__name", t(`${kind}.name`)),
      el("span", "card__line", t(done ? "daily.solved" : `${kind}.daily`)),
    );
    const element = el(
      "button",
      { type: "button", class: "daily__puzzle", "data-daily": kind, "data-accent": kind },
      gameArt(kind, "daily__art"),
      words,
      icon(done ? "check" : "forward"),
    );
    element.addEventListener("click", () => navigate(`play/${kind}/daily/${chosen}`));
    return element;
  };

  const [heading, days] = [el("h2", { class: "section__title", "aria-live": "polite" }), el("div", "calendar__days")];
  let first = monthStart(chosen, 0);
  /** @param {number} day */
  const dayButton = (day) => {
    const label = t("daily.day", { date: formatDay(day), count: solvedOn(day).length, total: KINDS.length });
    const attributes = {
      type: "button",
      class: "calendar__day",
      "data-day": day,
      "aria-label": label,
      "aria-current": day === chosen && "date",
      disabled: day > today,
    };
    const element = el("button", attributes, String(day - first + 1), dailyDots(solvedOn(day)));
    element.addEventListener("click", () => navigate(`daily/${day}`, { replace: true }));
    return element;
  };
  /** @param {number} by */
  const turnPage = (by) => {
    if (monthStart(first, by) > today) return;
    first = monthStart(first, by);
    heading.textContent = formatDay(first, { month: "long", year: "numeric" });
    setAttributes(later, { "aria-disabled": monthStart(first, 1) > today && "true" });
    const weekdays = range(7).map((index) =>
      el(
        "span",
        { class: "calendar__weekday", "aria-hidden": "true" },
        formatDay(A_MONDAY + index, { weekday: "narrow" }),
      ),
    );
    fill(
      days,
      ...weekdays,
      ...range((first - A_MONDAY) % 7).map(() => el("span")),
      ...range(monthStart(first, 1) - first).map((index) => dayButton(first + index)),
    );
  };
  const earlier = button(t("daily.earlier"), () => turnPage(-1), { icon: "back", look: "icon", action: "earlier" });
  const later = button(t("daily.later"), () => turnPage(1), { icon: "forward", look: "icon", action: "later" });
  turnPage(0);

  root.classList.add("daily");
  page(
    root,
    topBar(t("daily.title"), {
      subtitle: el("p", "bar__subtitle", t(streak > 0 ? "daily.streak" : "daily.noStreak", { count: streak })),
    }),
    el(
      "section",
      "daily__puzzles",
      el("h2", "section__title", formatDay(chosen, { weekday: "long", month: "long", day: "numeric" })),
      ...KINDS.map(puzzle),
    ),
    el("section", "calendar", el("div", "calendar__head", earlier, heading, later), days),
  );
}
