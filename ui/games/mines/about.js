// What the rest of the app knows of Mines.

import { declareSettings } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { describeBoard } from "./presets.js";

/** @import { About } from "#ui" */

export const { setting, changeSetting } = declareSettings({
  /** The size of a cell, for each size of board. */
  minesZoom: /** @type {Record<string, number>} */ ({}),
  minesFlagMode: false,
  minesFlagsForced: false,
  minesOpenOnPress: false,
  minesQuestions: false,
});

/** @type {About<"mines">} */
export const mines = {
  load: () => import("./game.js"),
  accent: { light: "#0d6f61", dark: "#63d2bc" },
  hasDaily: true,
  canBeLost: true,
  extraDaily: { id: "expert-daily", label: "daily.expert", detail: "daily.expertDetail", icon: "flag" },
  keys: [
    ["F", "keys.flag"],
    ["M O L + −", "keys.mines"],
  ],
  records: () => import("./records.js"),
  categoryName: (category) => (category.type === "lesson" ? t("play.lessonNumber", category) : describeBoard(category)),
};
