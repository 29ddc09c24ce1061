// Visits every screen and dialog, and calls `look` at each.

import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { KINDS } from "../../ui/games/list.js";
import { action, cell } from "./player.js";
import { byClicks, solveChroma, solveSwap } from "./solvers.js";
import { PICTURES, ROOT, scratchFolder, until } from "./system.js";

/** A folder of two photos. */
export function holiday() {
  const folder = join(scratchFolder(), "Holiday");
  mkdirSync(folder);
  cpSync(join(PICTURES, "pika.jpg"), join(folder, "IMG_0001.jpg"));
  cpSync(join(PICTURES, "crab.jpg"), join(folder, "IMG_0002.jpg"));
  return folder;
}

export async function tour(app, look) {
  const stop = async (name) => {
    await app.settle();
    await app.still();
    await look(name);
  };
  /** The focus comes back last, and may scroll the screen. */
  const home = () => app.home().then(() => app.see(".home :focus"));
  const sheet = async (opener, name) => {
    await (opener !== "more" && (await app.count(".frame")) ? app.use(opener) : app.press(action(opener)));
    await app.see("dialog");
    await stop(name);
    await app.press(action("close"));
    await app.seeNo("dialog");
  };
  await app.see(action("first-photo"));
  await stop("home");
  await app.press(action("shelf"));
  await app.see(".shelf__empty");
  await stop("an empty shelf");
  await home();
  for (const game of KINDS) {
    await app.open(game);
    await app.keys("Shift");
    if (game === "mines") await app.change(() => app.press(cell(55)));
    await stop(game);
    if (game === "mines") await sheet("learn", "the course");
    if (game === "flying") for (const name of ["challenges", "learn"]) await sheet(name, name);
    if (game === "jigsaw") for (const name of ["table", "sort"]) await sheet(name, `the jigsaw's ${name}`);
    if (game !== "chroma") {
      await app.press(action("hint"));
      await app.see("[data-pointed], [data-mark]");
      await stop(`${game} hint`);
    }
    for (const name of ["new", "more", "help", "share"]) await sheet(name, `${game} ${name}`);
    if (game !== "jigsaw") await sheet("preferences", `${game} preferences`);
    if (game === "slide") {
      await app.use("teach");
      await app.see("[data-home-of]");
      await stop("the tutor");
    }
    if (game === "mines") {
      await app.press(action("pause-game"));
      await stop("paused");
      await app.press(action("resume-game"));
    }
    if (game === "chroma") {
      await app.press(action("journey"));
      await app.see(".map__picture");
      await stop("the map");
      await app.press(action("close"));
      await app.seeNo("dialog");
      await app.use("new");
      await app.press('input[value="free"]');
      await stop("free play");
      await app.press(action("close"));
      await app.seeNo("dialog");
      await app.use("preferences");
      await app.press(action("test-vision"));
      await app.see(".sorting");
      await stop("the sorting test");
      for (const left of [".sorting", "dialog"]) {
        await app.keys("Escape");
        await app.seeNo(left);
      }
      await solveChroma(app);
      await stop("a result");
    }
    if (game === "swap") await app.change(() => byClicks(app)(0, 1));
    // These two go on the shelf.
    if (game === "swap" || game === "mines") await app.change(() => app.keys("n"));
    await home();
  }
  await app.press(action("shelf"));
  await app.press(action("delete-game"));
  await app.see(action("undelete-game"));
  await stop("shelf");
  await sheet("code", "entering a code");
  await app.press(action("deleted"));
  await app.see(action("bring-back"));
  await stop("recently deleted");
  await app.press(action("back"));
  await app.see(".shelf");
  await home();
  for (const [name, content] of Object.entries({
    settings: ".section",
    daily: ".calendar",
    records: ".overview",
  })) {
    await app.press(action(name));
    await app.see(content);
    await stop(name);
    if (name === "settings") {
      await sheet("restore", "restoring");
      await app.press(action("about"));
      await app.seeNo(action("about"));
      await app.see(action("back"));
      await stop("about");
      await app.press(action("back"));
      await app.see(action("about"));
    }
    if (name !== "records") await home();
  }
  await app.press('input[value="chroma"]');
  await app.see(".standing");
  await stop("a standing");
  await app.press(action("replay"));
  await app.see(action("resume"));
  await stop("replay");
  await app.press(action("back"));
  await app.see(".standing");
  await home();
  await app.keys("?");
  await app.see("kbd");
  await stop("keys");
  await app.press(action("close"));
  await app.seeNo("dialog");
  await app.dropFile(join(PICTURES, "otter.jpg"));
  await app.see("dialog");
  await stop("a picture");
  await app.press(action("crop"));
  await app.see(".crop__photo");
  await stop("crop");
  await app.press(action("back"));
  await app.see(".thumbnail");
  await stop("library");
  await app.press(".thumbnail");
  await app.press(action("present"));
  await app.see(".start .preview");
  await stop("making a present");
  await app.press(action("close"));
  await app.seeNo("dialog");
  await sheet("surprises", "surprises");
  await app.dropFile(holiday());
  await app.see(action("unsolved"));
  await until(async () => (await app.count(".thumbnail")) === 2, "the album's photos");
  await stop("an album");
  await app.seeNo(".toast");
  await sheet("simple", "starting simple mode");
  await app.press(action("select"));
  await app.press(".thumbnail");
  await stop("choosing photos");
  await sheet("move-chosen", "moving photos");
  await app.press(action("stop-choosing"));
  await app.seeNo("[aria-pressed].thumbnail");
  await app.press(action("back"));
  await app.see(".album");
  await stop("albums");
  await home();
  await app.see("[data-photo]");
  await stop("home with a photo");
  await app.dropFile(join(ROOT, "tests/fixtures/version-1.quintet"));
  await app.see(".arrival");
  await stop("a friend's puzzle");
  await app.press(action("play-received"));
  await app.see("[data-cell][aria-label]");
  await solveSwap(app);
  await stop("a friend's message");
  await app.use("share");
  await app.press(action("send"));
  await app.see(action("save-file"));
  await stop("sending");
  await app.press(action("close"));
  await app.seeNo("dialog");
  await home();
  await app.press(action("library"));
  await app.press(action("finished"));
  await app.see(".finished");
  await stop("the wall");
  await app.press(".finished");
  await app.see("dialog .greeting");
  await stop("a present on the wall");
  await app.press(action("close"));
  await app.seeNo("dialog");
  await app.press(action("back"));
  await app.see(".album");
  await home();
}
