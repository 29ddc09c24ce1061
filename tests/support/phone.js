// The real UI in Chromium as a phone, in front of the real commands, through the test bridge.

import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { built, firstLine, scratchFolder, start } from "./system.js";

function standInForTauri() {
  const invoke = async (command, args) => {
    const reply = await (await fetch(`/invoke/${command}`, { method: "POST", body: JSON.stringify(args) })).json();
    if ("error" in reply) throw reply.error;
    return reply.ok;
  };
  window.__TAURI__ = { core: { invoke, convertFileSrc: (key) => `/tile/${key}` } };
}

export class Phone extends Player {
  constructor({ seed = 1, folder = scratchFolder(), width = 390, height = 844, ...context } = {}) {
    super();
    this.folder = folder;
    this.env = { ...process.env, QUINTET_SEED: String(seed), QUINTET_DATA_DIR: `${folder}/data` };
    this.context = {
      viewport: { width, height },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      ...context,
    };
  }

  async launch() {
    this.bridge = start(built("quintet-bridge"), [], { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    const address = await firstLine(this.bridge.stdout);
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    this.page = await this.browser.newPage(this.context);
    this.devtools = await this.page.context().newCDPSession(this.page);
    await this.page.addInitScript(standInForTauri);
    await this.page.goto(address);
    await this.watchErrors();
    return this;
  }

  async kill() {
    await this.bridge.stop();
    await this.browser.close();
  }

  async relaunch() {
    await this.assertNoErrors();
    await this.kill();
    await this.launch();
  }

  run(script, ...args) {
    return this.page.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  /** Sends a real touch event. The points are the fingers that are down after it. */
  touch(type, ...points) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  async press(selector) {
    const { x, y } = await this.centreOf(selector);
    await (this.context.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
  }

  type(selector, text) {
    return this.page.fill(selector, text);
  }

  /** Moves each finger from its first point to its second. */
  async stroke(...fingers) {
    const at = (part) =>
      fingers.map(([from, to]) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }));
    await this.touch("touchStart", ...at(0));
    for (const part of [0.25, 0.5, 0.75, 1]) await this.touch("touchMove", ...at(part));
    await this.touch("touchEnd");
  }

  async drag(from, to) {
    await this.stroke([await this.centreOf(from), await this.centreOf(to)]);
    await this.seeNo(".piece--held");
  }

  async screenshot(path) {
    await this.still();
    await this.page.screenshot({ path });
  }
}

/** A test with a fresh app and an empty data folder. It fails on any script error. */
export function phoneTest(name, body, options) {
  test(name, async () => {
    const app = await new Phone(options).launch();
    try {
      await body(app);
      await app.assertNoErrors();
    } finally {
      await app.kill();
    }
  });
}
