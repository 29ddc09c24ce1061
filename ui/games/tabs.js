// The row of tabs that narrows a screen to one game.

import { choice } from "../shell/controls.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @typedef {Kind | "all"} Tab */

/**
 * @param {string} allLabel For the first tab, which shows every game.
 * @param {Kind[]} kinds
 * @param {Tab} first
 * @param {(tab: Tab) => unknown} show
 */
export function gameTabs(allLabel, kinds, first, show) {
  /** @type {{ value: Tab, label: string }[]} */
  const choices = [{ value: "all", label: allLabel }];
  for (const kind of kinds) choices.push({ value: kind, label: t(`${kind}.name`) });
  const tabs = choice(t("records.game"), choices, first, show);
  tabs.classList.add("field--tabs");
  tabs.querySelector("legend")?.classList.add("unseen");
  return tabs;
}
