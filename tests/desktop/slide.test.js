import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { cell } from "../support/player.js";
import { askOn, dealOn } from "../support/rust.js";
import { tileNumbers } from "../support/solvers.js";
import { until } from "../support/system.js";

const SLIDE = { game: "slide", slot: "main" };
const KEYS = { 1: "Left", 4: "Up", "-1": "Right", "-4": "Down" };

desktopTest("twenty keys a second for a whole race are all played, in order", async (app) => {
  const { view } = await dealOn(app, SLIDE, { width: 4, height: 4, mode: "race" });
  const { cells } = await askOn(app, SLIDE, "nextMove");
  await app.open("slide");
  const gaps = [view.tiles.indexOf(0), ...cells];
  await app.xdotool("key", "--delay", 50, ...cells.map((from, index) => KEYS[from - gaps[index]]));
  await app.ends("won");
  await app.figureIs("Moves", cells.length);
});

desktopTest("tiles move by hovering, by WASD and by reversed keys", async (app) => {
  const origin = await app.origin();
  const hover = ({ x, y }) => app.xdotool("mousemove", origin.x + x, origin.y + y);
  await hover({ x: 4, y: 300 });
  await dealOn(app, SLIDE, {}, { typed: "1 2 3/4 0 5/7 8 6" });
  await app.run(async () => (await import("/shell/router.js")).navigate("play/slide"));
  await app.see("[data-cell][aria-label]");
  await app.run(async () => {
    const { changeSetting } = await import("/shell/settings.js");
    for (const name of ["slideHover", "slideWasd", "slideReversed"]) await changeSetting(name, true);
  });
  const gap = async () => (await tileNumbers(app)).indexOf(0);
  await app.change(() => app.xdotool("key", "w"));
  assert.equal(await gap(), 1);
  await hover(await app.centreOf(cell(0)));
  await until(async () => (await gap()) === 0, "the gap to follow the mouse");
});
