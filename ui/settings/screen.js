// The settings.

import { GAMES } from "../games/list.js";
import { applyAppearance } from "../shell/appearance.js";
import { choice } from "../shell/controls.js";
import { loadStyles } from "../shell/dom.js";
import { page, section, topBar } from "../shell/page.js";
import { showScreen } from "../shell/router.js";
import { holdTimeSlider, settingToggle } from "../shell/setting-controls.js";
import { changeSetting, setting } from "../shell/settings.js";
import { setLanguage, t } from "../shell/text.js";
import { volumeSlider } from "../sound/music.js";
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
  const language = choice(t("settings.language"), languages, setting("language"), async (language) => {
    changeSetting("language", language);
    await setLanguage(language);
    await showScreen();
    /** @type {HTMLElement | null} */ (document.querySelector(`.field--languages [value="${language}"]`))?.focus();
  });
  language.classList.add("field--languages");
  const games = Object.values(GAMES);
  const lookControls = await Promise.all(games.map((game) => game.lookControl?.()));
  const switches = games.flatMap((game) => game.switches ?? []);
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
      ...lookControls,
    ),
    section(t("settings.sound"), settingToggle("sounds"), settingToggle("music"), volumeSlider()),
    section(t("settings.touch"), holdTimeSlider(), settingToggle("haptics")),
    section(t("settings.games"), ...switches.map((key) => settingToggle(key))),
    backupSection(),
    earlierData,
  );
}
