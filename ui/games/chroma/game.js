// Chroma: a gradient whose loose tiles change places two at a time.

import { ExchangeBoard } from "../../board/exchange.js";
import { stars, wave } from "../../board/finishes.js";
import { Grid } from "../../board/grid.js";
import { peekButton } from "../../board/picture-tools.js";
import { ShapedGrid } from "../../board/shaped-grid.js";
import { nextButton, solvedNote } from "../../play/result.js";
import { call } from "../../shell/backend.js";
import { button, enable, toggleButton } from "../../shell/controls.js";
import { el, loadStyles, setVars } from "../../shell/dom.js";
import { isShowing } from "../../shell/router.js";
import { changeSetting, rememberedOptions, setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { toast } from "../../shell/toast.js";
import { updateMusic, wantMusic } from "../../sound/music.js";
import { applyCalm } from "./calm.js";
import { optionControls } from "./options.js";
import { mosaic, swatch } from "./swatch.js";

/** @import { ChromaSetup, Slot } from "#rust" */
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

/** @param {Slot} slot */
async function saveWallpaper(slot) {
  const [width, height] = [screen.width, screen.height].map((side) => Math.round(side * devicePixelRatio));
  const isSaved = await call("save_wallpaper", { slot, width, height, title: t("chroma.wallpaper") });
  if (isSaved) toast(t("chroma.wallpaperSaved"));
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

/** Gives the offer to deal the board again, from a change of colour vision until the next move. @param {Stage<"chroma">} stage */
function watchVision(stage) {
  const chosen = () => rememberedOptions("chroma").vision;
  let { played } = stage.status;
  let accepted = stage.setup.unfairTo.includes(chosen()) ? null : chosen();
  return () => {
    if (stage.status.played !== played) [played, accepted] = [stage.status.played, chosen()];
    if (accepted === chosen() || stage.seat.slot !== "main" || stage.status.outcome) return null;
    const { round } = stage.setup;
    const redeal = () => stage.deal(round === null ? undefined : { round, free: null });
    return button(t("chroma.redeal"), redeal, { look: stage.view.begun ? "primary" : "quiet", action: "redeal" });
  };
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
  hidesClock: true,
  optionControls,

  async createBoard(stage) {
    await Promise.all(["games/chroma/sheets.css", "board/shaped.css"].map(loadStyles));
    stage.signal.throwIfAborted();
    applyCalm();
    const { width, height, colours, anchors, round, tiling, kinds, chapter } = stage.setup;
    const anchored = new Set(anchors);
    /** When the ripple reaches each tile's home. */
    const delays = colours.map(
      (_, tile) => (RIPPLE_MILLIS * ((tile % width) + Math.floor(tile / width))) / (width + height),
    );
    const pieces = colours.map((colour, tile) =>
      setVars(el("div", anchored.has(tile) ? "piece chroma__anchor" : "piece", el("div", "piece__face")), {
        colour,
        delay: `${delays[tile]}ms`,
      }),
    );
    const board = new ExchangeBoard((onPress) => makeGrid(stage, pieces, onPress), pieces, {
      tiles: () => stage.view.tiles,
      isLoose: (cell) => stage.view.loose.includes(cell),
      fits: tiling && ((from, to) => kinds[from] === kinds[to]),
      name: (tile) => t(anchored.has(tile) ? "chroma.anchor" : "chroma.tile", shares(colours[tile])),
      exchange: (exchange) => stage.play({ exchange }),
      htmlDrag: true,
    });
    const { grid } = board;
    grid.pieces.append(tiling ? mosaic(stage.setup, "board__whole") : swatch(stage.setup, "board__whole"));
    // The music plays on from one round to the next, and ends with the screen.
    stage.signal.addEventListener("abort", () => isShowing("play/chroma") || wantMusic(false));

    const begin = () => {
      // Here and not after the reply, because browsers allow sound only during a gesture.
      wantMusic(true);
      return stage.play("begin");
    };
    const again = () => stage.restart().then(begin);
    const isInPlay = () => stage.view.loose.length > 0;
    const ask = async () => (isInPlay() ? stage.ask(null) : null);
    const count = async () => {
      const hint = await ask();
      if (hint) stage.say({ text: t("chroma.misplaced", { count: hint.misplaced }) });
    };
    const peek = peekButton(grid.element, ask);
    const howMany = button(t("chroma.count"), count, { icon: "numbers", look: "tool", action: "count", assists: true });
    const nextRound = () => (round !== null && stage.status.outcome ? { round: round + 1, free: null } : undefined);
    const music = toggleButton(
      t("settings.music"),
      { icon: "music", action: "music", pressed: setting("music") },
      (on) => {
        changeSetting("music", on);
        return stage.view.begun ? wantMusic(true) : updateMusic();
      },
    );
    music.classList.add("button--state");
    const openMap = async () => (await import("./map.js")).openMap(stage);
    const journey = button(t("chroma.journey"), openMap, { icon: "map", look: "tool", action: "journey" });
    const redealButton = watchVision(stage);
    let begun = stage.view.begun;

    return {
      subtitle: subtitleOf(stage.setup),
      shape: grid.shape,
      tools: [peek, howMany, journey, music],
      key: (event) => board.key(event),
      canHint: isInPlay,
      nextOptions: nextRound,
      async hint() {
        const hint = await ask();
        if (!hint) return;
        board.point([hint.next.from, hint.next.to]);
        stage.say({ text: t("board.belongs") });
        grid.tellPointed();
      },
      note() {
        const redeal = redealButton();
        const beginButton = !stage.view.begun && button(t("chroma.begin"), begin, { look: "primary", action: "begin" });
        if (redeal) return { text: t("chroma.otherVision"), actions: beginButton ? [beginButton, redeal] : [redeal] };
        if (beginButton) {
          // On a small phone this note covers the tools.
          const map = button(t("chroma.journey"), openMap, { icon: "map", look: "icon", action: "map" });
          return { text: stage.tip(t("chroma.look")).text, actions: [beginButton, map] };
        }
        if (!stage.status.outcome) return stage.tip(t("chroma.prompt"));
        const onwards =
          round === null ? "play.newGame" : round === chapter?.lastRound ? "chroma.nextChapter" : "chroma.next";
        const keep = () => saveWallpaper(stage.seat.slot);
        return solvedNote(
          stage,
          nextButton(t(onwards), () => stage.deal(nextRound())),
          button(t("chroma.wallpaper"), keep, { icon: "picture", look: "icon", action: "wallpaper" }),
          button(t("chroma.again"), again, { look: "spare", action: "begin" }),
        );
      },
      celebrate() {
        const faces = pieces.map((piece, tile) => /** @type {[Element, number]} */ ([piece.children[0], delays[tile]]));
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
