// The way back from a restore. Rust keeps the data as it was before each one, until the player discards it.

import { applyAppearance } from "../shell/appearance.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { section } from "../shell/page.js";
import { showScreen } from "../shell/router.js";
import { loadSettings, setting } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { formatMoment, setLanguage, t } from "../shell/text.js";
import { toast, undoOffer } from "../shell/toast.js";
import { busyButton } from "./busy-button.js";
import { describeGaps } from "./gaps.js";

/** @import { Commands, Restored } from "#rust" */
/** @import { TextKey } from "#ui" */
/** @typedef {Commands["list_earlier_data"][1][number]} Earlier */

/** Takes up the settings of data that has changed under the UI, and draws the screen again where it was scrolled to. */
async function reload() {
  const scroller = () => document.querySelector(".page__scroll");
  const top = scroller()?.scrollTop ?? 0;
  loadSettings(await call("startup", {}));
  applyAppearance();
  await setLanguage(setting("language"));
  await showScreen();
  scroller()?.scrollTo({ top });
}

/**
 * Makes a change to the whole data, shows the result, and offers to undo it.
 * @param {() => Promise<Restored | null>} change Resolves to null if the player thought better of it.
 * @param {TextKey} message Looked up afterwards, because the change may bring another language.
 */
export async function changeData(change, message) {
  const restored = await change();
  if (!restored) return;
  await reload();
  const { undo, gaps } = restored;
  const offer = undo ? undoOffer("undo-restore", () => goBackTo(undo)) : undefined;
  toast(t(undo ? message : "backup.nothingNew"), offer);
  const lacking = describeGaps(gaps);
  if (lacking.length > 0) openSheet(t("backup.title"), [el("p", {}, t("backup.restRestored")), ...lacking]);
}

/** @type {(id: string) => Promise<void>} */
const goBackTo = (id) => changeData(() => call("return_to_earlier_data", { id }), "earlier.returned");

/** @type {(earlier: Earlier, discarded: () => void) => void} */
function askToDiscard(earlier, discarded) {
  const discard = async () => {
    await call("discard_earlier_data", { id: earlier.id });
    await sheet.close();
    discarded();
  };
  const sheet = openSheet(
    t("earlier.discardTitle"),
    [el("p", {}, t("earlier.discardWarning", { date: formatMoment(earlier.savedAt) }))],
    [
      button(t("earlier.keep"), () => sheet.close(), { action: "keep" }),
      busyButton(t("earlier.discard"), discard, { look: "primary", action: "confirm-discard" }),
    ],
  );
}

/** @type {(earlier: Earlier, discarded: (row: HTMLElement) => void) => HTMLElement} */
function earlierRow(earlier, discarded) {
  const goBack = busyButton(t("earlier.goBack"), () => goBackTo(earlier.id), { look: "quiet", action: "go-back" });
  const discard = button(t("earlier.discard"), () => askToDiscard(earlier, () => discarded(row)), {
    icon: "delete",
    look: "icon",
    action: "discard",
  });
  const words = el(
    "span",
    "row__words",
    formatMoment(earlier.savedAt),
    el("span", "row__detail", t(`earlier.${earlier.cause}`)),
  );
  const row = el("li", "earlier__row", words, goBack, discard);
  return row;
}

/** The list of earlier data. It is hidden while there is none. */
export async function earlierDataSection() {
  const entries = await call("list_earlier_data", {});
  const list = el("ul", "earlier");
  const element = section(t("earlier.title"), el("p", "quiet", t("earlier.detail")), list);
  /** @param {HTMLElement} row */
  const remove = (row) => {
    row.remove();
    element.hidden = list.childElementCount === 0;
  };
  list.append(...entries.map((earlier) => earlierRow(earlier, remove)));
  element.hidden = entries.length === 0;
  return element;
}
