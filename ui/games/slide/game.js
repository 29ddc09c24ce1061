// Slide: a picture whose tiles slide into one gap.

import { onDrag, swallowClick } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { gleam } from "../../board/finishes.js";
import { cellOf, Grid, isConfirmKey } from "../../board/grid.js";
import { Guide } from "../../board/guide.js";
import { loadTiles } from "../../board/picture.js";
import { pictureTools } from "../../board/picture-tools.js";
import { motionIsReduced } from "../../shell/appearance.js";
import { call } from "../../shell/backend.js";
import { button } from "../../shell/controls.js";
import { announce } from "../../shell/dom.js";
import { rememberedOptions, rememberOptions, setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { askWay } from "./asking.js";
import { lessonEnding, lessonTask, lessonTitle } from "./course.js";
import { endingNote } from "./ending.js";
import { directionOf, followHands } from "./hands.js";
import { optionControls, rampOf } from "./options.js";
import { dragRun } from "./run-drag.js";
import { boardsAlong, playBoards } from "./scramble.js";
import { Tutor } from "./tutor.js";

/** @import { SlideHint, SlideSetup } from "#rust" */
/** @import { Game, Stage } from "#ui" */

/** The board on the screen, which a pasted text acts on. @type {{ stage: Stage<"slide">, tutor: Tutor } | null} */
let inPlay = null;

/** @param {{ board: string | null, solution: string }} pasted */
async function loadText({ board, solution }) {
  if (board !== null) await inPlay?.stage.deal({ board }, { once: true });
  if (!solution || !inPlay) return;
  const { stage, tutor } = inPlay;
  if (stage.status.played > 0) await stage.restart();
  const way = /** @type {SlideHint} */ (await call("hint", { seat: stage.seat, ask: { solution } }));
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

/** @type {Game<"slide">} */
export const game = {
  kind: "slide",
  diagrams: ["1 2 3/4 < *5/7 8 6", "1 2 3/< *4 *5/7 8 6", "1 2 3/4 5 6/7 8 _/_ _ *9"],

  firstOptions: { picture: { chosen: "red-panda" } },

  optionControls,
  shareControls(seat) {
    const open = async () => (await import("./as-text.js")).openText(seat, loadText);
    const asText = button(t("slide.text.title"), open, { action: "as-text" });
    asText.toggleAttribute("data-leaves");
    return [asText];
  },

  async createBoard(stage) {
    const { width, height, parking, solved, shuffle, mode } = stage.setup;
    const lesson = typeof mode === "object" && "lesson" in mode ? mode.lesson : 0;
    const { pieces, aspect, whole } = await loadTiles(stage.setup);
    stage.signal.throwIfAborted();
    const pieceOn = (/** @type {number} */ cell) => pieces[stage.view.tiles[cell] - 1];
    const push = async (/** @type {number} */ cell) => (await stage.play({ tile: cell })) && refuse(pieceOn(cell));
    const className = parking ? "slide slide--parking" : "slide slide--classic";
    const grid = new Grid(
      stage,
      { columns: width, rows: height, parking, aspect, label: t("slide.name"), className },
      push,
    );
    grid.pieces.append(...pieces, ...(whole ? [whole] : []));
    // On the classic board the last tile waits unseen at home, and appears on winning.
    if (!parking) {
      grid.put(pieces[pieces.length - 1], pieces.length - 1);
      pieces[pieces.length - 1].classList.add("slide__missing");
    }
    let gap = stage.view.tiles.indexOf(0);
    onDrag(grid.element, (cell) => {
      const run = stage.view.runs.find((run) => run.cell === cell);
      return run && !stage.status.outcome ? dragRun(grid, run, pieceOn, push) : null;
    });

    followHands(stage, grid, pieces);
    const tutor = new Tutor(stage, grid, pieces, lesson > 0);
    inPlay = { stage, tutor };
    stage.signal.addEventListener("abort", () => {
      inPlay = null;
    });
    const teachMe = () =>
      button(t("slide.teach"), () => tutor.turn(true), { icon: "learn", look: "icon", action: "teach-me" });

    const guide = new Guide(
      stage,
      async () => {
        const hint = await askWay(stage, tutor.isOn ? "method" : "nextMove");
        if (!hint?.cells.length) return null;
        const [cell] = hint.cells;
        return {
          cells: [cell],
          text: t("slide.hint"),
          left: hint.cells.length,
          proven: hint.proven,
          isPart: tutor.isOn,
          actions: tutor.isOn ? [] : [teachMe()],
          play: () => stage.play({ tile: cell }),
        };
      },
      (cells) => grid.point(cells),
    );

    /** @param {number[]} tiles */
    const show = (tiles) => tiles.map((tile, cell) => tile > 0 && grid.put(pieces[tile - 1], cell));
    let watching = false;
    /** @type {Event | undefined} */
    let skippingEvent;

    /** @type {(boards: number[][], text: string) => Promise<void>} */
    async function watch(boards, text) {
      watching = true;
      grid.element.classList.add("slide--watching");
      stage.say({ text, isOptional: true });
      const skippedBy = await playBoards(boards, show, stage);
      // The press or key that skipped was aimed at a board that is no longer there.
      if (skippedBy?.type === "pointerdown") swallowClick(grid.element);
      if (skippedBy?.type === "pointerdown" && cellOf(skippedBy) !== null) skippedBy.stopPropagation();
      grid.element.classList.remove("slide--watching");
      show(stage.view.tiles);
      stage.say(null);
      [watching, skippingEvent] = [false, skippedBy];
    }

    async function rewind() {
      const hint = await askWay(stage, "rewind");
      if (hint) await watch(boardsAlong(stage.setup.tiles, hint.slides), t("slide.rewinding"));
    }

    return {
      shape: grid.shape,
      celebrate() {
        climb(rampOf(mode));
        if (mode !== "race") gleam(grid.pieces);
      },
      subtitle: lesson ? lessonTitle(lesson) : subtitleOf(stage.setup),
      tools: pictureTools(
        grid.element,
        { hasPicture: Boolean(whole), hidesPicture: stage.hidesPicture },
        guide.button,
        tutor.button,
      ),
      hint: () => guide.hint().then(() => grid.tellPointed()),
      note() {
        if (stage.status.outcome) return lesson ? lessonEnding(lesson) : endingNote(stage);
        const teaching = guide.note() ?? tutor.note();
        if (teaching) return lesson && stage.status.played === 0 ? { ...teaching, text: lessonTask(lesson) } : teaching;
        const canRewind = shuffle.length > 0 && stage.status.played === 0;
        const actions = canRewind
          ? [button(t("slide.rewind"), rewind, { look: "quiet", action: "rewind", assists: true })]
          : [];
        return { ...stage.tip(t(whole ? "slide.prompt" : "slide.promptNumbers")), actions };
      },
      key(event) {
        const [direction, cell] = [directionOf(event), cellOf(event)];
        const dealsNextRace =
          event.key === " " && mode === "race" && stage.status.outcome && stage.seat.slot === "main";
        if (dealsNextRace) return Boolean(stage.deal());
        if (watching || event === skippingEvent) return Boolean(direction);
        if (direction && !event.shiftKey) stage.play({ push: direction });
        else if (direction || (cell !== null && isConfirmKey(event))) return grid.key(event);
        return Boolean(direction);
      },
      render(cause) {
        const { tiles, movable, locked } = stage.view;
        guide.moved(cause);
        tutor.follow();
        for (const [home, piece] of pieces.entries())
          piece.classList.toggle("piece--locked", home < locked * width && !stage.status.outcome);
        grid.describe((cell) => ({
          "aria-label": tiles[cell] ? t("board.tile", { number: tiles[cell] }) : t("slide.gap"),
          "data-movable": !stage.status.outcome && movable.includes(cell),
        }));
        const isStill = motionIsReduced() || setting("slideStill");
        const showsShuffle = cause === "open" && stage.fresh && shuffle.length > 0 && !isStill;
        if (showsShuffle) watch(boardsAlong(solved, shuffle), t("slide.shuffling"));
        else show(tiles);
        if (cause === "play")
          announce(t("slide.moved", { number: tiles[gap], row: grid.place(gap).y + 1, column: grid.place(gap).x + 1 }));

        gap = tiles.indexOf(0);
      },
    };
  },
};
