// Files that are dropped on the window, pasted, or opened with the app. Rust holds those that the system gave to it.

import { call } from "../shell/backend.js";
import { isTyping } from "../shell/dom.js";
import { isShowing, navigate } from "../shell/router.js";
import { isSimple, startedWithFiles } from "../shell/settings.js";

/** @import { Dropped } from "./dropped.js" */

/**
 * @param {Dropped[] | null} dropped Null when Rust holds them.
 * @param {boolean} leadOn A puzzle leads to the shelf, and an opened photo to the start sheet, so the library is not shown on the way.
 */
async function receive(dropped, leadOn) {
  const { importDropped } = await import("./import.js");
  if (!leadOn && !isSimple() && !isShowing("library")) await navigate("library");
  const { added, known, total, album } = await importDropped(dropped);
  const [photo] = [...added, ...known];
  if (!leadOn || !photo || isSimple() || isShowing("library")) return;
  if (total === 1) await (await import("./details.js")).startOn("jigsaw", photo);
  else await navigate(album ? `album/${album}` : "library");
}

/** What the page was handed. It must be read before the event ends. @param {DataTransfer | null} transfer */
function receiveFromPage(transfer) {
  /** @param {DataTransferItem} item */
  const fileOrFolder = (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? /** @type {FileSystemDirectoryEntry} */ (entry) : (item.getAsFile() ?? []);
  };
  const dropped = [...(transfer?.items ?? [])].filter(({ kind }) => kind === "file").flatMap(fileOrFolder);
  const arePuzzles = dropped.every(({ name }) => /\.(quintet|mbf)$/i.test(name));
  if (dropped.length > 0) receive(dropped, arePuzzles);
  return dropped.length > 0;
}

/** @param {DragEvent} event */
function welcomeFiles(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/**
 * Call it before `startup`, so that no file falls between the two.
 * @param {Promise<unknown>} ready Resolves once the UI can show them.
 */
export function watchForFiles(ready) {
  addEventListener("files-dropped", () => ready.then(() => receive(null, false)));
  addEventListener("files-opened", () => ready.then(() => receive(null, true)));
  // The last of these two events decides whether the drop happens. It is `dragenter` if the element under the pointer
  // has only just changed.
  addEventListener("dragenter", welcomeFiles);
  addEventListener("dragover", welcomeFiles);
  addEventListener("drop", (event) => {
    event.preventDefault();
    receiveFromPage(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (isTyping(event)) return;
    event.preventDefault();
    if (!receiveFromPage(event.clipboardData)) call("paste_files", {});
  });
  ready.then(async () => {
    if (startedWithFiles()) await receive(null, true);
  });
}
