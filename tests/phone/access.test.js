import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { en } from "../../ui/text/en.js";
import { zh } from "../../ui/text/zh.js";
import { phoneTest } from "../support/phone.js";
import { tour } from "../support/tour.js";

async function seriousFaults() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 90)}`);
}

const quick = { deviceScaleFactor: 1, reducedMotion: "reduce" };
const desktop = { width: 1080, height: 760, isMobile: false, hasTouch: false, ...quick };

for (const options of [
  { colorScheme: "light", ...desktop },
  { colorScheme: "dark", locale: "zh-CN", ...quick },
]) {
  const check = async (app) => {
    await app.page.evaluate(axe.source);
    const found = [];
    await tour(app, async (screen) =>
      found.push(...(await app.run(seriousFaults)).map((fault) => `${screen}: ${fault}`)),
    );
    assert.deepEqual(found, []);
    await app.read(".home__links", options.locale ? /图片/ : /Pictures/);
  };
  phoneTest(`axe finds nothing serious on any screen in the ${options.colorScheme} theme`, check, options);
}

phoneTest(
  "every screen can be used at 200% text size",
  async (app) => {
    await app.run(() => document.documentElement.style.setProperty("font-size", "200%"));
    const offScreen = () =>
      [...document.querySelectorAll("button, input")].filter(
        (element) => element.getBoundingClientRect().right > innerWidth,
      ).length;
    await tour(app, async (screen) => assert.equal(await app.run(offScreen), 0, screen));
  },
  desktop,
);

test("every text has a translation with the same blanks", () => {
  const blanks = (entry) => [...new Set((entry.other ?? entry).match(/\{\w+\}/g))].sort();
  assert.deepEqual(Object.keys(zh).sort(), Object.keys(en).sort());
  for (const [key, entry] of Object.entries(en)) {
    assert.deepEqual(blanks(zh[key]), blanks(entry), key);
    assert.ok(
      zh[key] !== entry || !/[a-z]{2}/.test(entry.replace(/\{\w+\}|Quintet|ZiNi/g, "")),
      `${key} is still in English`,
    );
  }
});
