import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { winSwap } from "../support/rust.js";

const dayOf = (date) => Date.parse(date) / 86_400_000;
const day = (date) => `[data-day="${dayOf(date)}"]`;
/** Its midnight is not that of UTC. */
const SHANGHAI = { timezoneId: "Asia/Shanghai" };
const DESKTOP = { width: 1080, height: 760, isMobile: false, hasTouch: false, ...SHANGHAI };
const NEXT_MORNING = "2025-04-01T07:00:00+08:00";

const winDaily = (app, date) => winSwap(app.bridge, { daily: dayOf(date) });

/** Starts the app again on the evening of Monday 31 March 2025, with that day's Swap solved. */
async function startInTheEvening(app) {
  await winDaily(app, "2025-03-31");
  await app.page.clock.install({ time: "2025-03-31T23:00:00+08:00" });
  await app.page.reload();
  await app.watchErrors();
  await app.read(".today", /1 of 5 solved/);
}

/** Runs in the page. */
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

const WAYS_PAST_MIDNIGHT = {
  "left open": (app) => app.page.clock.fastForward("01:00:00"),
  // From here on no timer runs, as on a device that sleeps.
  async "in the background"(app) {
    await app.run(setHidden, true);
    await app.page.clock.pauseAt("2025-03-31T23:30:00+08:00");
    await app.page.clock.setSystemTime(NEXT_MORNING);
    await app.run(setHidden, false);
  },
  async "behind another window"(app) {
    await app.page.clock.pauseAt("2025-03-31T23:30:00+08:00");
    await app.page.clock.setSystemTime(NEXT_MORNING);
    await app.run(() => dispatchEvent(new Event("focus")));
  },
};

for (const [way, passMidnight] of Object.entries(WAYS_PAST_MIDNIGHT)) {
  const home = async (app) => {
    await startInTheEvening(app);
    await passMidnight(app);
    await app.read(".today", /0 of 5 solved/);
    assert.equal(await app.count(".today .dots__done"), 0);
  };
  phoneTest(`the home screen follows midnight, ${way}`, home, SHANGHAI);

  const daily = async (app) => {
    await startInTheEvening(app);
    await app.press(action("daily"));
    await app.read('[data-daily="swap"]', /Solved/);
    await app.page.focus(day("2025-03-31"));
    await passMidnight(app);
    await app.read(".daily__puzzles", /Tuesday, April 1/);
    await app.see(`${day("2025-04-01")}[aria-current][aria-selected="true"]:enabled:focus`);
    assert.equal(await app.text("h1"), "Today’s five");
    assert.doesNotMatch(await app.text('[data-daily="swap"]'), /Solved/);
  };
  phoneTest(`today's five follow midnight, ${way}`, daily, SHANGHAI);
}

phoneTest(
  "an earlier day is not called today's, keeps the focus, and stays chosen through midnight and a game",
  async (app) => {
    await startInTheEvening(app);
    await app.press(action("daily"));
    await app.press(day("2025-03-12"));
    await app.see(`${day("2025-03-12")}[aria-selected="true"]:focus`);
    assert.equal(await app.text("h1"), "An earlier five");

    await app.page.clock.fastForward("01:00:00");
    await app.seeNo(`${action("later")}[aria-disabled]`);
    await app.press('[data-daily="swap"]');
    await app.see("[data-cell][aria-label]");
    assert.ok(app.page.url().endsWith(`play/swap/daily/${dayOf("2025-03-12")}`));
    await app.page.goBack();
    await app.read(".daily__puzzles", /Wednesday, March 12/);
  },
  SHANGHAI,
);

phoneTest(
  "the calendar is one Tab stop, and keys move through it as far as today",
  async (app) => {
    await startInTheEvening(app);
    await app.press(action("daily"));
    await app.page.focus(action("later"));
    for (const [key, date] of [
      ["Tab", "2025-03-31"],
      ["ArrowRight", "2025-03-31"],
      ["PageUp", "2025-02-28"],
      ["ArrowUp", "2025-02-21"],
      ["Home", "2025-02-17"],
      ["End", "2025-02-23"],
      ["ArrowDown", "2025-03-02"],
      ["ArrowLeft", "2025-03-01"],
      ["Shift+PageUp", "2024-03-01"],
      ["PageDown", "2024-04-01"],
      ["ArrowRight", "2024-04-02"],
    ]) {
      await app.keys(key);
      await app.see(`${day(date)}:focus`);
      assert.equal(await app.count('[data-day]:not([tabindex="-1"])'), 1);
    }
    await app.read(".daily__puzzles", /March 31/);
    await app.keys("Enter");
    await app.read(".daily__puzzles", /Tuesday, April 2/);
    await app.see(`${day("2024-04-02")}:focus`);

    await app.keys("Shift+Tab", "Enter");
    await app.read(".calendar__head", /May 2024/);
    await app.see(`${action("later")}:focus`);
  },
  DESKTOP,
);
