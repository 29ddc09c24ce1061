// Chroma: a gradient whose loose tiles change places two at a time.

import { ExchangeBoard } from "../../board/exchange.js";
import { stars, wave } from "../../board/finishes.js";
import { Grid } from "../../board/grid.js";
import { peekButton } from "../../board/picture-tools.js";
import { ShapedGrid } from "../../board/shaped-grid.js";
import { button, enable } from "../../shell/controls.js";
import { el, loadStyles, setVars } from "../../shell/dom.js";
import { isShowing } from "../../shell/router.js";
import { t } from "../../shell/text.js";
import { wantMusic } from "../../sound/music.js";
import { applyCalm } from "./calm.js";
import { makeNote, nextRound } from "./notes.js";
import { mosaic, swatch } from "./swatch.js";

/** @import { ChromaSetup } from "#rust" */
/** @import { Game, Stage } from "#ui" */

/** How long a ripple takes to cross the board. */
const RIPPLE_MILLIS = 520;

/** Tiles are drawn out to fill the screen, by up to this much. Beyond it they would look like strips. */
const STRETCH = 1.45;

/** The parts of a colour in percent, which can be compared by ear. @param {string} colour As `#rrggbb`. */
function shares(colour) {
  const share = (/** @type {number} */ at) => Math.round(Number.parseInt(colour.slice(at, at + 2), 16) / 2.55);
  return { red: share(1), green: share(3), blue: share(5) };
}

/** @param {ChromaSetup} setup */
function subtitleOf({ width, height, tiling, round, chapter }) {
  if (round === null) return tiling ? t(`chroma.tiling.${tiling}`) : t("board.size", { width, height });
  const number = t("chroma.round", { number: round });
  return chapter ? `${number} · ${t(`chroma.theme.${chapter.theme}`)}` : number;
}

/** When the ripple reaches a tile's home, in milliseconds. @type {(setup: ChromaSetup, tile: number) => number} */
function rippleDelay({ width, height }, tile) {
  const fromCorner = (tile % width) + Math.floor(tile / width);
  return (RIPPLE_MILLIS * fromCorner) / (width + height);
}

/** @type {(stage: Stage<"chroma">, pieces: HTMLElement[], onPress: (cell: number) => void) => Grid} */
function makeGrid(stage, pieces, onPress) {
  const { width, height, tiling, outlines } = stage.setup;
  const shape = { columns: width, rows: height, label: t("chroma.name"), className: "chroma" };
  if (!tiling) return new Grid(stage, { ...shape, stretch: STRETCH }, onPress);
  const grid = new ShapedGrid(stage, { ...shape, outlines }, onPress);
  for (const [home, piece] of pieces.entries()) grid.cut(piece, home);
  return grid;
}

/** @param {Stage<"chroma">} stage */
function makeBoard(stage) {
  const { setup } = stage;
  const { colours, tiling, kinds } = setup;
  const anchored = new Set(setup.anchors);
  const pieces = colours.map((colour, tile) => {
    const piece = el("div", anchored.has(tile) ? "piece chroma__anchor" : "piece", el("div", "piece__face"));
    return setVars(piece, { colour, delay: `${rippleDelay(setup, tile)}ms` });
  });
  const board = new ExchangeBoard((onPress) => makeGrid(stage, pieces, onPress), pieces, {
    tiles: () => stage.view.tiles,
    isLoose: (cell) => stage.view.loose.includes(cell),
    fits: tiling && ((from, to) => kinds[from] === kinds[to]),
    name: (tile) => t(anchored.has(tile) ? "chroma.anchor" : "chroma.tile", shares(colours[tile])),
    exchange: (exchange) => stage.play({ exchange }),
    htmlDrag: true,
  });
  board.grid.pieces.append(tiling ? mosaic(setup, "board__whole") : swatch(setup, "board__whole"));
  return board;
}

/** @type {Game<"chroma">} */
export const game = {
  kind: "chroma",
  diagrams: [
    "#8fc9c8 #c1d79f #f3e576/#5380ce #a091a4 #eda37a/#1736d3 #7f4ca8 #e6617d",
    "#8fc9c8. #c1d79f #f3e576./#5380ce #a091a4 #eda37a/#1736d3. #7f4ca8 #e6617d.",
    "#8fc9c8. *#7f4ca8 #f3e576./#5380ce #a091a4 #eda37a/#1736d3. *#c1d79f #e6617d.",
  ],
  resets: true,
  startChoices: async (plan) => (await import("./options.js")).startChoices(plan),
  preferences: async () => (await import("./options.js")).preferences(),

  async createBoard(stage) {
    await Promise.all(["games/chroma/sheets.css", "board/shaped.css"].map(loadStyles));
    stage.signal.throwIfAborted();
    applyCalm();
    const board = makeBoard(stage);
    const { grid, pieces } = board;
    // The music plays on from one round to the next, and ends with the screen.
    stage.signal.addEventListener("abort", () => {
      if (!isShowing("play/chroma")) wantMusic(false);
    });

    const isInPlay = () => stage.view.loose.length > 0;
    const ask = async () => (isInPlay() ? stage.help("hint") : null);
    const count = async () => {
      const hint = await ask();
      if (hint) stage.say({ text: t("chroma.misplaced", { count: hint.misplaced }) });
    };
    const peek = peekButton(grid, ask);
    const howMany = button(t("chroma.count"), count, { icon: "numbers", look: "tool", action: "count" });
    const openMap = async () => (await import("./map.js")).openMap(stage);
    const journey = button(t("chroma.journey"), openMap, { icon: "map", look: "tool", action: "journey" });
    let begun = stage.view.begun;

    return {
      subtitle: subtitleOf(stage.setup),
      shape: grid.shape,
      tools: [journey],
      moreTools: [peek, howMany],
      key: (event) => board.key(event),
      canHint: isInPlay,
      nextDeal: () => nextRound(stage),
      async hint() {
        const hint = await ask();
        if (!hint) return;
        board.point([hint.next.from, hint.next.to]);
        stage.say({ text: t("board.belongs") });
        grid.tellPointed();
      },
      note: makeNote(stage),
      celebrate() {
        const faces = pieces.map((piece, tile) => ({
          element: piece.children[0],
          distance: rippleDelay(stage.setup, tile),
        }));
        wave(faces, { scale: [1, 0.6, 1] }, { duration: 620, crossing: RIPPLE_MILLIS });
        stars(grid.element);
      },
      render(cause) {
        grid.element.classList.toggle("chroma--rippling", begun !== stage.view.begun);
        begun = stage.view.begun;
        grid.point([]);
        board.render();
        for (const tool of [peek, howMany]) enable(tool, isInPlay());
        if (cause === "play") wantMusic(true);
      },
    };
  },
};
