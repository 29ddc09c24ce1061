// Controls for settings that are offered in more than one place. Each takes effect at once.

import { slider, toggle } from "./controls.js";
import { changeSetting, setting, storedSetting, storeSetting } from "./settings.js";
import { t } from "./text.js";

/** @import { Switch } from "#ui" */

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
  const element = toggle(t(`settings.${key}`), t(`settings.${key}Detail`), Boolean(storedSetting(key)), (on) => {
    storeSetting(key, on);
    apply?.();
  });
  element.dataset.setting = key;
  return element;
}
