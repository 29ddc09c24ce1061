// Files that are dropped on the window, pasted, or opened with the app. Rust holds those that the system gave to it.

import { call } from "../shell/backend.js";
import { isTyping } from "../shell/dom.js";
import { isShowing, navigate } from "../shell/router.js";
import { isSimple, startedWithFiles } from "../shell/settings.js";

/** @import { Dropped } from "./dropped.js" */

/**
 * @param {Dropped[] | null} dropped Null when Rust holds them.
 * @param {boolean} arePuzzles Puzzles lead to the shelf, so the library is not shown on the way.
 */
async function receive(dropped, arePuzzles) {
  const { importDropped } = await import("./import.js");
  if (!arePuzzles && !isSimple() && !isShowing("library")) await navigate("library");
  await importDropped(dropped);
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

export function watchForFiles() {
  addEventListener("files-dropped", () => receive(null, false));
  addEventListener("puzzles-opened", () => receive(null, true));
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
  if (startedWithFiles()) receive(null, true);
}
