// What the rest of the app knows of Slide.

import { declareSettings } from "../../shell/settings.js";
import { t } from "../../shell/text.js";

/** @import { About } from "#ui" */

export const { setting } = declareSettings({
  slideHover: false,
  slideWasd: false,
  slideReversed: false,
  slideStill: false,
  slideFringe: false,
});

/** @type {About<"slide">} */
export const slide = {
  load: () => import("./game.js"),
  accent: { light: "#ae431a", dark: "#f59f78" },
  hasDaily: true,
  takesPictures: true,
  keys: [["Shift", "keys.slide"]],
  records: () => import("./records.js"),
  categoryName(category) {
    if (category.type === "ramp") return t("slide.ramp");
    if (category.type === "shared") return t("records.shared");
    if (category.type === "lesson") return t("play.lessonNumber", category);
    const size = t("board.size", category);
    if (category.type === "race") return `${size} · ${t("slide.race")}`;
    const board = t(category.parking ? "slide.parking" : "slide.classic");
    const shuffle = t(category.gentle ? "slide.gentle" : "slide.full");
    return `${size} · ${board} · ${shuffle}`;
  },
};
