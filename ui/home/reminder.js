// Reminds a player once to save a backup, on a device whose system would leave the data behind.

import { call } from "../shell/backend.js";
import { localDay } from "../shell/days.js";
import { leavesDataBehind } from "../shell/phone.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";

/** A backup is recent for this many days. */
const RECENT_DAYS = 90;

/** @param {AbortSignal} signal */
export async function remindOfBackup(signal) {
  const hasRecentBackup = localDay() - setting("backupDay") < RECENT_DAYS;
  if (!leavesDataBehind() || setting("wasRemindedOfBackup") || hasRecentBackup) return;
  if (!(await call("has_much_to_lose", {}))) return;
  const [{ toast }, { saveBackup }] = await Promise.all([import("../shell/toast.js"), import("../settings/backup.js")]);
  if (signal.aborted) return;
  changeSetting("wasRemindedOfBackup", true);
  toast(t("backup.reminder"), { label: t("backup.save"), action: "backup", run: () => saveBackup(false) });
}
