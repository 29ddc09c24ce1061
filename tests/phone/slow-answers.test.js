import assert from "node:assert/strict";
import { join } from "node:path";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { PICTURES, until } from "../support/system.js";

/** Runs in the page. The first answer to `name` waits for `release`. */
function holdBack(name) {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  const gates = [new Promise((release) => Object.assign(window, { release }))];
  window.answered = 0;
  core.invoke = async (command, args) => {
    if (command !== name) return invoke(command, args);
    const [answer] = await Promise.all([invoke(command, args), gates.pop()]);
    window.answered++;
    return answer;
  };
}

async function releaseBoth(app) {
  await app.run(() => window.release());
  await until(() => app.run(() => window.answered === 2), "both answers");
}

phoneTest("the records show the game chosen last, however late an earlier answer comes", async (app) => {
  // Loaded first, so that the answers alone decide the order.
  await app.run(() => Promise.all([import("/games/slide/game.js"), import("/games/chroma/game.js")]).then(() => null));
  await app.run(holdBack, "standings");
  await app.press(action("records"));
  await app.press('input[value="chroma"]');
  await app.call("startup");
  await releaseBoth(app);
  await app.see('.screen[data-accent="chroma"]');
});

phoneTest("the library shows the newest list, however late an earlier answer comes", async (app) => {
  await app.run(holdBack, "list_pictures");
  await app.press(action("library"));
  await app.see(".gallery");
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await app.see(".import");
  await app.seeNo(".import");
  await app.call("startup");
  await releaseBoth(app);
  await app.read(".gallery", /^pika$/);
});

phoneTest("saving a crop twice goes back once", async (app) => {
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await app.press(action("crop"));
  await app.see(action("save"));
  await app.run(holdBack, "crop_photo");
  await app.press(action("save"));
  await app.press(action("save"));
  await app.see("dialog");
  await releaseBoth(app);
  await app.press(action("close"));
  await app.seeNo("dialog");
  assert.equal(await app.count(".library"), 1);
});
