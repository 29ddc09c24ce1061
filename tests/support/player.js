// What a test can see and do in the app, whichever browser shows it.
// A subclass supplies `run`, `press` and `keys`.

import assert from "node:assert/strict";
import { until } from "./system.js";

export const cell = (index) => `[data-cell="${index}"]`;
export const action = (name) => `[data-action="${name}"]`;
/** What opens a game on the home screen. */
export const opener = (game) => `[data-game="${game}"]`;

/** Runs in the page. Holds back Rust's answers unevenly, to show up a screen or a test that counts on their speed. */
function lag(millis) {
  const { core } = window.__TAURI__;
  let calls = 0;
  const late = () => new Promise((resolve) => setTimeout(resolve, ((++calls * 0.618) % 1) * millis));
  window.__TAURI__.core = { ...core, invoke: (...args) => core.invoke(...args).finally(late) };
}

export class Player {
  #expectedErrors = [];

  /** Collects script errors from now on, and the codes of Rust's errors that nothing handled or that a toast told of. */
  async watchErrors() {
    await this.see(".screen *");
    if (process.env.LAG_MS) await this.run(lag, Number(process.env.LAG_MS));
    await this.run(() => {
      window.scriptErrors = [];
      addEventListener("error", (event) => scriptErrors.push(event.message));
      addEventListener("securitypolicyviolation", (event) => scriptErrors.push(event.violatedDirective));
      window.errorCodes = [...document.querySelectorAll("[data-error]")].map(({ dataset }) => dataset.error);
      addEventListener("unhandledrejection", ({ defaultPrevented, reason }) =>
        defaultPrevented ? errorCodes.push(reason.code) : scriptErrors.push(String(reason)),
      );
      const toasts = new MutationObserver((changes) =>
        errorCodes.push(...changes.map(({ target }) => target.dataset.error)),
      );
      toasts.observe(document.body, { subtree: true, attributeFilter: ["data-error"] });
    });
  }

  /** Names the errors that a test brings about on purpose, each by its code or by a pattern. */
  expectErrors(...codes) {
    this.#expectedErrors.push(...codes);
  }

  async assertNoErrors() {
    const [scriptErrors, codes] = await this.run(() => [window.scriptErrors, window.errorCodes]);
    const isExpected = (code) => this.#expectedErrors.some((expected) => expected === code || expected.test?.(code));
    assert.deepEqual([...scriptErrors, ...codes.filter((code) => !isExpected(code))], []);
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  see(selector) {
    return until(() => this.count(selector), selector);
  }

  seeNo(selector) {
    return until(async () => (await this.count(selector)) === 0, `no ${selector}`);
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  read(selector, pattern) {
    return until(async () => (await this.text(selector)).match(pattern), `${pattern} in ${selector}`);
  }

  attributes(selector, name) {
    const all = (selector, name) =>
      [...document.querySelectorAll(selector)].map((element) => element.getAttribute(name));
    return this.run(all, selector, name);
  }

  async cellsMatching(selector) {
    return (await this.attributes(`[data-cell]${selector}`, "data-cell")).map(Number);
  }

  labels() {
    return this.attributes("[data-cell]", "aria-label");
  }

  /** Waits for an element to be on top and still, and returns its middle. */
  centreOf(selector) {
    const find = async (selector) => {
      const element = document.querySelector(`dialog[open] :is(${selector})`) ?? document.querySelector(selector);
      if (!element) return null;
      const { left, top } = element.getBoundingClientRect();
      // What the page has put off until its next frame may move it.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (!element.matches("[data-cell]")) element.scrollIntoView({ block: "nearest" });
      const now = element.getBoundingClientRect();
      if (Math.hypot(now.left - left, now.top - top) >= 1) {
        // Input is aimed by what has been painted, which lags behind a scroll.
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return null;
      }
      const moving = document
        .getAnimations()
        .some(
          (animation) =>
            !animation.effect.pseudoElement &&
            animation.effect.target.contains(element) &&
            animation.playState === "running",
        );
      const box = element.getBoundingClientRect();
      const [x, y] = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
      const { isEcho } = await import("/shell/echoes.js");
      // The app would take this press for the second half of a double tap.
      if (isEcho({ clientX: x, clientY: y, timeStamp: performance.now() })) return null;
      return !moving && element.contains(document.elementFromPoint(x, y)) && { x, y };
    };
    return until(() => this.run(find, selector), `${selector} to be pressable`);
  }

  /** Presses a control of the frame, by way of More if it is there. */
  async use(name) {
    // In one look, because a new deal may replace the frame meanwhile.
    const placeOf = (selector) => {
      const controls = [...document.querySelectorAll(selector)];
      return controls.length > 0 && (controls.some((control) => control.offsetParent !== null) ? "frame" : "more");
    };
    if ((await until(() => this.run(placeOf, `.frame ${action(name)}`), `the control ${name}`)) === "more") {
      await this.press(action("more"));
      await this.see(".more");
    }
    await this.press(action(name));
    await this.seeNo(".more");
  }

  /** Does something, and waits until the board shows a change. */
  async change(doing) {
    const before = String(await this.labels());
    await doing();
    await until(async () => ![before, ""].includes(String(await this.labels())), "the board to change");
  }

  /** Takes a newcomer off Slide's easy start, whose boards are over in three moves. */
  async leaveRamp() {
    await this.see("[data-game]");
    await this.run(async () => {
      const { rememberedOptions, rememberOptions } = await import("/shell/settings.js");
      const options = rememberedOptions("slide");
      if (options.mode.ramp) await rememberOptions("slide", { ...options, mode: "plain" });
    });
  }

  async open(game) {
    await this.press(opener(game));
    await this.see("[data-cell][aria-label]");
    await this.settle();
  }

  /** Waits for what has been asked of Rust, and for the drawing that follows. */
  settle() {
    return this.run(async () => {
      await (await import("/play/session.js")).settled();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Slide's shuffle then plays until it is skipped. */
  holdShuffle() {
    return this.run(() => {
      window.setInterval = () => 0;
    });
  }

  async home() {
    await this.press(`${action("home")}, ${action("back")}`);
    await this.see("[data-game]");
  }

  /** Opens the sheet for codes and files, from the home screen. */
  async openCode() {
    await this.press(action("shelf"));
    await this.press(action("code"));
  }

  /** Presses a choice in a sheet, which may be folded away. */
  async choose(selector) {
    await this.see(selector);
    if (await this.count(`details:not([open]) :is(${selector})`)) await this.press("dialog summary");
    await this.press(selector);
  }

  /** Deals a new game from the start sheet, making each of these choices first. */
  async deal(...selectors) {
    await this.use("new");
    for (const selector of selectors) await this.choose(selector);
    await this.press(action("deal"));
    await this.seeNo("dialog");
  }

  /** From a picture's sheet, deals a game on it, making each of these choices first. */
  async playPicture(game, ...selectors) {
    await this.press(action(`play-${game}`));
    for (const selector of selectors) await this.choose(selector);
    await this.press(action("deal"));
    await this.see(".frame [data-cell][aria-label]");
    await this.seeNo("dialog");
  }

  /** Asks Rust directly. */
  call(command, args = {}) {
    return this.run((command, args) => __TAURI__.core.invoke(command, args), command, args);
  }

  async statusOf(game) {
    return (await this.call("open_game", { seat: { game, slot: "main" } })).status;
  }

  async clockRuns(game) {
    return (await this.statusOf(game)).clockRunning;
  }

  outcome() {
    return this.run(() => document.querySelector(".frame")?.dataset.outcome ?? null);
  }

  ends(outcome) {
    return this.see(`[data-outcome="${outcome}"]`);
  }

  /** The value of a figure in the status row. */
  figure(label) {
    const find = (label) =>
      [...document.querySelectorAll(".figures__label")].find((element) => element.textContent === label)?.nextSibling
        .textContent;
    return this.run(find, label);
  }

  figureIs(label, value) {
    return until(async () => (await this.figure(label)) === String(value), `${label} to be ${value}`);
  }

  /** Waits for every finite animation to end. */
  still() {
    const running = () =>
      document
        .getAnimations()
        .some((animation) => animation.playState === "running" && animation.effect.getTiming().iterations !== Infinity);
    return until(async () => !(await this.run(running)), "animations to end");
  }
}
