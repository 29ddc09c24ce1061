// What the rest of the app knows of Chroma.

import { declareSettings } from "../../shell/settings.js";
import { t } from "../../shell/text.js";

/** @import { About } from "#ui" */

export const { setting, changeSetting } = declareSettings({
  chromaSurround: /** @type {"theme" | "grey" | "black"} */ ("theme"),
  chromaHidesFigures: false,
});

/** @type {About<"chroma">} */
export const chroma = {
  load: () => import("./game.js"),
  accent: { light: "#7f42b0", dark: "#d0a6f0" },
  hasDaily: true,
  hidesClock: true,
  categoryName(category) {
    if (category.type === "round") return t("chroma.round", category);
    if (category.type === "size") return t("board.size", category);
    return t("chroma.tiled", { shape: t(`chroma.tiling.${category.tiling}`), count: category.tiles });
  },
};
