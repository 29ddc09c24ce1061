// Reads and changes the library. Every change sends `pictures-changed` on the window, with the photo's id if it
// concerns just one, so that whichever screen is showing by then can follow it.

import { call, makeQueue } from "../shell/backend.js";

/** @import { Crop } from "#rust" */

/** One queue for all screens, so that a list never misses a change that was asked for before it. */
const enqueue = makeQueue();

export const listPictures = () => enqueue(() => call("list_pictures", {}));

/** @param {string | null} id */
export function announceChange(id) {
  dispatchEvent(new CustomEvent("pictures-changed", { detail: id }));
}

/** @type {(signal: AbortSignal, changed: (id: string | null) => unknown) => void} */
export function watchChanges(signal, changed) {
  addEventListener("pictures-changed", (event) => changed(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @type {(id: string, command: () => Promise<unknown>) => Promise<void>} */
async function change(id, command) {
  await enqueue(command);
  announceChange(id);
  // The change is done once the lists that follow it are in. Until then a thumbnail would open the photo as it was.
  await enqueue(async () => {});
}

/** @type {(id: string, name: string) => Promise<void>} */
export const renamePhoto = (id, name) => change(id, () => call("rename_photo", { id, name }));

/** @type {(id: string, crop: Crop) => Promise<void>} */
export const cropPhoto = (id, crop) => change(id, () => call("crop_photo", { id, crop }));

/** @type {(id: string, deleted: boolean) => Promise<void>} */
export const setDeleted = (id, deleted) => change(id, () => call("set_photo_deleted", { id, deleted }));
