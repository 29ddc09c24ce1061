// Starts the UI. Only the home screen is loaded at launch; the others load when they are opened.

import { GAMES, KINDS, paintAccents } from "./games/list.js";
import { homeScreen } from "./home/screen.js";
import { watchForFiles } from "./library/drops.js";
import { applyAppearance } from "./shell/appearance.js";
import { call } from "./shell/backend.js";
import { isTyping } from "./shell/dom.js";
import { swallowEchoes } from "./shell/echoes.js";
import { keepClearOfSystemBars } from "./shell/phone.js";
import { startRouter } from "./shell/router.js";
import { isSimple, launchNotice, loadSettings, setting } from "./shell/settings.js";
import { setLanguage } from "./shell/text.js";

addEventListener("unhandledrejection", async (event) => {
  // An error from Rust has a code and is meant for the player. Anything else is our own fault and stays loud.
  if (event.reason?.code && !(event.reason instanceof Error)) event.preventDefault();
  (await import("./shell/toast.js")).showError(event.reason);
});
swallowEchoes();
addEventListener("keydown", async (event) => {
  const { key, ctrlKey, metaKey } = event;
  if (key === "?" && !isTyping(event))
    (await import("./shell/help.js")).openKeys(KINDS.flatMap((kind) => GAMES[kind].keys ?? []));
  if ((ctrlKey || metaKey) && ["+", "=", "-", "0"].includes(key)) {
    event.preventDefault();
    (await import("./shell/text-size.js")).resizeText(key);
  }
});
addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
});

/** @type {(value: null) => void} */
let markReady = () => {};
watchForFiles(
  new Promise((resolve) => {
    markReady = resolve;
  }),
);

// With the fonts at hand the first screen is laid out once, and no system font is loaded to stand in for them.
const fonts = [...document.fonts].map((font) => font.load());
// Most players keep the system's language, so its words are fetched while Rust is asked for the settings.
const [startup] = await Promise.all([call("startup", {}), setLanguage("system")]);
loadSettings(startup);
applyAppearance();
paintAccents();
keepClearOfSystemBars();
if (setting("language") !== "system") await setLanguage(setting("language"));
await Promise.allSettled(fonts);
startRouter({
  home: async () => (isSimple() ? (await import("./library/simple.js")).simpleScreen : homeScreen),
  play: async (path) => (await import("./playing/load.js")).loadPlayScreen(path),
  library: async () => (await import("./library/screen.js")).libraryScreen,
  album: async () => (await import("./library/album.js")).albumScreen,
  finished: async () => (await import("./finished/screen.js")).finishedScreen,
  crop: async () => (await import("./library/crop.js")).cropScreen,
  daily: async () => (await import("./daily/screen.js")).dailyScreen,
  records: async () => (await import("./records/screen.js")).recordsScreen,
  shelf: async () => (await import("./shelf/screen.js")).shelfScreen,
  deleted: async () => (await import("./deleted/screen.js")).deletedScreen,
  settings: async () => (await import("./settings/screen.js")).settingsScreen,
  about: async () => (await import("./about/screen.js")).aboutScreen,
});
markReady(null);
// On Linux, the window starts to draw the page when it gets its title.
requestAnimationFrame(() => Object.assign(document, { title: "Quintet" }));
const notice = launchNotice();
if (notice) (await import("./shell/recovery.js")).tellOfData(notice);
