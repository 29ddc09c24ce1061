// Starts the UI. Only the home screen is loaded at launch; the others load when they are opened.

import { watchForDrops } from "./library/drops.js";
import { applyAppearance } from "./shell/appearance.js";
import { call } from "./shell/backend.js";
import { home } from "./shell/home.js";
import { keepClearOfSystemBars } from "./shell/phone.js";
import { startRouter } from "./shell/router.js";
import { loadSettings } from "./shell/settings.js";
import { showError } from "./shell/toast.js";

addEventListener("unhandledrejection", (event) => {
  // An error from Rust has a code and is meant for the player. Anything else is our own fault and stays loud.
  if (event.reason?.code && !(event.reason instanceof Error)) event.preventDefault();
  showError(event.reason);
});
addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
});

loadSettings(await call("startup", {}));
applyAppearance();
keepClearOfSystemBars();
watchForDrops();
startRouter({
  home: async () => home,
  play: async () => (await import("./play/screen.js")).playScreen,
  library: async () => (await import("./library/screen.js")).libraryScreen,
  crop: async () => (await import("./library/crop.js")).cropScreen,
  about: async () => (await import("./shell/about.js")).aboutScreen,
});
