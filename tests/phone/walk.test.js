// A short walk at each size. `WALK_STEPS=200` makes it a long one, in every language and size of text.

import assert from "node:assert/strict";
import { KINDS } from "../../ui/games/list.js";
import { layoutFaults } from "../support/inspect.js";
import { tableAtRest } from "../support/jigsaw.js";
import { phoneTest, QUICK } from "../support/phone.js";
import { LOCALES, SIZES, TEXT_SIZES, walk } from "../support/walker.js";

const isLong = Boolean(process.env.WALK_STEPS);
const steps = Number(process.env.WALK_STEPS ?? 15);
const settings = TEXT_SIZES.flatMap((textSize) => LOCALES.map((locale) => ({ textSize, locale }))).reverse();

for (const [place, [width, height]] of SIZES.entries()) {
  for (const [index, { textSize, locale }] of settings.entries()) {
    if (!isLong && index !== (place + 1) % settings.length) continue;
    const seed = 1 + 1000 * (place * settings.length + index);
    const check = async (app) => assert.deepEqual(await walk(app, { seed, steps, textSize }), []);
    phoneTest(`nothing is covered or clipped at ${width}×${height}, ${locale}, ${textSize}%`, check, {
      width,
      height,
      locale,
      ...QUICK,
    });
  }
}

const controlsInView = () =>
  [...document.querySelectorAll(".screen :is(button, input, select):not([data-cell], .frame__area *)")]
    .filter((control) => control.checkVisibility())
    .map((control) => ({
      isInMessage: control.closest(".note") !== null,
      bottom: control.getBoundingClientRect().bottom,
    }));

phoneTest(
  "each first screen has at most eight controls and two figures, and its message adds at most one control",
  async (app) => {
    await app.see('[data-action="first-photo"]');
    assert.ok((await app.run(controlsInView)).length <= 12);
    for (const game of KINDS) {
      await app.open(game);
      const controls = await app.run(controlsInView);
      const inMessage = controls.filter((control) => control.isInMessage).length;
      assert.ok(controls.length - inMessage <= 8 && inMessage <= 1, `${game}: ${controls.length}`);
      assert.ok((await app.count(".figures__item")) <= 2, game);
      await app.home();
    }
  },
  QUICK,
);

phoneTest(
  "the jigsaw's drawer keeps its trays in view where an upright phone leaves the board little height",
  async (app) => {
    await app.call("set_setting", { key: "textSize", value: 200 });
    await app.relaunch();
    await app.open("jigsaw");
    await app.press(".jigsaw__handle");
    // As a long message does, by so many lines.
    for (const height of [466, 430, 400]) {
      await app.page.setViewportSize({ width: 320, height });
      await app.run(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await tableAtRest(app);
      assert.deepEqual(await app.run(layoutFaults), [], `${height} px`);
    }
  },
  { ...QUICK, width: 320, height: 548, locale: "de-DE" },
);
