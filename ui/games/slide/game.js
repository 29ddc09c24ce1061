// Slide: a picture whose tiles slide into one gap.

import { onDrag, swallowClick } from "../../board/drag.js";
import { refuse } from "../../board/effects.js";
import { gleam } from "../../board/finishes.js";
import { cellOf, Grid, isConfirmKey } from "../../board/grid.js";
import { Guide } from "../../board/guide.js";
import { loadTiles } from "../../board/picture.js";
import { pictureControl, sizeControls } from "../../board/picture-options.js";
import { pictureTools, solvedPictureNote } from "../../board/picture-tools.js";
import { motionIsReduced } from "../../shell/appearance.js";
import { button, choice } from "../../shell/controls.js";
import { announce } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { dragRun } from "./run-drag.js";
import { boardsAlong, playBoards } from "./scramble.js";

/** @import { Direction } from "#rust" */
/** @import { Game } from "#ui" */

/** @type {Record<string, Direction | undefined>} */
const KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** @type {Game<"slide">} */
export const game = {
  kind: "slide",
  diagrams: ["1 2 3/4 < *5/7 8 6", "1 2 3/< *4 *5/7 8 6", "1 2 3/4 5 6/7 8 _/_ _ *9"],

  firstOptions: { picture: { chosen: "red-panda" } },

  async optionControls(draft, current) {
    /** @type {(key: "parking" | "gentle", no: "classic" | "full") => HTMLElement} */
    const either = (key, no) => {
      const choices = [key, no].map((name) => ({
        value: name,
        label: t(`slide.${name}`),
        detail: t(`slide.${name}Detail`),
      }));
      return choice(t(`slide.${key}Choice`), choices, draft[key] ? key : no, (name) =>
        Object.assign(draft, { [key]: name === key }),
      );
    };
    return [
      ...sizeControls(draft),
      await pictureControl(draft, current),
      either("parking", "classic"),
      either("gentle", "full"),
    ];
  },

  async createBoard(stage) {
    const { width, height, parking, solved, shuffle } = stage.setup;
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

    const guide = new Guide(
      stage,
      async () => {
        const hint = await stage.ask("nextMove");
        if (!hint?.cells.length) return null;
        const [cell] = hint.cells;
        return {
          cells: [cell],
          text: t("slide.hint"),
          left: hint.cells.length,
          proven: hint.proven,
          play: () => stage.play({ tile: cell }),
        };
      },
      (cells) => grid.point(cells),
    );

    /** @param {number[]} tiles */
    const show = (tiles) => tiles.map((tile, cell) => tile > 0 && grid.put(pieces[tile - 1], cell));
    let watching = false;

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
      setTimeout(() => {
        watching = false;
      });
    }

    async function rewind() {
      const hint = await stage.ask("rewind");
      if (hint) await watch(boardsAlong(stage.setup.tiles, hint.slides), t("slide.rewinding"));
    }

    return {
      shape: grid.shape,
      celebrate: () => gleam(grid.pieces),
      subtitle: t("board.size", { width, height }),
      tools: pictureTools(grid.element, { hasPicture: Boolean(whole), hidesPicture: stage.hidesPicture }, guide.button),
      hint: () => guide.hint().then(() => grid.tellPointed()),
      note() {
        if (stage.status.outcome) return solvedPictureNote(stage);
        const canRewind = shuffle.length > 0 && stage.status.played === 0;
        const actions = canRewind
          ? [button(t("slide.rewind"), rewind, { look: "quiet", action: "rewind", assists: true })]
          : [];
        return guide.note() ?? { ...stage.tip(t(whole ? "slide.prompt" : "slide.promptNumbers")), actions };
      },
      key(event) {
        const [direction, cell] = [KEYS[event.key], cellOf(event)];
        if (watching) return Boolean(direction);
        if (direction && !event.shiftKey) stage.play({ push: direction });
        else if (direction || (cell !== null && isConfirmKey(event))) return grid.key(event);
        return Boolean(direction);
      },
      render(cause) {
        const { tiles, movable } = stage.view;
        guide.moved(cause);
        grid.describe((cell) => ({
          "aria-label": tiles[cell] ? t("board.tile", { number: tiles[cell] }) : t("slide.gap"),
          "data-movable": !stage.status.outcome && movable.includes(cell),
        }));
        const showsShuffle = cause === "open" && stage.fresh && shuffle.length > 0 && !motionIsReduced();
        if (showsShuffle) watch(boardsAlong(solved, shuffle), t("slide.shuffling"));
        else show(tiles);
        if (cause === "play")
          announce(t("slide.moved", { number: tiles[gap], row: grid.place(gap).y + 1, column: grid.place(gap).x + 1 }));

        gap = tiles.indexOf(0);
      },
    };
  },
};
