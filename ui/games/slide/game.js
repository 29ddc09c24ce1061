// Slide: a picture whose tiles slide into one gap.

import { swallowClick } from "../../board/drag.js";
import { refuse, stars } from "../../board/effects.js";
import { cellOf, Grid, isConfirmKey } from "../../board/grid.js";
import { loadTiles } from "../../board/picture.js";
import { pictureTools, solvedPictureNote } from "../../board/picture-tools.js";
import { motionIsReduced } from "../../shell/appearance.js";
import { announce } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { boardsAlong, playBoards } from "./scramble.js";

/** @import { Direction } from "#rust" */
/** @import { Game } from "#ui" */

/** @type {Record<string, Direction | undefined>} */
const KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** @type {Game<"slide">} */
export const game = {
  kind: "slide",

  async createBoard(stage) {
    const { width, height, parking, walk } = stage.setup;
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

    /** @param {number[]} tiles */
    const show = (tiles) => tiles.map((tile, cell) => tile > 0 && grid.put(pieces[tile - 1], cell));
    let watching = false;
    let gap = stage.view.tiles.indexOf(0);

    /** @param {number[][]} boards */
    async function watch(boards) {
      watching = true;
      grid.element.classList.add("slide--watching");
      stage.say({ text: t("slide.shuffling") });
      await playBoards(boards, show, stage.signal);
      // The press that skipped was aimed at a board that is no longer there.
      if (grid.element.matches(":active")) swallowClick(grid.element);
      grid.element.classList.remove("slide--watching");
      show(stage.view.tiles);
      stage.say(null);
      setTimeout(() => {
        watching = false;
      });
    }

    return {
      subtitle: t("board.size", { width, height }),
      tools: pictureTools(),
      note: () => (stage.status.outcome ? solvedPictureNote(stage) : { text: t("slide.prompt") }),
      key(event) {
        const [direction, cell] = [KEYS[event.key], cellOf(event)];
        if (watching) return Boolean(direction);
        if (direction && !event.shiftKey) stage.play({ push: direction });
        else if (direction || (cell !== null && isConfirmKey(event))) return grid.key(event);
        return Boolean(direction);
      },
      render(cause) {
        const { tiles, movable } = stage.view;
        grid.describe((cell) => ({
          "aria-label": tiles[cell] ? t("board.tile", { number: tiles[cell] }) : t("slide.gap"),
          "data-movable": !stage.status.outcome && movable.includes(cell),
        }));
        if (cause === "open" && stage.fresh && walk.length > 0 && !motionIsReduced())
          watch(boardsAlong(tiles.length, walk));
        else show(tiles);
        if (cause === "play")
          announce(t("slide.moved", { number: tiles[gap], row: grid.place(gap).y + 1, column: grid.place(gap).x + 1 }));
        if (cause === "play" && stage.status.outcome) stars(grid.element);
        gap = tiles.indexOf(0);
      },
    };
  },
};
