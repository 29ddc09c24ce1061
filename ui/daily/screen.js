// The dailies and their calendar. `daily` is today, and follows midnight; `daily/DAY` stays on an earlier day.

import { GAMES, KINDS } from "../games/list.js";
import { call, makeQueue } from "../shell/backend.js";
import { followToday } from "../shell/clock.js";
import { el, loadStyles, setAttributes, setText } from "../shell/dom.js";
import { page, topBar } from "../shell/page.js";
import { navigate, renameRoute } from "../shell/router.js";
import { t } from "../shell/text.js";
import { makeCalendar } from "./calendar.js";
import { makeExtraDaily } from "./extra.js";
import { makePuzzleList } from "./puzzles.js";

/** @import { DailyProgress, Kind } from "#rust" */
/** @import { Screen } from "#ui" */

/** @type {Screen} */
export async function dailyScreen(root, [asked], signal) {
  /** Null while the screen follows today. */
  let earlierDay = /^\d+$/.test(asked) ? Number(asked) : null;
  let today = 0;
  /** @type {DailyProgress} */
  let progress;

  const streakLine = el("p", "bar__subtitle");
  const bar = topBar(t("daily.title"), { subtitle: streakLine });
  const puzzles = makePuzzleList(play);
  const extras = KINDS.flatMap((kind) => {
    const row = GAMES[kind].extraDaily;
    return row ? makeExtraDaily(kind, row, signal) : [];
  });
  puzzles.element.append(...extras.map(({ element }) => element));
  const calendar = makeCalendar(choose);
  const enqueue = makeQueue();
  const styles = loadStyles("daily/daily.css");
  /** @type {HTMLElement | undefined} */
  let scroller;

  const chosenDay = () => Math.min(earlierDay ?? today, today);
  /** @param {number} day */
  const solvedOn = (day) => progress.solved.filter(([solvedDay]) => solvedDay === day).map(([, kind]) => kind);

  /** @param {Kind} kind */
  function play(kind) {
    // The screen stays up while the game loads, and a second press must not open it again.
    if (!signal.aborted) navigate(`play/${kind}/daily/${chosenDay()}`);
  }

  /** @param {number} day */
  function choose(day) {
    if (signal.aborted) return;
    earlierDay = day === today ? null : day;
    renameRoute(earlierDay === null ? "daily" : `daily/${day}`);
    draw();
  }

  function draw() {
    const chosen = chosenDay();
    const title = t(chosen === today ? "daily.title" : "daily.earlierTitle");
    scroller ??= page(root, bar, puzzles.element, calendar.element);
    bar.querySelector("h1")?.replaceChildren(title);
    setAttributes(scroller, { "aria-label": title });
    setText(streakLine, t(progress.streak > 0 ? "daily.streak" : "daily.noStreak", { count: progress.streak }));
    puzzles.show(chosen, solvedOn(chosen));
    for (const extra of extras) extra.show(chosen);
    calendar.show({ today, chosen, solvedOn });
  }

  root.classList.add("daily");
  await followToday(signal, async (day) => {
    const [latest] = await enqueue(() => Promise.all([call("daily_progress", { today: day }), styles]));
    if (signal.aborted) return;
    today = day;
    progress = latest;
    draw();
  });
}
