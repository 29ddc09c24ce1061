// Reads and changes the library. Every change sends `pictures-changed` on the window, with the photo's id if it
// concerns just one, so that whichever screen is showing by then can follow it.

import { call, makeQueue } from "../shell/backend.js";

/** @import { Crop, PhotoScope } from "#rust" */

/** One queue for all screens, so that a list never misses a change that was asked for before it. */
const enqueue = makeQueue();

/** Some of the player's photos, and then the built-in pictures. @param {PhotoScope} scope */
export const listPictures = (scope) => enqueue(() => call("list_pictures", { scope }));

/** @param {PhotoScope} scope */
export const listPhotos = async (scope) => (await listPictures(scope)).filter(({ credit }) => !credit);

/** One of the player's photos, or a built-in picture. @param {string} id */
export const findPicture = async (id) =>
  (await listPictures({ one: id })).find(({ artwork }) => artwork.picture === id);

export const listAlbums = () => enqueue(() => call("list_albums", {}));

/** @param {string | null} id */
export function announceChange(id) {
  dispatchEvent(new CustomEvent("pictures-changed", { detail: id }));
}

/** @type {(signal: AbortSignal, changed: (id: string | null) => unknown) => void} */
export function watchChanges(signal, changed) {
  addEventListener("pictures-changed", (event) => changed(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @type {(id: string | null, command: () => Promise<unknown>) => Promise<void>} */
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

/** @type {(id: string, favourite: boolean) => Promise<void>} */
export const setFavourite = (id, favourite) => change(id, () => call("set_favourite", { id, favourite }));

/** @param {string[]} ids */
const onlyOf = (ids) => (ids.length === 1 ? ids[0] : null);

/** @type {(ids: string[], deleted: boolean) => Promise<void>} */
export const setDeleted = (ids, deleted) => change(onlyOf(ids), () => call("set_photos_deleted", { ids, deleted }));

/** @type {(ids: string[], album: string) => Promise<void>} */
export const movePhotos = (ids, album) => change(null, () => call("move_photos", { ids, album }));

/** @type {(id: string, name: string) => Promise<void>} */
export const renameAlbum = (id, name) => change(null, () => call("name_album", { id, name }));
