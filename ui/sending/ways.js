// The buttons that hand a file to the system: to be saved, or to its share sheet.

import { button } from "../shell/controls.js";
import { isTouchDevice } from "../shell/phone.js";
import { hasShareSheet } from "../shell/settings.js";
import { t } from "../shell/text.js";

/** @type {(saveLabel: string, handOut: (way: "save" | "share") => unknown) => HTMLElement[]} */
export function wayButtons(saveLabel, handOut) {
  const share = button(t("send.share"), () => handOut("share"), {
    icon: "share",
    look: "primary",
    action: "share-file",
  });
  const save = button(saveLabel, () => handOut("save"), {
    look: hasShareSheet() ? undefined : "primary",
    action: "save-file",
  });
  if (!hasShareSheet()) return [save];
  // A phone's share sheet can save a file too, and a desktop's cannot.
  return isTouchDevice() ? [share] : [save, share];
}
