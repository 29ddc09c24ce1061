// The settings, and backups.

import { DAY_MILLIS, localDay } from "../daily/days.js";
import { visionControl } from "../games/chroma/options.js";
import { applyAppearance } from "../shell/appearance.js";
import { call } from "../shell/backend.js";
import { button, choice } from "../shell/controls.js";
import { el, setAttributes } from "../shell/dom.js";
import { page, section, topBar } from "../shell/page.js";
import { showScreen } from "../shell/router.js";
import { changeSetting, loadSettings, rememberedOptions, rememberOptions, setting } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { setLanguage, t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { holdTimeSlider, settingToggle, volumeSlider } from "./controls.js";

/** @import { Screen } from "#ui" */

/** A button that spins while its work goes on. @type {(label: string, action: string, work: () => Promise<void>) => HTMLElement} */
function busyButton(label, action, work) {
  const element = button(
    label,
    () => {
      if (element.ariaBusy) return;
      const spinner = element.appendChild(el("span", "spinner"));
      setAttributes(element, { "aria-busy": "true" });
      return work().finally(() => {
        spinner.remove();
        setAttributes(element, { "aria-busy": null });
      });
    },
    { action },
  );
  return element;
}

async function backUp() {
  const fileName = `Quintet ${new Date(localDay() * DAY_MILLIS).toISOString().slice(0, 10)}.zip`;
  if (await call("save_backup", { title: t("backup.save"), fileName })) toast(t("backup.saved"));
}

function askToRestore() {
  const restore = async () => {
    if (!(await call("restore_backup", { title: t("backup.restore") }))) return;
    await sheet.close();
    loadSettings(await call("startup", {}));
    applyAppearance();
    await setLanguage(setting("language"));
    await showScreen();
    toast(t("backup.restored"));
  };
  const sheet = openSheet(
    t("backup.restore"),
    [el("p", {}, t("backup.warning"))],
    [busyButton(t("backup.choose"), "choose-backup", restore)],
  );
}

/** @type {Screen} */
export async function settingsScreen(root) {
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
    { value: "en", label: "English" },
    { value: "zh", label: "简体中文" },
  ];
  const language = choice(t("settings.language"), languages, setting("language"), async (language) => {
    changeSetting("language", language);
    await setLanguage(language);
    await showScreen();
    /** @type {HTMLElement | null} */ (
      document.querySelector(`fieldset:nth-of-type(2) [value="${language}"]`)
    )?.focus();
  });
  const vision = await visionControl(rememberedOptions("chroma").vision, (vision) =>
    rememberOptions("chroma", { ...rememberedOptions("chroma"), vision }),
  );
  const backups = el(
    "div",
    "buttons",
    busyButton(t("backup.save"), "backup", backUp),
    button(t("backup.restore"), askToRestore, { action: "restore" }),
  );
  page(
    root,
    topBar(t("settings.title")),
    section(
      t("settings.look"),
      theme,
      language,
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
    section(t("backup.title"), el("p", "quiet", t("backup.detail")), backups),
  );
}
