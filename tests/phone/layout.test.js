import assert from "node:assert/strict";
import { layoutFaults } from "../support/inspect.js";
import { phoneTest } from "../support/phone.js";
import { tour } from "../support/tour.js";

/** Runs in the page. A button's `::before` may enlarge what can be hit, as the clock's does. */
function smallTargets() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".screen");
  const isSmall = (button) => {
    const reach = Number.parseFloat(getComputedStyle(button, "::before").height) || 0;
    return Math.min(button.offsetWidth, Math.max(button.offsetHeight, Math.round(reach))) < 44;
  };
  return [
    ...root.querySelectorAll("button:not(.jigsaw__table *, .jigsaw__slot, .sorting__tile, .crop__area *, .unseen *)"),
  ]
    .filter((button) => button.offsetWidth > 0 && isSmall(button))
    .map((button) => `${button.className} "${button.textContent.slice(0, 20)}" is under 44 px`);
}

for (const [width, height, locale, textSize] of [
  [320, 548, "de-DE", 200],
  [844, 390, "de-DE", 200],
  [568, 320, "fr-FR", 100],
  [360, 640, "ru-RU", 100],
]) {
  const check = async (app) => {
    await app.call("set_setting", { key: "textSize", value: textSize });
    await app.relaunch();
    const found = [];
    await tour(app, async (screen) => {
      for (const look of [layoutFaults, smallTargets])
        found.push(...(await app.run(look)).map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(found, []);
  };
  phoneTest(`every screen fits ${width}×${height} in ${locale} at ${textSize}%`, check, {
    width,
    height,
    locale,
    deviceScaleFactor: 1,
    reducedMotion: "reduce",
  });
}
