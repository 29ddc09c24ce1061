// What Mines adds to the records: its measures of effort and speed.

import { formatNumber, formatPercent, t } from "../../shell/text.js";
import { openFigures, speedOf } from "./figures.js";

/** @import { RecordOf, Records } from "#ui" */

/** Undefined for a game that was stored without its clicks. @param {RecordOf<"mines">} record */
const endingOf = ({ figures, elapsedMs, outcome }) =>
  figures?.play ? { play: figures.play, elapsedMs, outcome } : undefined;

/** @type {Records<"mines">} */
export const records = {
  figures({ summary: { bestSpeed, bestEfficiency } }) {
    const shown = [];
    if (bestSpeed !== null) shown.push({ label: t("records.bestSpeed"), value: formatNumber(bestSpeed) });
    if (bestEfficiency !== null)
      shown.push({ label: t("records.bestEfficiency"), value: formatPercent(bestEfficiency) });
    return shown;
  },
  remark: ({ figures }) => {
    if (!figures) return undefined;
    // A win by flags leaves some of it unopened, and the speed goes by what was opened.
    const { threeBv, play } = figures;
    return t("records.threeBv", { effort: play && play.done < threeBv ? `${play.done}/${threeBv}` : threeBv });
  },
  details(record) {
    const ending = endingOf(record);
    return ending && (() => openFigures(ending));
  },
  trend: {
    caption: "records.chartSpeed",
    of(win) {
      const ending = endingOf(win);
      return ending && ending.elapsedMs > 0 ? speedOf(ending) : undefined;
    },
  },
};
