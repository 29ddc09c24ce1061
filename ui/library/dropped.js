// Finds the pictures in a folder that was dropped on the page, as Rust does for one that was dropped on the window.

import { folderRules } from "../shell/settings.js";

/** @import { AppError } from "#rust" */
/** @typedef {File | FileSystemDirectoryEntry} Dropped */

/** @type {(folder: FileSystemDirectoryEntry) => Promise<FileSystemEntry[]>} */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  // They come a batch at a time, and an empty batch is the last.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return entries.sort((one, other) => (one.name < other.name ? -1 : 1));
    entries.push(...batch.filter(({ name }) => !name.startsWith(".")));
  }
}

/**
 * Resolves to the pictures by name, or to why there are none.
 * @param {FileSystemDirectoryEntry} folder
 * @param {string[]} left Is given the names of what is no picture.
 * @returns {Promise<File[] | AppError>}
 */
export async function picturesIn(folder, left) {
  const { pictureExtensions, mostFolderFiles, skippedFolders } = folderRules();
  const waiting = await entriesOf(folder);
  const pictures = [];
  for (let seen = 0; seen < waiting.length; seen++) {
    if (waiting.length > mostFolderFiles) return { code: "folderTooLarge", max: mostFolderFiles };
    const entry = waiting[seen];
    const extension = entry.name.toLowerCase().split(".").at(-1) ?? "";
    if (entry.isDirectory && !skippedFolders.includes(entry.name.toLowerCase())) {
      // Its entries come next, so that the pictures keep the order of their paths.
      const inside = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
      waiting.splice(seen + 1, 0, ...inside);
    } else if (entry.isFile && pictureExtensions.includes(extension)) {
      pictures.push(await fileOf(/** @type {FileSystemFileEntry} */ (entry)));
    } else left.push(entry.name);
  }
  return pictures.length > 0 ? pictures : { code: "emptyFolder" };
}

/** One that cannot be read comes as an empty file, which is then reported by name. @type {(entry: FileSystemFileEntry) => Promise<File>} */
const fileOf = (entry) => new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));
