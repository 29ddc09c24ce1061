// Controls for settings that are offered in more than one place. Each takes effect at once.

import { slider, toggle } from "../shell/controls.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { updateMusic } from "../sound/music.js";

export function holdTimeSlider() {
  const describe = (/** @type {number} */ millis) => t("settings.seconds", { seconds: millis / 1000 });
  return slider(
    t("settings.holdTime"),
    { min: 150, max: 800, step: 50, value: setting("holdTime"), describe },
    (millis) => changeSetting("holdTime", millis),
  );
}

/**
 * @param {"homeSign" | "threatWarnings" | "faceToFace" | "reducedMotion" | "hideClock" | "sounds" | "music" | "haptics"} key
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

export function volumeSlider() {
  return slider(t("settings.musicVolume"), { min: 5, max: 100, step: 5, value: setting("musicVolume") }, (volume) => {
    changeSetting("musicVolume", volume);
    updateMusic();
  });
}
