// The shelf of unfinished games: `shelf`, or `shelf/KIND` when it is opened from that game.

import { KINDS } from "../games/list.js";
import { gameTabs } from "../games/tabs.js";
import { call } from "../shell/backend.js";
import { el, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { page, section, topBar } from "../shell/page.js";
import { t } from "../shell/text.js";
import { shelfRow } from "./row.js";
import { makeAgeLabels } from "./when.js";

/** @import { ShelfEntry } from "#rust" */
/** @import { Screen } from "#ui" */
/** @import { Tab as Filter } from "../games/tabs.js" */

const GROUPS = /** @type {const} */ (["underWay", "barelyStarted", "damaged"]);
/** A shelf no longer than this is taken in at a glance, and needs no filter. */
const SHORT_SHELF = 8;

/** @param {ShelfEntry} entry */
function groupOf({ damaged, realWork }) {
  if (damaged) return "damaged";
  return realWork ? "underWay" : "barelyStarted";
}

/** @type {(entries: ShelfEntry[], signal: AbortSignal) => HTMLElement[]} */
function groupSections(entries, signal) {
  const ageLabel = makeAgeLabels(signal);
  return GROUPS.flatMap((group) => {
    const members = entries.filter((entry) => groupOf(entry) === group);
    if (members.length === 0) return [];
    const rows = members.map((entry) => shelfRow(entry, ageLabel(entry.leftAt), signal));
    const reason = group === "damaged" && el("p", "quiet", t("shelf.damagedDetail"));
    return section(t(`shelf.${group}`), reason, el("ul", "shelf__list", ...rows));
  });
}

/** Hides rows rather than rebuilding them, so that each keeps its Undo. @type {(sections: HTMLElement[], filter: Filter) => void} */
function applyFilter(sections, filter) {
  for (const group of sections) {
    const rows = [...group.querySelectorAll("li")];
    for (const row of rows) row.hidden = filter !== "all" && row.dataset.accent !== filter;
    group.hidden = rows.every((row) => row.hidden);
  }
}

/** @type {(entries: ShelfEntry[], sections: HTMLElement[], openedFrom: string | undefined) => HTMLElement | null} */
function gameFilter(entries, sections, openedFrom) {
  const kinds = KINDS.filter((kind) => entries.some((entry) => entry.game === kind));
  if (entries.length <= SHORT_SHELF || kinds.length < 2) return null;
  /** @type {Filter} */
  const first = kinds.find((kind) => kind === openedFrom) ?? "all";
  applyFilter(sections, first);
  return gameTabs(t("shelf.all"), kinds, first, (filter) => applyFilter(sections, filter));
}

const emptyShelf = () =>
  el(
    "div",
    "shelf__empty",
    icon("shelf"),
    el("h2", "section__title", t("shelf.empty")),
    el("p", "quiet", t("shelf.emptyDetail")),
  );

/** @type {Screen} */
export async function shelfScreen(root, [openedFrom], signal) {
  const [entries] = await Promise.all([call("list_shelf", {}), loadStyles("shelf/shelf.css")]);
  if (signal.aborted) return;
  const sections = groupSections(entries, signal);
  const subtitle = el("p", "bar__subtitle", t("shelf.tagline"));
  root.classList.add("shelf");
  page(
    root,
    topBar(t("shelf.title"), { subtitle, nested: Boolean(openedFrom) }),
    gameFilter(entries, sections, openedFrom),
    ...sections,
    entries.length === 0 && emptyShelf(),
  );
}
