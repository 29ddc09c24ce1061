// What a backup lacks, in words.

import { el } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @import { Gaps } from "#rust" */

/** Nothing for a backup that is whole. @param {Gaps} gaps */
export function describeGaps({ photos, isDataDamaged }) {
  const parts = [];
  if (isDataDamaged) parts.push(el("p", {}, t("backup.dataDamaged")));
  if (photos.length === 0) return parts;
  const names = photos.map((name) => el("li", { dir: "auto" }, name || t("library.untitled")));
  return [...parts, el("p", {}, t("backup.photosLacking", { number: photos.length })), el("ul", "quiet", ...names)];
}
