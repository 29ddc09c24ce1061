// The size of the text, as a setting and on the keys that browsers use for it.

import { applyAppearance } from "./appearance.js";
import { changeSetting, setting } from "./settings.js";

/** In percent. */
export const TEXT_SIZES = [85, 100, 115, 130, 150, 175, 200];

/** @param {number} size */
function setTextSize(size) {
  changeSetting("textSize", size);
  applyAppearance();
  dispatchEvent(new Event("text-resized"));
}

/** @param {string} key As pressed with Ctrl: `+` or `=` for larger, `-` for smaller, and `0` for the usual size. */
export function resizeText(key) {
  const size = setting("textSize");
  if (key === "0") setTextSize(100);
  else if (key === "-") setTextSize(TEXT_SIZES.findLast((smaller) => smaller < size) ?? size);
  else setTextSize(TEXT_SIZES.find((larger) => larger > size) ?? size);
}
