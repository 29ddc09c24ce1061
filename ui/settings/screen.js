// The settings.

import { applyAppearance } from "../shell/appearance.js";
import { button, choice, menu } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { page, section, topBar } from "../shell/page.js";
import { navigate, showScreen } from "../shell/router.js";
import { settingToggle } from "../shell/setting-controls.js";
import { changeSetting, setting } from "../shell/settings.js";
import { setLanguage, t } from "../shell/text.js";
import { LANGUAGES } from "../text/languages.js";
import { backupSection } from "./backup.js";
import { earlierDataSection } from "./earlier-data.js";
import { textSizeControl } from "./text-size.js";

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
  const language = menu(t("settings.language"), languages, setting("language"), async (language) => {
    changeSetting("language", language);
    await setLanguage(language);
    await showScreen();
    /** @type {HTMLElement | null} */ (document.querySelector(".menu"))?.focus();
  });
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
    ),
    section(t("settings.sound"), settingToggle("sounds"), settingToggle("haptics")),
    backupSection(),
    earlierData,
    el(
      "div",
      "buttons",
      button(t("about.title"), () => navigate("about"), { icon: "info", action: "about" }),
    ),
  );
}
