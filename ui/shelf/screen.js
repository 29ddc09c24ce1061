// The shelf of unfinished games: `shelf`, or `shelf/KIND` when it is opened from that game.

import { KINDS } from "../games/list.js";
import { gameTabs } from "../games/tabs.js";
import { call } from "../shell/backend.js";
import { button, disclosure } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { page, section, topBar } from "../shell/page.js";
import { isShowing, navigate, showScreen } from "../shell/router.js";
import { t } from "../shell/text.js";
import { toast, undoOffer } from "../shell/toast.js";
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

/** @type {(ids: number[], deleted: boolean) => Promise<void>} */
async function setDeleted(ids, deleted) {
  await call("set_games_deleted", { ids, deleted });
  // The Undo may be taken on any screen.
  if (isShowing("shelf") || isShowing("deleted")) await showScreen();
}

/** @type {(entries: ShelfEntry[], list: HTMLElement, isOpen: boolean) => HTMLElement} */
function barelyStarted(entries, list, isOpen) {
  const clear = async () => {
    const rows = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll('[data-state="shelved"]:not([hidden])'));
    const ids = [...rows].map((row) => Number(row.dataset.shelved));
    await setDeleted(ids, true);
    toast(
      t("deleted.moved"),
      undoOffer("undelete", () => setDeleted(ids, false)),
    );
  };
  const clearAll = button(t("shelf.clear"), clear, { icon: "delete", action: "clear-barely-started" });
  const folded = disclosure(`${t("shelf.barelyStarted")} (${entries.length})`, list, el("div", "buttons", clearAll));
  folded.toggleAttribute("open", isOpen);
  return folded;
}

/** @type {(entries: ShelfEntry[], signal: AbortSignal) => HTMLElement[]} */
function groupSections(entries, signal) {
  const ageLabel = makeAgeLabels(signal);
  return GROUPS.flatMap((group) => {
    const members = entries.filter((entry) => groupOf(entry) === group);
    if (members.length === 0) return [];
    const rows = members.map((entry) => shelfRow(entry, ageLabel(entry.leftAt), signal));
    const list = el("ul", "shelf__list", ...rows);
    // With nothing else on a short shelf, there is nothing for them to be in the way of.
    const isAll = members.length === entries.length && entries.length <= SHORT_SHELF;
    if (group === "barelyStarted") return barelyStarted(members, list, isAll);
    const reason = group === "damaged" && el("p", "quiet", t("shelf.damagedDetail"));
    return section(t(`shelf.${group}`), reason, list);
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
  const enterCode = async () => (await import("../codes/enter.js")).enterCode();
  const openShared = button(t("shelf.open"), enterCode, { icon: "code", action: "code" });
  const deleted = button(t("deleted.title"), () => navigate("deleted"), { look: "quiet", action: "deleted" });
  root.classList.add("shelf");
  page(
    root,
    topBar(t("shelf.title"), { subtitle, nested: Boolean(openedFrom) }),
    gameFilter(entries, sections, openedFrom),
    ...sections,
    entries.length === 0 && emptyShelf(),
    el("div", "buttons", openShared, deleted),
  );
}
