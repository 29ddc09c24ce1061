// The real UI in Chromium as a phone, in front of the real commands, through the test bridge.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Bridge } from "./bridge.js";
import { Player } from "./player.js";
import { ROOT, scratchFolder } from "./system.js";

function standInForTauri() {
  const invoke = async (command, args) => {
    const reply = await window.bridge({ command, args });
    if ("error" in reply) throw reply.error;
    return reply.ok;
  };
  window.__TAURI__ = { core: { invoke, convertFileSrc: (key) => `/tile/${key}` } };
}

/** For a test that looks at neither sharpness nor motion. */
export const QUICK = { deviceScaleFactor: 1, reducedMotion: "reduce" };

function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The tests of a file share one browser, and each page has a context of its own. A script's phone has its own browser. */
let sharedBrowser;
let isShared = false;

function shareBrowser() {
  if (isShared) return;
  isShared = true;
  after(async () => (await sharedBrowser)?.close());
}

function findBrowser() {
  if (!isShared) return launchChromium();
  sharedBrowser ??= launchChromium();
  return sharedBrowser;
}

export class Phone extends Player {
  constructor({ seed = 1, folder = scratchFolder(), width = 390, height = 844, wrapper, profile, ...context } = {}) {
    super();
    this.folder = folder;
    this.bridgeOptions = { seed, wrapper, profile };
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
    this.bridge = new Bridge(this.folder, this.bridgeOptions);
    this.browser = await findBrowser();
    this.page = await this.browser.newPage(this.context);
    this.devtools = await this.page.context().newCDPSession(this.page);
    await this.page.addInitScript(standInForTauri);
    await this.page.exposeFunction("bridge", (request) => this.bridge.send(request));
    // Every request is answered from here, so nothing goes to any network.
    await this.page.route("**/*", async (route) =>
      route.fulfill(await this.#serve(new URL(route.request().url()).pathname)).catch(() => {}),
    );
    const errorsAtLaunch = [];
    this.page.on("pageerror", (error) => errorsAtLaunch.push(String(error)));
    await this.page.goto("http://localhost/index.html");
    await this.watchErrors();
    await this.run((errors) => window.scriptErrors.push(...errors), errorsAtLaunch);
    return this;
  }

  async #serve(path) {
    if (!path.startsWith("/tile/")) return { path: join(ROOT, "ui", path) };
    const { ok } = await this.bridge.send({ tile: path.slice("/tile".length) });
    return ok ? { contentType: "image/jpeg", body: Buffer.from(ok, "base64") } : { status: 404 };
  }

  async kill() {
    await this.bridge.stop();
    await (isShared ? this.page?.context() : this.browser)?.close();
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

  /**
   * A double tap. The second is stamped a fifth of a second after the first, however slow the machine, and by default
   * waits for the first to have had its effect.
   */
  async pressTwice(
    selector,
    between = () => this.call("startup").then(() => this.run(() => new Promise(requestAnimationFrame))),
  ) {
    const point = await this.centreOf(selector);
    const first = Date.now() / 1000;
    const tap = async (timestamp) => {
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    await tap(first);
    await between();
    await tap(first + 0.2);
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
    // Stamped late, as if the fingers had come to rest. Chromium ignores the tap that follows a fling.
    await this.devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: Date.now() / 1000 + 0.2,
    });
  }

  async drag(from, to) {
    await this.stroke([await this.centreOf(from), await this.centreOf(to)]);
    await this.seeNo(".piece--held");
  }

  /** Hands the page a file, as Windows and macOS do when one is dropped. */
  async dropFile(path) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await this.devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }

  async screenshot(path) {
    await this.still();
    await this.page.screenshot({ path });
  }
}

/** A test with a fresh app and an empty data folder. It fails on any script error. */
export function phoneTest(name, body, { skip, ...options } = {}) {
  shareBrowser();
  test(name, { skip }, async () => {
    const app = new Phone(options);
    try {
      await body(await app.launch());
      await app.assertNoErrors();
    } finally {
      await app.kill();
    }
  });
}
