// The control for the size of text.

import { button, enable } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { setting } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { resizeText, TEXT_SIZES } from "../shell/text-size.js";

/** Buttons and not a slider, which would move from under the finger as the text grew. @param {AbortSignal} signal */
export function textSizeControl(signal) {
  const size = el("output", "stepper__value");
  const smaller = button(t("settings.textSmaller"), () => resizeText("-"), {
    icon: "minus",
    look: "icon",
    action: "text-smaller",
  });
  const larger = button(t("settings.textLarger"), () => resizeText("+"), {
    icon: "plus",
    look: "icon",
    action: "text-larger",
  });
  const show = () => {
    setText(size, `${setting("textSize")}%`);
    enable(smaller, setting("textSize") > TEXT_SIZES[0]);
    enable(larger, setting("textSize") < Math.max(...TEXT_SIZES));
  };
  addEventListener("text-resized", show, { signal });
  show();
  return el(
    "div",
    "row",
    el("span", "row__words", t("settings.textSize")),
    el("div", "stepper", smaller, size, larger),
  );
}
