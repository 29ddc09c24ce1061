// What Five Flying adds to the records: who won the games between two players.

import { formatNumber, t } from "../../shell/text.js";
import { SIDES } from "./words.js";

/** @import { Records } from "#ui" */

/** @type {Records<"flying">} */
export const records = {
  ignoresTime: true,
  sides({ group, summary }) {
    if (typeof group === "string" || group.category.type !== "twoPlayers") return undefined;
    return SIDES.map((side) => ({
      label: t("records.winsOf", { side: t(`flying.${side}`) }),
      value: formatNumber(summary[side]),
    }));
  },
  outcome({ figures }) {
    if (!figures) return undefined;
    return t("records.wonBy", { side: figures.name ?? t(`flying.${figures.winner}`) });
  },
};
