// The buttons that Slide and Swap share.

import { nextButton, solvedNote } from "../play/result.js";
import { button } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { Stage } from "#ui" */

export function pictureTools() {
  return [button(t("library.title"), () => navigate("library"), { icon: "picture", look: "tool", action: "library" })];
}

/** @param {Stage<"slide"> | Stage<"swap">} stage */
export function solvedPictureNote(stage) {
  if (!stage.setup.artwork)
    return solvedNote(
      stage,
      nextButton(t("play.newGame"), () => stage.deal()),
    );
  return solvedNote(
    stage,
    nextButton(t("picture.next"), () => stage.deal({ picture: "random" })),
  );
}
