// What Slide adds to the records: the averages of its races.

import { formatExactTime, t } from "../../shell/text.js";

/** @import { Records, StandingOf } from "#ui" */

/** @param {StandingOf<"slide">} standing */
export function averageFigures({ summary: { averages } }) {
  const time = (/** @type {number | null} */ ms) => (ms === null ? t("slide.noAverage") : formatExactTime(ms));
  return averages.map(({ of, currentMs, bestMs }) => ({
    label: t("slide.averageOf", { number: of }),
    value: time(currentMs),
    detail: t("slide.bestAverage", { time: time(bestMs) }),
  }));
}

/** @type {Records<"slide">} */
export const records = { figures: averageFigures };
