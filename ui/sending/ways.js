// The buttons that hand a file to the system: to be saved, or to its share sheet.

import { button } from "../shell/controls.js";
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
  return hasShareSheet() ? [save, share] : [save];
}
