// Brings photos and puzzles in, with progress and a way to cancel, and says what became of each.

import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, loadStyles, setAttributes } from "../shell/dom.js";
import { makeGuard } from "../shell/guard.js";
import { isShowing, navigate } from "../shell/router.js";
import { isSheetOpen, openSheet } from "../shell/sheet.js";
import { describeError, t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { openNext } from "./awaited.js";
import { announceChange } from "./changes.js";
import { picturesIn } from "./dropped.js";

/** @import { ImportReport } from "#rust" */

const POLL_INTERVAL = 200;
/** Of the files in a folder that are no pictures. */
const MOST_NAMED = 3;
/** Rust refuses a larger file by its size alone, so its bytes need not be sent. */
const MOST_BYTES_SENT = 200e6;

/** @param {ImportReport} report */
const finished = ({ added, known, puzzles, failures }) =>
  added.length + known.length + puzzles.length + failures.length;

/**
 * @param {(isCancelled: () => boolean) => Promise<ImportReport>} work
 * @param {() => Promise<ImportReport | null>} progress
 */
async function run(work, progress) {
  // The sign of progress and the list of failures may show on any screen.
  loadStyles("library/library.css");
  let cancelled = false;
  const cancel = () => {
    cancelled = true;
    return call("cancel_import", {});
  };
  const words = el("span");
  const meter = el("progress", { class: "import__meter", "aria-label": t("library.add") });
  const bar = el(
    "div",
    { class: "toast import", hidden: true },
    words,
    meter,
    button(t("action.cancel"), cancel, { look: "quiet", action: "cancel" }),
  );
  document.getElementById("toasts")?.append(bar);
  let shown = 0;
  /** Photos appear as they come in, and in their album if they make one. @param {ImportReport} report */
  const showArrived = async ({ added, album }) => {
    if (added.length === shown) return;
    shown = added.length;
    if (album && isShowing("library") && !isSheetOpen() && !hasLed) {
      hasLed = true;
      await navigate(`album/${album}`);
    } else announceChange(null);
  };
  let hasLed = false;
  const poll = setInterval(async () => {
    const report = await progress();
    if (!report) return;
    bar.hidden = false;
    if (report.total > 1) showArrived(report);
    words.textContent = t("import.progress", {
      number: Math.min(finished(report) + 1, report.total),
      total: report.total,
    });
    setAttributes(meter, { max: report.total, value: finished(report) });
  }, POLL_INTERVAL);
  try {
    const report = await work(() => cancelled);
    if (report.album) await showArrived(report);
    await summarise(report);
    return report;
  } finally {
    clearInterval(poll);
    bar.remove();
  }
}

/** @param {string[]} names */
const describeNames = (names) => names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? " …" : "");

/** @param {ImportReport} report */
async function summarise({ added, known, puzzles, failures, total, sharpened, left, hasBackup }) {
  const counts = [
    added.length > 0 && t("import.added", { count: added.length }),
    known.length > 0 && t("import.known", { count: known.length }),
    sharpened > 0 && t("import.sharpened", { number: sharpened }),
    left.length > 0 && t("import.left", { number: left.length, names: describeNames(left) }),
  ];
  const summary = counts.filter(Boolean).join(" ");
  const arrived = [...added, ...known];
  const only = total === 1 ? (arrived[0] ?? null) : null;
  // A single photo answers with its own sheet, unless the player has gone elsewhere meanwhile.
  const opens = only !== null && isShowing("library");
  if (opens) openNext(only);
  if (arrived.length > 0) announceChange(only);
  if (puzzles.length > 0) {
    const { welcome } = await import("../sending/arrival.js");
    await welcome(puzzles);
  }
  if (hasBackup) (await import("../settings/backup.js")).offerDroppedBackup();
  if (failures.length > 0) {
    const rows = failures.map(({ name, error }) =>
      el("li", "row__words", name, el("span", "row__detail", describeError(error))),
    );
    openSheet(t("import.failed", { count: failures.length }), [
      summary && el("p", {}, summary),
      el("ul", "import__failures", ...rows),
    ]);
  } else if (summary && (!opens || known.length > 0)) toast(summary);
}

const progressInRust = () => call("import_progress", {});

/** Kept here and not on the button, which is made anew each time that the library is shown. */
const unlessPicking = makeGuard();

/** Opens the system's picker, unless it is open already or its files are still coming in. @param {() => Promise<ImportReport>} open */
const pick = (open) => unlessPicking(() => run(open, progressInRust));

export const pickPhotos = () => pick(() => call("pick_photos", { title: t("library.add") }));
export const pickPuzzles = () => pick(() => call("pick_puzzles", { title: t("received.open") }));

/** Android's web view cannot send raw bytes. @type {(file: File) => Promise<string>} */
function toBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** @param {string} name */
const newAlbum = (name) => ({ id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(16), name });

/** @param {import("./dropped.js").Dropped[] | null} dropped Null when Rust holds them. */
export function importDropped(dropped) {
  if (!dropped) return run(() => call("import_dropped", {}), progressInRust);
  const lists = { added: [], known: [], puzzles: [], failures: [], left: [] };
  /** @type {ImportReport} */
  const report = { ...lists, total: dropped.length, sharpened: 0, album: null, hasBackup: false };
  const listFiles = async () => {
    const together = dropped.length > 1 ? newAlbum("") : null;
    const files = [];
    for (const item of dropped) {
      const found = item instanceof File ? [item] : await picturesIn(item, report.left);
      const album = item instanceof File ? together : newAlbum(item.name);
      if (Array.isArray(found)) files.push(...found.map((file) => ({ file, album })));
      else report.failures.push({ name: item.name, error: found });
    }
    report.total = files.length + report.failures.length;
    return files;
  };
  /** @param {() => boolean} isCancelled */
  const sendEach = async (isCancelled) => {
    for (const { file, album } of await listFiles()) {
      const base64 = file.size > MOST_BYTES_SENT ? "" : await toBase64(file);
      if (isCancelled()) break;
      const sent = await call("import_sent", { file: { name: file.name, size: file.size, base64 }, album });
      report.added.push(...sent.added);
      report.known.push(...sent.known);
      report.puzzles.push(...sent.puzzles);
      report.failures.push(...sent.failures);
      report.sharpened += sent.sharpened;
      report.album = sent.album ?? report.album;
      report.hasBackup ||= sent.hasBackup;
    }
    return report;
  };
  return run(sendEach, async () => report);
}
