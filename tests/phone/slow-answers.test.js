import assert from "node:assert/strict";
import { join } from "node:path";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { askOn, dealOn, playOn } from "../support/rust.js";
import { PICTURES, until } from "../support/system.js";

/** Runs in the page. The first answer to `name` waits for `release`. */
function holdBack(name) {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  const gates = [new Promise((release) => Object.assign(window, { release }))];
  window.asked = 0;
  window.answered = 0;
  core.invoke = async (command, args) => {
    if (command !== name) return invoke(command, args);
    window.asked++;
    const [answer] = await Promise.all([invoke(command, args), gates.pop()]);
    window.answered++;
    return answer;
  };
}

async function releaseAll(app) {
  await app.run(() => window.release());
  await until(() => app.run(() => window.asked > 1 && window.answered === window.asked), "every answer");
}

phoneTest("the records show the game chosen last, however late an earlier answer comes", async (app) => {
  // Loaded first, so that the answers alone decide the order.
  await app.run(() => Promise.all([import("/games/slide/game.js"), import("/games/chroma/game.js")]).then(() => null));
  await app.run(holdBack, "standings");
  await app.press(action("records"));
  await app.press('input[value="chroma"]');
  await app.call("startup");
  await releaseAll(app);
  await app.see('.screen[data-accent="chroma"]');
});

phoneTest("the library shows the newest list, however late an earlier answer comes", async (app) => {
  await app.see(action("library"));
  await app.run(holdBack, "list_pictures");
  await app.press(action("library"));
  await app.see(".gallery");
  await app.run(() => addEventListener("pictures-changed", () => Object.assign(window, { changed: true })));
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await until(() => app.run(() => window.changed), "the photo to come in");
  await app.seeNo(".import");
  await app.call("startup");
  await releaseAll(app);
  await app.read(".gallery", /^pika$/);
});

phoneTest("saving a crop twice saves once and goes back once", async (app) => {
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await app.press(action("crop"));
  await app.see(action("save"));
  await app.run(holdBack, "crop_photo");
  await app.press(action("save"));
  await app.press(action("save"));
  await app.run(() => window.release());
  await app.press(action("close"));
  await app.seeNo("dialog");
  assert.deepEqual([await app.count(".library"), await app.run(() => window.answered)], [1, 1]);
});

phoneTest("a crop that is kept on leaving shows in the library, however late it is stored", async (app) => {
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await app.see("dialog");
  const [before] = await app.attributes(".thumbnail__image", "data-key");
  await app.press(action("crop"));
  await app.press(action("rotate"));
  await app.run(holdBack, "crop_photo");
  await app.press(action("back"));
  await app.see(".library");
  await app.run(() => window.release());
  await app.see(".thumbnail");
  assert.notEqual((await app.attributes(".thumbnail__image", "data-key"))[0], before);
});

phoneTest("a photo that comes in before the library is drawn still opens", async (app) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await app.page.route("**/library.css", (route) => released.then(() => route.fallback()));
  await app.run(() => addEventListener("pictures-changed", () => Object.assign(window, { changed: true })));
  await app.press(action("library"));
  await until(() => app.run(() => location.hash === "#library"), "the library's route");
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await until(() => app.run(() => window.changed), "the photo to come in");
  release();
  await app.read("dialog h2", /^pika$/);
});

phoneTest("a photo that comes in after the player has left is announced, and opens nothing later", async (app) => {
  await app.run(holdBack, "import_sent");
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await app.see(".import");
  // The system's Back, because the progress may lie over the bar's.
  await app.run(() => history.back());
  await app.see("[data-game]");
  await app.run(() => window.release());
  await app.read("#toasts", /Added 1 photo/);
  await app.press(action("library"));
  await app.read(".gallery", /^pika$/);
  assert.equal(await app.count("dialog"), 0);
});

phoneTest("a review of Mines that a step has overtaken is asked for again", async (app) => {
  const seat = { game: "mines", slot: "main" };
  await dealOn(app.bridge, seat);
  await playOn(app.bridge, seat, { open: 55 });
  const [mine] = (await askOn(app.bridge, seat, "odds")).odds.find(([, odds]) => odds === 1);
  await app.open("mines");
  await app.press(cell(mine));
  await app.read(".note", /certain to be safe/);
  await app.press(action("figures"));
  await app.run(holdBack, "ask");
  await app.press(action("review"));
  await until(() => app.run(() => window.asked > 0), "the review to be asked for");
  await app.change(() => app.use("redo"));
  await releaseAll(app);
  await app.see('[data-mark="guess"]');
});

phoneTest("a choice on the start sheet draws its preview once", async (app) => {
  await app.open("jigsaw");
  await app.use("new");
  await app.see(".start__preview *");
  await app.run(holdBack, "jigsaw_preview");
  await app.run(() => window.release());
  await app.press('input[value="50"]');
  await until(() => app.run(() => window.answered > 0), "the preview");
  await app.call("startup");
  assert.equal(await app.run(() => window.asked), 1);
});

phoneTest("a step of a custom size redraws the preview", async (app) => {
  await app.open("mines");
  await app.use("new");
  await app.press('input[value="custom"]');
  await app.settle();
  const preview = () => app.run(() => document.querySelector(".start__preview").innerHTML);
  const before = await preview();
  await app.press(".stepper button");
  await until(async () => (await preview()) !== before, "another preview");
});
