// What pictures and albums are called.

import { formatDate, isTextKey, t } from "./text.js";

/** @import { Album, LibraryEntry } from "#rust" */

/** @param {LibraryEntry} entry */
export const pictureName = ({ name, artwork }) => {
  const title = `title.${artwork.picture}`;
  return isTextKey(title) ? t(title) : name || t("library.untitled");
};

/** As in IMG_2041, DSC00012, PXL_20240512_101500123 and "Screenshot 2024-05-12 at 10.15". */
const MAKER_AND_NUMBER =
  /^_?(img|imgp|image|mg|mvimg|dsc[a-z]?|p[a-z]?|pxl|dji|gopr|sam|photo|screenshot|whatsapp image|signal)[\s_-]*e?\d{4}/i;
/** A time stamp, or an id in hexadecimal. A year or a date alone may be a name that somebody chose. */
const MOSTLY_DIGITS = /^(\d{8}[_-]\d{6}|\d{10}|[\da-f]{8}-[\da-f]{4}-)/i;

/** Whether a name says something to a person. @param {string} name */
export const isCaption = (name) => name !== "" && !MAKER_AND_NUMBER.test(name) && !MOSTLY_DIGITS.test(name);

/** @param {Album} album */
export function albumName({ id, name, madeAt }) {
  if (id === "") return t("album.loose");
  return name || formatDate(madeAt, { dateStyle: "long" });
}
