// The settings.

import { visionControl } from "../games/chroma/vision.js";
import { applyAppearance } from "../shell/appearance.js";
import { choice } from "../shell/controls.js";
import { loadStyles } from "../shell/dom.js";
import { page, section, topBar } from "../shell/page.js";
import { showScreen } from "../shell/router.js";
import { changeSetting, setting } from "../shell/settings.js";
import { setLanguage, t } from "../shell/text.js";
import { LANGUAGES } from "../text/languages.js";
import { backupSection } from "./backup.js";
import { holdTimeSlider, settingToggle, textSizeControl, volumeSlider } from "./controls.js";
import { earlierDataSection } from "./earlier-data.js";

/** @import { Screen } from "#ui" */

/** @type {Screen} */
export async function settingsScreen(root, _path, signal) {
  const themes = /** @type {const} */ (["system", "light", "dark"]).map((value) => ({
    value,
    label: t(`settings.${value}`),
  }));
  const theme = choice(t("settings.theme"), themes, setting("theme"), (theme) => {
    changeSetting("theme", theme);
    applyAppearance();
  });
  const languages = [
    { value: "system", label: t("settings.system") },
    ...Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name })),
  ];
  const language = choice(t("settings.language"), languages, setting("language"), async (language) => {
    changeSetting("language", language);
    await setLanguage(language);
    await showScreen();
    /** @type {HTMLElement | null} */ (document.querySelector(`.field--languages [value="${language}"]`))?.focus();
  });
  language.classList.add("field--languages");
  const vision = await visionControl();
  const [earlierData] = await Promise.all([earlierDataSection(), loadStyles("settings/settings.css")]);
  page(
    root,
    topBar(t("settings.title")),
    section(
      t("settings.look"),
      theme,
      language,
      textSizeControl(signal),
      settingToggle("reducedMotion", applyAppearance),
      settingToggle("hideClock"),
      vision,
    ),
    section(t("settings.sound"), settingToggle("sounds"), settingToggle("music"), volumeSlider()),
    section(t("settings.touch"), holdTimeSlider(), settingToggle("haptics")),
    section(
      t("settings.games"),
      settingToggle("homeSign"),
      settingToggle("threatWarnings"),
      settingToggle("faceToFace"),
    ),
    backupSection(),
    earlierData,
  );
}
