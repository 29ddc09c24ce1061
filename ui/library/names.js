// What a picture is called.

import { t } from "../shell/text.js";

/** @import { LibraryEntry } from "#rust" */

/** @param {LibraryEntry} entry */
export const pictureName = ({ name }) => name || t("library.untitled");
