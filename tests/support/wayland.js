// The real app as a client of Weston. Weston fills the tests' X display, so xdotool is its mouse and keyboard.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { Desktop } from "./desktop.js";
import { appEnvironment, SCREEN } from "./display.js";
import { scratchFolder, start, until } from "./system.js";

const SOCKET = "wayland-test";

export class WaylandDesktop extends Desktop {
  constructor({ scale, ...options }) {
    const runtime = scratchFolder();
    // With no X display, the app cannot fall back on one.
    const env = { XDG_RUNTIME_DIR: runtime, WAYLAND_DISPLAY: SOCKET, GDK_BACKEND: "wayland", DISPLAY: undefined };
    super({ ...options, env: { ...env, ...options.env } });
    Object.assign(this, { scale, runtime });
  }

  async launch() {
    const output = ["--backend=x11-backend.so", "--use-pixman", "--fullscreen", `--scale=${this.scale}`];
    const size = [`--width=${SCREEN.width / this.scale}`, `--height=${SCREEN.height / this.scale}`];
    this.compositor = start(
      "weston",
      [...output, ...size, "--shell=kiosk-shell.so", `--socket=${SOCKET}`, "--no-config"],
      {
        env: await appEnvironment(this.folder, { XDG_RUNTIME_DIR: this.runtime, WAYLAND_DISPLAY: undefined }),
      },
    );
    await until(() => existsSync(join(this.runtime, SOCKET)), "the compositor");
    await super.launch();
    const fills = (width) => innerWidth === width;
    await until(() => this.run(fills, SCREEN.width / this.scale), "the window to fill the output");
    await this.#alignMouse();
    return this;
  }

  async kill() {
    await super.kill();
    await this.compositor?.stop();
  }

  /** Weston follows the mouse by steps, so the two agree only once a sweep has pushed its pointer into the corner. */
  async #alignMouse() {
    await this.run(() => addEventListener("mousemove", ({ x, y }) => Object.assign(window, { mouseAt: `${x},${y}` })));
    await until(async () => {
      await this.xdotool("mousemove", SCREEN.width - 1, SCREEN.height - 1, "mousemove", 0, 0);
      await this.moveMouse(100, 100);
      return (await this.run(() => window.mouseAt)) === "100,100";
    }, "the mouse to reach the page");
  }

  /** The kiosk shell gives the page the whole screen. */
  origin() {
    return { x: 0, y: 0 };
  }

  moveMouse(x, y) {
    return super.moveMouse(x * this.scale, y * this.scale);
  }

  /** Through the compositor, which WebDriver's own pointer would pass by. */
  async press(selector) {
    const { x, y } = await this.centreOf(selector);
    await this.moveMouse(x, y);
    await this.xdotool("click", 1);
  }
}
