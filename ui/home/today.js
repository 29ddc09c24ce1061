// Keeps the home screen's line about today's five true, across midnight too.

import { THE_FIVE } from "../games/list.js";
import { call, makeQueue } from "../shell/backend.js";
import { followToday } from "../shell/clock.js";
import { setText } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */

/** @type {(count: number, streak: number) => string} */
function describeProgress(count, streak) {
  if (streak === 0) return t("daily.tagline");
  return `${t("daily.count", { count, total: THE_FIVE.length })} · ${t("daily.streak", { count: streak })}`;
}

/** @type {(line: HTMLElement, showSolved: (solved: Kind[]) => void, signal: AbortSignal) => Promise<void>} */
export function showToday(line, showSolved, signal) {
  const enqueue = makeQueue();
  return followToday(signal, async (today) => {
    const { solved, streak } = await enqueue(() => call("daily_progress", { today }));
    const done = solved.filter(([day]) => day === today).map(([, kind]) => kind);
    showSolved(done);
    setText(line, describeProgress(done.length, streak));
  });
}
