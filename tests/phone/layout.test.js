import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { tour } from "../support/tour.js";

/** What sticks out, scrolls when it should not, or is too small to tap. */
function faults() {
  const found = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".screen");
  const name = (element) => `${element.className} "${element.textContent.slice(0, 20)}"`;
  for (const element of [document.documentElement, root, ...root.querySelectorAll("*")]) {
    const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    if (box.width === 0 || element.closest(".mines__clip, .jigsaw__table *, .jigsaw__slot, .crop__area, .unseen, svg"))
      continue;
    if (box.left < -0.5 || box.right > innerWidth + 0.5) found.push(`${name(element)} is off the screen`);
    const mayScroll = element.matches(".page__scroll, .sheet__body, .home__scroll, .note:has(.note__quote), textarea");
    const scrolls = element === document.documentElement || style.overflowY === "auto";
    if (element.matches(".jigsaw__scroller")) continue;
    if (scrolls && element.scrollWidth > element.clientWidth + 1) found.push(`${name(element)} scrolls sideways`);
    if (scrolls && !mayScroll && element.scrollHeight > element.clientHeight + 1)
      found.push(`${name(element)} scrolls`);
    if (element.matches("button") && Math.min(element.offsetWidth, element.offsetHeight) < 44)
      found.push(`${name(element)} is under 44 px`);
  }
  return found;
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1024, 1366],
]) {
  const check = async (app) => {
    const found = [];
    await tour(app, async (screen) => found.push(...(await app.run(faults)).map((fault) => `${screen}: ${fault}`)));
    assert.deepEqual(found, []);
  };
  phoneTest(`every screen fits ${width}×${height}`, check, {
    width,
    height,
    deviceScaleFactor: 1,
    reducedMotion: "reduce",
  });
}
