import assert from "node:assert/strict";
import axe from "axe-core";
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

function clippedText() {
  const isClipped = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    const holder = (element.closest("button, .choice__item") ?? document.body).getBoundingClientRect();
    return text.width > 0 && (text.left < holder.left - 1 || text.right > holder.right + 1);
  };
  const labels = document.querySelectorAll(".button__label, .choice__item > span, .figures__label, h2, .row__words");
  const isShown = (element) =>
    element.checkVisibility() && element.offsetWidth > 1 && !element.closest(".home__photos");
  return [...labels].filter((element) => isShown(element) && isClipped(element)).map(({ textContent }) => textContent);
}

const smallPhone = { width: 360, height: 640, ...quick };

for (const [place, locale, options] of [
  ["a small phone", "de-DE", smallPhone],
  ["a small phone", "ru-RU", smallPhone],
  ["a desktop", "fr-FR", desktop],
]) {
  const check = async (app) => {
    const found = new Set();
    await tour(app, async () => {
      for (const text of await app.run(clippedText)) found.add(text);
    });
    assert.deepEqual([...found], []);
  };
  phoneTest(`no label is clipped on ${place} in ${locale}`, check, { locale, ...options });
}
