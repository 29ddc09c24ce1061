// How to start each game and set it in motion. The shared tests of the frame need an entry for every game in the list.

import { action, cell } from "./player.js";
import { byClicks, SLIDE_NEIGHBOURS, slideKeys, slideSolution, tileNumbers } from "./solvers.js";

/** A move of Slide that brings the end no nearer, so that even the easy start's board stays in play. */
async function moveAwayFromHome(app) {
  const tiles = await tileNumbers(app);
  const gap = tiles.indexOf(0);
  const [best] = slideSolution(tiles);
  const other = SLIDE_NEIGHBOURS[gap].find((at) => at !== best);
  await app.change(() => app.keys(...slideKeys([other], gap)));
}

const showMe = (app) => app.use("show");

export const GAMES = {
  slide: {
    async firstMove(app) {
      await app.keys("Shift");
      await app.seeNo(".slide--watching");
      await moveAwayFromHome(app);
    },
    setInMotion: showMe,
    /** Options that give boards of many shapes. A `request` goes with them, and a `photo` names the shape of one. */
    shapes: [{}, { width: 10, height: 10 }, { width: 2, height: 9, picture: "numbers" }, { photo: "portrait" }],
  },
  swap: {
    firstMove: (app) => app.change(() => byClicks(app)(0, 1)),
    setInMotion: showMe,
    shapes: [{}, { width: 10, height: 5, picture: "numbers" }, { photo: "landscape" }, { photo: "portrait" }],
  },
  mines: {
    firstMove: (app) => app.change(() => app.press(cell(55))),
    shapes: [{}, { width: 9, height: 9 }, { width: 16, height: 16, mines: 40 }, { width: 30, height: 16, mines: 99 }],
  },
  flying: {
    async firstMove(app) {
      await app.change(() => byClicks(app)(22, 17));
      await app.see(`${action("hint")}:not([aria-disabled])`);
    },
    /** The computer is about to answer. */
    async setInMotion(app) {
      const [from] = await app.cellsMatching("[data-movable]");
      await app.press(cell(from));
      await app.see('[data-mark="target"]');
      await app.change(() => app.press('[data-mark="target"]'));
    },
    shapes: [{}],
  },
  chroma: {
    firstMove: (app) => app.change(() => app.press(action("begin"))),
    shapes: [{}, ...[30, 60, 88].map((round) => ({ request: { round } }))],
  },
  jigsaw: {
    async firstMove(app) {
      await app.keys("ArrowDown", "Enter", "ArrowUp");
      await app.change(() => app.keys("Enter"));
    },
    shapes: [{}, { pieces: 100, photo: "portrait" }],
  },
};
