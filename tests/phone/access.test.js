import assert from "node:assert/strict";
import axe from "axe-core";
import { layoutFaults } from "../support/inspect.js";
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
    await tour(app, async (screen) => {
      for (const look of [seriousFaults, layoutFaults])
        found.push(...(await app.run(look)).map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(found, []);
    await app.read(".home__links", options.locale ? /设置/ : /Settings/);
  };
  phoneTest(`axe finds nothing serious on any screen in the ${options.colorScheme} theme`, check, options);
}
