// What the page does for a phone's system. Android's activity is a stand-in.

import assert from "node:assert/strict";
import { phoneTest, QUICK } from "../support/phone.js";
import { action } from "../support/player.js";
import { winSwap } from "../support/rust.js";
import { until } from "../support/system.js";

function standInForActivity() {
  window.activity = { top: 41.5, bottom: 48 };
  window.quintetAndroid = {
    top: () => window.activity.top,
    bottom: () => window.activity.bottom,
    movesData: () => true,
    setDark: (dark) => Object.assign(window.activity, { dark }),
  };
}

async function reloadInActivity(app) {
  await app.page.addInitScript(standInForActivity);
  await app.page.reload();
  await app.watchErrors();
  await app.see(action("settings"));
}

phoneTest("the page keeps clear of Android's bars as they change", async (app) => {
  const margins = () => {
    const probe = document.body.appendChild(document.createElement("div"));
    probe.style.setProperty("padding-block", "var(--safe-top) var(--safe-bottom)");
    const { paddingTop, paddingBottom } = getComputedStyle(probe);
    probe.remove();
    return [paddingTop, paddingBottom];
  };
  await reloadInActivity(app);
  assert.deepEqual(await app.run(margins), ["41.5px", "48px"]);
  await app.run(() => {
    Object.assign(window.activity, { top: 24, bottom: 0 });
    dispatchEvent(new Event("insets-changed"));
  });
  assert.deepEqual(await app.run(margins), ["24px", "6px"]);
});

phoneTest("Android is told the page's theme at the start and at each change", async (app) => {
  await reloadInActivity(app);
  assert.equal(await app.run(() => window.activity.dark), false);
  await app.page.emulateMedia({ colorScheme: "dark" });
  await until(() => app.run(() => window.activity.dark), "the dark theme");
});

phoneTest("no kind of field is under 16 px at the smallest text size, or iOS would zoom in", async (app) => {
  const sizes = await app.run(async () => {
    const { TEXT_SIZES } = await import("/shell/text-size.js");
    document.documentElement.style.setProperty("font-size", `${TEXT_SIZES[0]}%`);
    return ["text-input", "text-input code code-entry", "stepper__input"].map((className) => {
      const field = document.body.appendChild(Object.assign(document.createElement("input"), { className }));
      return Number.parseFloat(getComputedStyle(field).fontSize);
    });
  });
  assert.ok(Math.min(...sizes) >= 16, String(sizes));
});

async function winSwaps(app, count) {
  for (let game = 0; game < count; game++) await winSwap(app.bridge, "main", { width: 2, height: 2 });
}

/** Whether the reminder shows when the home screen asks for it. */
const isReminded = (app) =>
  app.run(async () => {
    await (await import("/home/reminder.js")).remindOfBackup(new AbortController().signal);
    return Boolean(document.querySelector('.toast [data-action="backup"]'));
  });

phoneTest(
  "a player with much to lose is reminded of a backup once, and can save it from there",
  async (app) => {
    await winSwaps(app, 19);
    assert.equal(await isReminded(app), false);
    await winSwaps(app, 1);
    await app.relaunch();
    await app.press(`.toast ${action("backup")}`);
    await until(async () => (await app.call("startup")).settings.backupDay, "the backup");
    await app.call("set_setting", { key: "backupDay", value: 0 });
    await app.relaunch();
    assert.equal(await isReminded(app), false);
  },
  QUICK,
);

phoneTest(
  "there is no reminder after a recent backup, nor where Android takes the data along",
  async (app) => {
    await app.call("set_setting", { key: "backupDay", value: Math.floor(Date.now() / 86_400_000) - 30 });
    await app.relaunch();
    await winSwaps(app, 20);
    assert.equal(await isReminded(app), false);
    await app.call("set_setting", { key: "backupDay", value: 0 });
    await reloadInActivity(app);
    assert.equal(await isReminded(app), false);
  },
  QUICK,
);
