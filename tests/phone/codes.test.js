import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { until } from "../support/system.js";

/** Runs in the page. Counts the requests to play a code, and holds back their answers until `release`. */
function holdDeals() {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  const released = new Promise((release) => Object.assign(window, { release }));
  window.deals = 0;
  core.invoke = (command, args) => {
    if (command !== "play_code") return invoke(command, args);
    window.deals++;
    return released.then(() => invoke(command, args));
  };
}

/** Opens a game, and gives its code and its board. */
async function share(app, game) {
  await app.open(game);
  const board = await app.labels();
  const code = await app.call("puzzle_code", { seat: { game, slot: "main" } });
  await app.home();
  return { code, board };
}

async function paste(app, text) {
  await app.openCode();
  await app.type("textarea", text);
}

async function seeBoard(app, board) {
  await app.seeNo("dialog");
  await app.see("[data-cell][aria-label]");
  assert.deepEqual(await app.labels(), board);
}

const deals = (app) => app.run(() => window.deals);

phoneTest("Enter plays a code, even one wrapped over quoted lines", async (app) => {
  const { code, board } = await share(app, "swap");
  await paste(app, code.replace(/.{1,12}/g, "Bob> $&\n"));
  await app.keys("Enter");
  await seeBoard(app, board);
});

phoneTest("the Enter that ends a composition plays nothing, and Shift with Enter starts a line", async (app) => {
  await paste(app, "");
  await app.run(holdDeals);
  await app.keys("Shift+Enter");
  assert.equal(await app.page.inputValue("textarea"), "\n");
  await app.devtools.send("Input.imeSetComposition", { text: "qt", selectionStart: 2, selectionEnd: 2 });
  await app.keys("Enter");
  await app.devtools.send("Input.insertText", { text: "qt" });
  // Safari's form of that Enter.
  await app.devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  assert.equal(await deals(app), 0);
});

for (const [ways, twice] of Object.entries({
  "two presses": (app) => app.press(action("play-code")).then(() => app.press(action("play-code"))),
  "two Enters": (app) => app.keys("Enter", "Enter"),
  "Enter and a press": (app) => app.keys("Enter").then(() => app.press(action("play-code"))),
})) {
  phoneTest(`${ways} deal a code once`, async (app) => {
    const { code, board } = await share(app, "swap");
    await paste(app, code);
    await app.run(holdDeals);
    await twice(app);
    await app.run(() => window.release());
    await seeBoard(app, board);
    assert.equal(await deals(app), 1);
  });
}

phoneTest("of several codes the player is shown the games, and picks one", async (app) => {
  const slide = await share(app, "slide");
  const swap = await share(app, "swap");
  await paste(app, `Try ${slide.code}\nor ${swap.code}`);
  await app.keys("Enter");
  await app.read("dialog", /2 codes.*Slide.*Swap/);
  await app.run(holdDeals);
  // A second Enter must not choose for the player.
  await app.keys("Enter");
  await app.press(`${action("choose-code")}:last-child`);
  await app.press(`${action("choose-code")}:first-child`);
  await app.run(() => window.release());
  await seeBoard(app, swap.board);
  assert.equal(await deals(app), 1);
  await app.home();
});

phoneTest("prose is said to hold no code, until the player types again", async (app) => {
  await paste(app, "See the FAQ to begin");
  await app.keys("Enter");
  await app.read("dialog .problem", /no code in this text/);
  await app.keys("x");
  await app.read("dialog .problem", /^$/);
});

/** Runs in the page. */
function isProblemInView() {
  const problem = document.querySelector("dialog .problem").getBoundingClientRect();
  const body = document.querySelector(".sheet__body").getBoundingClientRect();
  return problem.top >= Math.max(0, body.top) - 1 && problem.bottom <= Math.min(innerHeight, body.bottom) + 1;
}

phoneTest("a code's error is in view on short screens and with large text", async (app) => {
  await paste(app, "");
  for (const fontSize of ["100%", "200%"]) {
    for (const [width, height] of [
      [844, 390],
      [568, 320],
      [320, 568],
    ]) {
      await app.page.setViewportSize({ width, height });
      await app.run((fontSize) => Object.assign(document.documentElement.style, { fontSize }).fontSize, fontSize);
      await app.type("textarea", "QT04 oops");
      await app.keys("Enter");
      await app.read("dialog .problem", /damaged or incomplete/);
      await until(() => app.run(isProblemInView), `the error to be in view at ${width}×${height} and ${fontSize}`);
    }
  }
});
