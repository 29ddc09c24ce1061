// Slide: a picture whose tiles slide into one gap.

import { onDrag } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { gleam } from "../../board/finishes.js";
import { Grid, isConfirmKey } from "../../board/grid.js";
import { Guide } from "../../board/guide.js";
import { loadTiles } from "../../board/picture.js";
import { pictureTools } from "../../board/picture-tools.js";
import { motionIsReduced } from "../../shell/appearance.js";
import { call } from "../../shell/backend.js";
import { button, enable } from "../../shell/controls.js";
import { announce } from "../../shell/dom.js";
import { rememberedOptions, rememberOptions } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { setting } from "./about.js";
import { lessonEnding, lessonTask, lessonTitle, startLesson } from "./course.js";
import { endingNote } from "./ending.js";
import { directionOf, followHands, handControls } from "./hands.js";
import { suggest } from "./hint.js";
import { rampOf } from "./ramp.js";
import { dragRun } from "./run-drag.js";
import { boardsAlong, Scramble } from "./scramble.js";
import { Tutor } from "./tutor.js";

/** @import { SlideHint, SlideSetup } from "#rust" */
/** @import { Game, Stage } from "#ui" */

/** The board on the screen, which a pasted text acts on. @type {{ stage: Stage<"slide">, tutor: Tutor } | null} */
let inPlay = null;

/** @param {{ board: string | null, solution: string }} pasted */
async function loadText({ board, solution }) {
  if (!inPlay) return;
  // Not through the stage, so that a refusal reaches the form.
  await call("ask", { game: inPlay.stage.game, name: "check", argument: [board, solution] });
  inPlay.stage.resume();
  if (board !== null) await inPlay.stage.deal({ request: { typed: board } });
  if (!solution || !inPlay) return;
  const { stage, tutor } = inPlay;
  if (stage.status.played > 0) await stage.restart();
  const way = /** @type {SlideHint} */ (await call("ask", { game: stage.game, name: "solution", argument: solution }));
  tutor.playThrough(way.cells);
}

/** @param {SlideSetup} setup */
function subtitleOf({ width, height, mode }) {
  const size = t("board.size", { width, height });
  if (rampOf(mode)) return `${size} · ${t("slide.step", { number: rampOf(mode) })}`;
  return mode === "race" ? `${size} · ${t("slide.race")}` : size;
}

/** A win on the ramp makes the next board a step harder. @param {number} step */
function climb(step) {
  const options = rememberedOptions("slide");
  if (step > 0 && rampOf(options.mode) === step) rememberOptions("slide", { ...options, mode: { ramp: step + 1 } });
}

/** The tiles on their grid, pushed by a press or a drag. @type {(stage: Stage<"slide">, tiles: Awaited<ReturnType<typeof loadTiles>>) => Grid} */
function makeGrid(stage, { pieces, aspect, whole }) {
  const { width, height, parking } = stage.setup;
  const pieceOn = (/** @type {number} */ cell) => pieces[stage.view.tiles[cell] - 1];
  /** @param {number} cell */
  const push = async (cell) => {
    const error = await stage.play({ tile: cell });
    if (error) refuse(pieceOn(cell));
  };
  const className = parking ? "board--picture slide slide--parking" : "board--picture slide";
  const shape = { columns: width, rows: height, parking, aspect, label: t("slide.name"), className };
  const grid = new Grid(stage, shape, push);
  grid.pieces.append(...pieces);
  if (whole) grid.pieces.append(whole);
  // On the classic board the last tile waits unseen at home, and appears on winning.
  if (!parking) {
    const last = pieces.length - 1;
    grid.put(pieces[last], last);
    pieces[last].classList.add("slide__missing");
  }
  onDrag(grid.element, (cell) => {
    const run = stage.view.runs.find((run) => run.cell === cell);
    return run && !stage.status.outcome ? dragRun(grid, run, pieceOn, push) : null;
  });
  return grid;
}

/** @type {(stage: Stage<"slide">, scramble: Scramble) => HTMLElement} */
function rewindButton(stage, scramble) {
  const rewind = async () => {
    const hint = await stage.help("rewind");
    if (hint) await scramble.play(boardsAlong(stage.setup.tiles, hint.slides), t("slide.rewinding"));
  };
  return button(t("slide.rewind"), rewind, { icon: "undo", action: "rewind" });
}

/** Returns whether the key was used. @type {(event: KeyboardEvent, stage: Stage<"slide">, grid: Grid, scramble: Scramble) => boolean} */
function followKey(event, stage, grid, scramble) {
  const hasEndedRace = stage.setup.mode === "race" && stage.status.outcome && stage.seat.slot === "main";
  if (event.key === " " && hasEndedRace) {
    stage.deal();
    return true;
  }
  const direction = directionOf(event);
  if (scramble.takes(event)) return Boolean(direction);
  if (!direction) return isConfirmKey(event) && grid.key(event);
  // With Shift, the arrows move the focus and not a tile.
  if (event.shiftKey) return grid.key(event);
  stage.play({ push: direction });
  return true;
}

/** @type {Game<"slide">} */
export const game = {
  kind: "slide",
  diagrams: ["1 2 3/4 < *5/7 8 6", "1 2 3/< *4 *5/7 8 6", "1 2 3/4 5 6/7 8 _/_ _ *9"],
  firstRequest: { picture: { id: "red-panda", size: null } },
  startChoices: async (plan) => (await import("./options.js")).startChoices(plan),
  preferences: handControls,
  shareControls(game) {
    const open = async () => (await import("./as-text.js")).openText(game, loadText);
    const asText = button(t("slide.text.title"), open, { action: "as-text" });
    asText.toggleAttribute("data-leaves");
    return [asText];
  },

  async createBoard(stage) {
    const { width, solved, shuffle, mode } = stage.setup;
    const lesson = typeof mode === "object" && "lesson" in mode ? mode.lesson : 0;
    const loaded = await loadTiles(stage.setup);
    stage.signal.throwIfAborted();
    const { pieces } = loaded;
    const hasPicture = Boolean(loaded.whole);
    const grid = makeGrid(stage, loaded);
    followHands(stage, grid, pieces);
    const tutor = new Tutor(stage, grid, pieces, lesson > 0);
    inPlay = { stage, tutor };
    stage.signal.addEventListener("abort", () => {
      inPlay = null;
    });
    const guide = new Guide(
      stage,
      () => suggest(stage, tutor),
      (cells) => grid.point(cells),
    );

    /** @param {number[]} tiles */
    const show = (tiles) => {
      for (const [cell, tile] of tiles.entries()) {
        if (tile > 0) grid.put(pieces[tile - 1], cell);
      }
    };
    const scramble = new Scramble(stage, grid, show);
    const rewind = rewindButton(stage, scramble);
    const learn = button(t("play.learn"), () => startLesson(1), { icon: "star", action: "course" });
    const helpers = [guide.button, tutor.button, ...(shuffle.length > 0 ? [rewind] : []), learn];
    /** Where the gap was before the present step, which is where a moved tile now is. */
    let gap = stage.view.tiles.indexOf(0);

    return {
      shape: grid.shape,
      celebrate() {
        climb(rampOf(mode));
        if (mode !== "race") gleam(grid.pieces);
      },
      subtitle: lesson ? lessonTitle(lesson) : subtitleOf(stage.setup),
      ...pictureTools(grid, { hasPicture, hidesPicture: stage.hidesPicture }, ...helpers),
      hint: () => guide.hint().then(() => grid.tellPointed()),
      note() {
        if (stage.status.outcome) return lesson ? lessonEnding(lesson) : endingNote(stage);
        const teaching = guide.note() ?? tutor.note();
        if (!teaching) return stage.tip(t(hasPicture ? "slide.prompt" : "slide.promptNumbers"));
        return lesson && stage.status.played === 0 ? { ...teaching, text: lessonTask(lesson) } : teaching;
      },
      key: (event) => followKey(event, stage, grid, scramble),
      render(cause) {
        const { tiles, movable, locked } = stage.view;
        guide.moved(cause);
        tutor.follow();
        enable(rewind, stage.status.played === 0);
        for (const [home, piece] of pieces.entries())
          piece.classList.toggle("piece--locked", home < locked * width && !stage.status.outcome);
        grid.describe((cell) => ({
          "aria-label": tiles[cell] ? t("board.tile", { number: tiles[cell] }) : t("slide.gap"),
          "data-movable": !stage.status.outcome && movable.includes(cell),
        }));
        const isStill = motionIsReduced() || setting("slideStill");
        const showsShuffle = cause === "open" && stage.fresh && shuffle.length > 0 && !isStill;
        if (showsShuffle) scramble.play(boardsAlong(solved, shuffle), t("slide.shuffling"));
        else show(tiles);
        if (cause === "play") announce(t("slide.moved", { number: tiles[gap], ...grid.rowAndColumn(gap) }));
        gap = tiles.indexOf(0);
      },
    };
  },
};
