// What is said at launch about the data folder.

import { el } from "./dom.js";
import { openSheet } from "./sheet.js";
import { describeError, formatList, formatMoment, t } from "./text.js";

/** @import { AppError } from "#rust" */

/** @param {AppError} notice */
function sentencesFor(notice) {
  if (notice.code !== "recovered") return [describeError(notice)];
  const { snapshotAt, torn } = notice;
  if (torn.length === 0) return [describeError(notice), t("recovery.whole")];
  const parts = formatList(torn.map((part) => t(`recovery.part.${part}`)));
  if (snapshotAt === null) return [describeError(notice), t("recovery.lost", { parts })];
  const date = formatMoment(snapshotAt);
  return [describeError(notice), t("recovery.lostSince", { parts, date })];
}

/** @param {AppError} notice */
export function tellOfData(notice) {
  openSheet(
    t("notice.title"),
    sentencesFor(notice).map((sentence) => el("p", {}, sentence)),
  );
}
