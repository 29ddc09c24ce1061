// The real app in its real window, driven through WebKit's WebDriver.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Builder, Key } from "selenium-webdriver";
import { appEnvironment, copyToClipboard, display, findVisibleWindow, SCREEN } from "./display.js";
import { action, Player } from "./player.js";
import { built, scratchFolder, start, until } from "./system.js";

const KEYS = {
  ArrowUp: Key.UP,
  ArrowDown: Key.DOWN,
  ArrowLeft: Key.LEFT,
  ArrowRight: Key.RIGHT,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Tab: Key.TAB,
  Shift: Key.SHIFT,
  Control: Key.CONTROL,
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Desktop extends Player {
  constructor({
    seed = 1,
    folder = scratchFolder(),
    env = {},
    args = [],
    binary = process.env.QUINTET_BINARY ?? built("quintet"),
  } = {}) {
    super();
    Object.assign(this, {
      folder,
      binary,
      args,
      env: { QUINTET_SEED: String(seed), TAURI_WEBVIEW_AUTOMATION: "true", ...env },
    });
  }

  async launch() {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    this.xdotool = (await display()).xdotool;
    this.server = start("WebKitWebDriver", [`--port=${port}`], {
      env: await appEnvironment(this.folder, this.env),
      cwd: this.folder,
    });
    await until(() => fetch(`${address}/status`).catch(() => null), "the driver");
    const capabilities = { browserName: "wry", "webkitgtk:browserOptions": { binary: this.binary, args: this.args } };
    this.driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await this.watchErrors();
    return this;
  }

  /** Ends the app with SIGKILL, so that it has no chance to save. */
  kill() {
    return this.server?.stop();
  }

  async relaunch() {
    await this.assertNoErrors();
    await this.kill();
    await this.launch();
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async press(selector) {
    const at = await this.centreOf(selector);
    await this.driver
      .actions()
      .move({ ...at, duration: 0 })
      .click()
      .perform();
  }

  /** With the system's mouse, because WebDriver never releases any button but the left. 2 is middle and 3 is right. */
  async pressButtons(selector, ...buttons) {
    const [at, origin] = [await this.centreOf(selector), await this.origin()];
    const each = (verb) => buttons.flatMap((button) => [verb, button]);
    await this.xdotool("mousemove", origin.x + at.x, origin.y + at.y, ...each("mousedown"), ...each("mouseup"));
  }

  flag(selector) {
    return this.pressButtons(selector, 3);
  }

  /** Each is a key, or a chord such as `Control+z`. */
  async keys(...names) {
    const actions = this.driver.actions();
    for (const name of names) {
      const chord = name.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
      for (const key of chord) actions.keyDown(key);
      for (const key of chord.reverse()) actions.keyUp(key);
    }
    await actions.perform();
  }

  async type(selector, text) {
    await this.press(selector);
    await this.keys("Control+a", ...text);
  }

  moveMouse(x, y) {
    return this.xdotool("mousemove", Math.round(x), Math.round(y));
  }

  /** Where the page's corner is on the screen, found by moving the real mouse over it. */
  async origin() {
    await this.run(() => {
      window.lastMouse = null;
      addEventListener(
        "mousemove",
        (event) => Object.assign(window, { lastMouse: [event.screenX - event.clientX, event.screenY - event.clientY] }),
        { once: true },
      );
    });
    let wiggle = 0;
    const [x, y] = await until(async () => {
      await this.xdotool("mousemove", SCREEN.width / 2 - (wiggle++ % 9), SCREEN.height / 2);
      return this.run(() => window.lastMouse);
    }, "the mouse to reach the page");
    return { x, y };
  }

  /** A drag with the system's mouse. WebDriver's own pointer starts an HTML drag but never drops it. */
  async drag(from, to, { release = true } = {}) {
    const [start, end, origin] = [await this.centreOf(from), await this.centreOf(to), await this.origin()];
    const moveTo = (part) =>
      this.moveMouse(...["x", "y"].map((axis) => origin[axis] + start[axis] + (end[axis] - start[axis]) * part));
    await moveTo(0);
    await this.xdotool("mousedown", 1);
    let wiggle = 0;
    await until(async () => {
      await moveTo(0.5 + (wiggle++ % 5) / 20);
      return this.count(".piece--held");
    }, "the piece to lift");
    const arrived = (x, y) => {
      const box = document.querySelector(".piece--held").getBoundingClientRect();
      return Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y) < 0.2 * box.width;
    };
    await until(async () => {
      await moveTo(1 - (wiggle++ % 2) / 100);
      return this.run(arrived, end.x, end.y);
    }, "the piece to follow the mouse");
    if (!release) return;
    await this.xdotool("mouseup", 1);
    await this.seeNo(".piece--held");
  }

  /** Waits for a window with this title, focuses it, and gives its id. */
  async focusWindow(title) {
    const id = await until(() => findVisibleWindow(title), `the window "${title}"`);
    await this.xdotool("windowactivate", "--sync", id);
    return id;
  }

  /** Presses a button that opens the system's file dialog, and enters a path there. */
  async chooseFile(selector, title, path) {
    await this.press(selector);
    await this.focusWindow(title);
    // Pasted, because the dialog's completion races with typing.
    await copyToClipboard(path);
    await this.xdotool("key", "ctrl+l");
    // The dialog drops keys while it is setting itself up.
    await until(async () => {
      if (!(await findVisibleWindow(title))) return true;
      await this.xdotool("key", "ctrl+a", "ctrl+v", "sleep", 0.3, "key", "Return", "sleep", 0.5);
    }, "the file dialog to close");
  }

  /** Opens and focuses another program's window, from which `path` can be dragged. */
  async openOtherWindow(path) {
    const other = start("/usr/bin/python3", [join(import.meta.dirname, "drag-source.py"), path], {
      env: await appEnvironment(this.folder),
    });
    other.window = await this.focusWindow("Drag source");
    return other;
  }

  /** Drags a file from another program's window, as from a file manager. */
  async dropFile(path) {
    const origin = await this.origin();
    const source = await this.openOtherWindow(path);
    await this.xdotool("mousemove", "--window", source.window, 30, 30, "mousedown", 1);
    for (let step = 1; step <= 12; step++)
      await this.xdotool(
        "mousemove",
        30 + Math.round((step * (origin.x + 300)) / 12),
        origin.y + 20 * step,
        "sleep",
        0.1,
      );
    await this.xdotool("mouseup", 1);
    await this.see(".library");
    await source.stop();
  }

  addPhoto(path) {
    return this.chooseFile(action("add-photo"), "Add photo", path);
  }

  async screenshot(path) {
    await this.still();
    writeFileSync(path, await this.driver.takeScreenshot(), "base64");
  }
}

/** A test with a fresh app and an empty data folder. It fails on any script error. */
export function desktopTest(name, body, { Kind = Desktop, ...options } = {}) {
  test(name, async () => {
    const app = new Kind(options);
    try {
      await body(await app.launch());
      await app.assertNoErrors();
    } finally {
      await app.kill();
    }
  });
}
