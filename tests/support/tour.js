// Visits every screen and dialog, and calls `look` at each.

import { join } from "node:path";
import { action, cell } from "./player.js";
import { solveChroma } from "./solvers.js";
import { PICTURES } from "./system.js";

export async function tour(app, look) {
  const stop = async (name) => {
    await app.still();
    await look(name);
  };
  const sheet = async (opener, name) => {
    await app.press(action(opener));
    await app.see("dialog");
    await stop(name);
    await app.press(action("close"));
    await app.seeNo("dialog");
  };
  await stop("home");
  for (const game of ["slide", "swap", "mines", "flying", "chroma"]) {
    await app.open(game);
    await app.keys("Shift");
    if (game === "mines") await app.change(() => app.press(cell(55)));
    await stop(game);
    if (game !== "chroma") {
      await app.press(action("hint"));
      await app.see("[data-pointed], [data-mark]");
      await stop(`${game} hint`);
    }
    await sheet("options", `${game} options`);
    if (game === "flying") for (const name of ["challenges", "turns"]) await sheet(name, name);
    if (game === "chroma") {
      await solveChroma(app);
      await stop("a result");
    }
    await app.home();
  }
  await app.press(action("about"));
  await app.see(".section");
  await stop("about");
  await app.home();
  await app.dropFile(join(PICTURES, "otter.jpg"));
  await app.see("dialog");
  await stop("a picture");
  await app.press(action("crop"));
  await app.see(".crop__photo");
  await stop("crop");
  await app.press(action("back"));
  await app.see(".thumbnail");
  await stop("library");
}
