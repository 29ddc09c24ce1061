// What the rest of the app knows of Swap.

import { declareSettings } from "../../shell/settings.js";
import { t } from "../../shell/text.js";

/** @import { About } from "#ui" */

export const { setting } = declareSettings({ homeSign: false });

/** @type {About<"swap">} */
export const swap = {
  load: () => import("./game.js"),
  accent: { light: "#855c00", dark: "#f2c14e" },
  hasDaily: true,
  takesPictures: true,
  categoryName: (category) => t("board.size", category),
};
