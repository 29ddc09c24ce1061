// Saving a backup, and restoring one.

import { call } from "../shell/backend.js";
import { button, choice } from "../shell/controls.js";
import { DAY_MILLIS, localDay } from "../shell/days.js";
import { el, fill, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { section } from "../shell/page.js";
import { changeSetting } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { busyButton } from "./busy-button.js";
import { changeData } from "./earlier-data.js";
import { describeGaps } from "./gaps.js";

/** @import { AppError, Gaps, Restore as Way } from "#rust" */

/** @type {Way[]} */
const WAYS = ["merge", "replace"];

/** One that may lack something gets a name of its own, so that it does not replace a whole one. @param {boolean} mayLack */
export async function saveBackup(mayLack) {
  const today = new Date(localDay() * DAY_MILLIS).toISOString().slice(0, 10);
  const fileName = `Quintet ${today}${mayLack ? ` (${t("backup.incomplete")})` : ""}.zip`;
  /** @param {AppError} error */
  const ifIncomplete = (error) => (error.code === "backupIncomplete" ? askToSaveRest(error) : Promise.reject(error));
  const saved = await call("save_backup", { title: t("backup.save"), fileName, mayLack }).catch(ifIncomplete);
  if (!saved) return;
  changeSetting("backupDay", localDay());
  toast(t("backup.saved"));
}

/** @param {Gaps} gaps */
function askToSaveRest(gaps) {
  const save = () => sheet.close().then(() => saveBackup(true));
  const saveRest = button(t("backup.saveRest"), save, { look: "primary", action: "save-rest" });
  const sheet = openSheet(
    t("backup.title"),
    [el("p", {}, t("error.backupIncomplete")), ...describeGaps(gaps)],
    [saveRest],
  );
}

/** @param {boolean} isDropped Rust has the file already. */
function askToRestore(isDropped) {
  /** @type {Way} */
  let way = "merge";
  const explanation = el("div", { class: "restore__explanation", "aria-live": "polite" });

  /** @param {Way} chosen */
  const choose = (chosen) => {
    way = chosen;
    const warns = way === "replace";
    explanation.classList.toggle("restore__explanation--warning", warns);
    fill(explanation, icon(warns ? "warning" : "check"), el("p", {}, t(`backup.${way}Explained`)));
  };
  const restoreAndClose = async () => {
    const restored = await call("restore_backup", { title: t("backup.restore"), how: way, isDropped });
    if (restored) await sheet.close();
    return restored;
  };
  const restore = () => changeData(restoreAndClose, `backup.${way}Done`);

  choose(way);
  const ways = WAYS.map((value) => ({ value, label: t(`backup.${value}`), detail: t(`backup.${value}Detail`) }));
  const wayChoice = choice(t("backup.way"), ways, way, choose);
  wayChoice.classList.add("restore__ways");
  const sheet = openSheet(
    t("backup.restore"),
    [wayChoice, explanation, el("p", "quiet", t("backup.safe"))],
    [
      busyButton(t(isDropped ? "backup.restore" : "backup.choose"), restore, {
        look: "primary",
        action: "choose-backup",
      }),
    ],
  );
}

export async function offerDroppedBackup() {
  await loadStyles("settings/settings.css");
  askToRestore(true);
}

export function backupSection() {
  const save = busyButton(t("backup.save"), () => saveBackup(false), { action: "backup" });
  const restore = button(t("backup.restore"), () => askToRestore(false), { action: "restore" });
  return section(t("backup.title"), el("p", "quiet", t("backup.detail")), el("div", "buttons", save, restore));
}
