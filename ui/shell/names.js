// What a picture is called.

import { isTextKey, t } from "./text.js";

/** @import { LibraryEntry } from "#rust" */

/** @param {LibraryEntry} entry */
export const pictureName = ({ name, artwork }) => {
  const title = `title.${artwork.picture}`;
  return isTextKey(title) ? t(title) : name || t("library.untitled");
};
