// What the rest of the app knows of Five Flying.

import { declareSettings } from "../../shell/settings.js";
import { isTextKey, t } from "../../shell/text.js";

/** @import { FlyingLevel } from "#rust" */
/** @import { About } from "#ui" */

export const { setting, changeSetting } = declareSettings({
  threatWarnings: false,
  faceToFace: false,
  flyingTurns: false,
  flyingWarns: false,
  tutorialSeen: false,
});

/** @param {FlyingLevel} level */
export function levelName(level) {
  const key = `flying.${level}`;
  return isTextKey(key) ? t(key) : t("flying.level", { number: Number(level) });
}

/** @type {About<"flying">} */
export const flying = {
  load: () => import("./game.js"),
  accent: { light: "#2c5db0", dark: "#8fbaf6" },
  hasDaily: true,
  canBeLost: true,
  records: () => import("./records.js"),
  categoryName(category) {
    if (category.type === "level") return levelName(category.level);
    if (category.type === "lesson") return t("play.lessonNumber", category);
    if (category.type === "shared") return t("records.shared");
    if (category.type !== "challenge") return t(`flying.${category.type}`);
    // A challenge from a code or a daily has no place in the list.
    return category.number > 0 ? t("flying.challenge", category) : t("records.shared");
  },
};
