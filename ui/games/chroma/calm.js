// What is round the board: the figures, which can be hidden, and the surround, which can be neutral.

import { choice } from "../../shell/controls.js";
import { setAttributes } from "../../shell/dom.js";
import { settingToggle } from "../../shell/setting-controls.js";
import { t } from "../../shell/text.js";
import { changeSetting, setting } from "./about.js";

const SURROUNDS = /** @type {const} */ (["theme", "grey", "black"]);

export function applyCalm() {
  const frame = document.querySelector('.frame[data-accent="chroma"]');
  const surround = setting("chromaSurround");
  if (!frame) return;
  setAttributes(frame, {
    "data-surround": surround !== "theme" && surround,
    "data-hides-figures": setting("chromaHidesFigures"),
  });
}

export function calmControls() {
  const surrounds = SURROUNDS.map((value) => ({ value, label: t(`chroma.surround.${value}`) }));
  const surround = choice(t("chroma.surroundChoice"), surrounds, setting("chromaSurround"), (value) => {
    changeSetting("chromaSurround", value);
    applyCalm();
  });
  return [surround, settingToggle("chromaHidesFigures", applyCalm)];
}
