// Controls for settings that are offered in more than one place. Each takes effect at once.

import { button, enable, slider, toggle } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { resizeText, TEXT_SIZES } from "../shell/text-size.js";
import { updateMusic } from "../sound/music.js";

/**
 * The settings that are on or off.
 * @typedef {"homeSign" | "threatWarnings" | "faceToFace" | "reducedMotion" | "hideClock" | "sounds" | "music" | "haptics"
 *   | "jigsawTrays" | "jigsawSnapSound" | "minesFlagsForced" | "minesOpenOnPress" | "minesQuestions" | "flyingWarns"
 *   | "chromaHidesFigures" | "slideHover" | "slideWasd" | "slideReversed" | "slideStill" | "slideFringe"} Switch
 */

export function holdTimeSlider() {
  const describe = (/** @type {number} */ millis) => t("settings.seconds", { seconds: millis / 1000 });
  return slider(
    t("settings.holdTime"),
    { min: 150, max: 800, step: 50, value: setting("holdTime"), describe },
    (millis) => changeSetting("holdTime", millis),
  );
}

/**
 * @param {Switch} key
 * @param {() => void} [apply]
 */
export function settingToggle(key, apply) {
  const element = toggle(t(`settings.${key}`), t(`settings.${key}Detail`), setting(key), (on) => {
    changeSetting(key, on);
    apply?.();
  });
  element.dataset.setting = key;
  return element;
}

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

export function volumeSlider() {
  return slider(t("settings.musicVolume"), { min: 5, max: 100, step: 5, value: setting("musicVolume") }, (volume) => {
    changeSetting("musicVolume", volume);
    updateMusic();
  });
}
