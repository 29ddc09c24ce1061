import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../ui/text/languages.js";
import { layoutFaults } from "../support/inspect.js";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { dealOn, playOn } from "../support/rust.js";
import { PICTURES, until } from "../support/system.js";

const SWAP = { game: "swap", slot: "main" };
const CONTINUE = action("continue-game");

async function addPhotos(app, ...names) {
  const ids = [];
  for (const name of names) {
    const bytes = readFileSync(join(PICTURES, `${name}.jpg`));
    const file = { name: `${name}.jpg`, size: bytes.length, base64: bytes.toString("base64") };
    const { added } = await app.bridge.call("import_sent", { file });
    ids.push(...added);
  }
  return ids;
}

async function startSwap(app, seat) {
  await dealOn(app.bridge, seat);
  await playOn(app.bridge, seat, { from: 0, to: 1 });
}

async function reload(app) {
  await app.page.reload();
  await app.watchErrors();
}

/** Holds back the commands with these names. Gives the requests so far, and a function that lets them all go. */
function holdBack(app, ...names) {
  const send = app.bridge.send.bind(app.bridge);
  const held = { requests: [] };
  const gate = new Promise((release) => Object.assign(held, { release }));
  app.bridge.send = async (request) => {
    if (!names.includes(request.command)) return send(request);
    held.requests.push(request);
    await gate;
    return send(request);
  };
  return held;
}

phoneTest("a new player has nothing to continue, and one invitation that opens the picker", async (app) => {
  await app.see(action("first-photo"));
  assert.equal(await app.count(`${CONTINUE}, [data-photo]`), 0);
  const picker = holdBack(app, "pick_photos");
  await app.press(action("first-photo"));
  await until(() => picker.requests.length === 1, "the picker");
  await app.see(".library");
});

phoneTest("each game's card has an accent of its own", async (app) => {
  const accentOf = (card) => getComputedStyle(card).getPropertyValue("--accent");
  const accents = await Promise.all((await app.page.$$("[data-game]")).map((card) => card.evaluate(accentOf)));
  assert.equal(new Set(accents).size, 6);
});

phoneTest("one press continues the game that was played last, on its own seat", async (app) => {
  await startSwap(app, SWAP);
  await reload(app);
  await app.read(CONTINUE, /^Continue Swap1 move · 4 × 4$/);
  await app.press(CONTINUE);
  await app.see("[data-cell][aria-label]");
  assert.match(app.page.url(), /#play\/swap$/);
  await app.home();

  await startSwap(app, { game: "swap", slot: { daily: 20_000 } });
  await reload(app);
  await app.read(CONTINUE, /Daily · October 4/);
  await app.press(CONTINUE);
  await app.see("[data-cell][aria-label]");
  assert.match(app.page.url(), /#play\/swap\/daily\/20000$/);
});

phoneTest("the newest photos come first, and two presses on them deal one game", async (app) => {
  const ids = await addPhotos(app, "otter", "crab", "waves", "giraffe", "pika");
  await reload(app);
  await app.see("[data-photo]");
  assert.deepEqual(await app.attributes("[data-photo]", "data-photo"), ids.slice(1).reverse());

  const deals = holdBack(app, "new_game");
  await app.press(`[data-photo="${ids[2]}"]`);
  await app.press(`[data-photo="${ids[3]}"]`);
  deals.release();
  await app.see("[data-cell][aria-label]");
  const { setup } = await app.call("open_game", { seat: { game: "jigsaw", slot: "main" } });
  assert.equal(setup.artwork.picture, ids[2]);
  assert.equal(deals.requests.length, 1);

  await app.page.goBack();
  await app.press(action("library"));
  await app.see(".library");
});

phoneTest("the photo of a jigsaw in progress resumes it, from its seat and from the shelf", async (app) => {
  const [begun, other] = await addPhotos(app, "otter", "crab");
  await reload(app);
  const seat = { game: "jigsaw", slot: "main" };
  const open = async (photo) => {
    await app.press(`[data-photo="${photo}"]`);
    await app.see("[data-cell][aria-label]");
    await app.home();
    return (await app.call("open_game", { seat })).id;
  };
  const id = await open(begun);
  await playOn(app, seat, { stow: { pieces: [0], tray: 1 } });
  assert.equal(await open(begun), id);
  assert.notEqual(await open(other), id);
  assert.equal(await open(begun), id);
});

phoneTest("launch loads what is the player's own only after its first frame", async (app) => {
  await app.see(action("first-photo"));
  await app.page.addInitScript(() => {
    window.frameRequests = [];
    window.requestAnimationFrame = (callback) => window.frameRequests.push(callback);
  });
  // The page that is up is still loading the games.
  await app.page.goto("about:blank");
  const paths = [];
  app.page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  await app.page.goto("http://localhost/index.html");
  await app.watchErrors();
  await app.call("startup");
  const screenModules = paths.filter((path) => /^\/(home|daily|shelf|play)\/.*\.js$/.test(path));
  assert.deepEqual(screenModules, ["/home/screen.js"]);
  await app.run(() => {
    for (const callback of window.frameRequests) callback();
  });
  await app.see(action("first-photo"));
});

/** Runs in the page. */
function places() {
  const controls = document.querySelectorAll("[data-game], .today, .photos, .home__links");
  return [...controls].map((element) => element.getBoundingClientRect().toJSON());
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  const check = async (app) => {
    await addPhotos(app, "otter");
    await startSwap(app, SWAP);
    const answers = holdBack(app, "game_to_continue", "list_pictures", "daily_progress");
    await reload(app);
    await app.still();
    const before = await app.run(places);
    answers.release();
    await app.see(CONTINUE);
    await app.see("[data-photo]");
    assert.deepEqual(await app.run(places), before);
    assert.equal(await app.count("[data-game]"), 6);
    const linksTop = before.at(-1).top;
    for (const card of before.slice(0, 6)) assert.ok(card.top >= 0 && card.bottom <= Math.min(linksTop, height));
  };
  phoneTest(`at ${width}×${height} the six cards are in view, and late answers move nothing`, check, {
    width,
    height,
    deviceScaleFactor: 1,
  });
}

phoneTest(
  "at 360×640 the six games and today's five are in view, in every language",
  async (app) => {
    await startSwap(app, SWAP);
    for (const language of Object.keys(LANGUAGES)) {
      await app.call("set_setting", { key: "language", value: language });
      await reload(app);
      await app.see(CONTINUE);
      await app.still();
      const boxes = (await app.run(places)).slice(0, 7);
      assert.ok(
        boxes.every(({ top, bottom }) => top >= 0 && bottom <= 640),
        language,
      );
      assert.deepEqual(await app.run(layoutFaults), [], language);
    }
  },
  { width: 360, height: 640, deviceScaleFactor: 1, reducedMotion: "reduce" },
);

phoneTest("Android's Back goes up one step, also after a launch into a game, and leaves from home", async (app) => {
  const back = () => app.run(() => window.quintetBack());
  await app.open("swap");
  await until(async () => (await app.call("startup")).settings.screen === "play/swap", "the screen to be kept");
  await app.relaunch();
  await app.use("help");
  await app.see("dialog");
  assert.equal(await back(), true);
  await app.seeNo("dialog");
  await app.see("[data-cell]");
  assert.equal(await back(), true);
  await app.see("[data-game]");
  assert.equal(await back(), false);
});
