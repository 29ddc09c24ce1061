// Swap: a picture whose tiles change places two at a time.

import { stars } from "../../board/effects.js";
import { ExchangeBoard } from "../../board/exchange.js";
import { loadTiles } from "../../board/picture.js";
import { pictureTools, solvedPictureNote } from "../../board/picture-tools.js";
import { t } from "../../shell/text.js";

/** @import { Game } from "#ui" */

/** @type {Game<"swap">} */
export const game = {
  kind: "swap",

  async createBoard(stage) {
    const { width, height } = stage.setup;
    const { pieces, aspect, whole } = await loadTiles(stage.setup);
    stage.signal.throwIfAborted();
    const board = new ExchangeBoard(
      stage,
      { columns: width, rows: height, aspect, label: t("swap.name"), className: "swap" },
      pieces,
      {
        tiles: () => stage.view.tiles,
        isLoose: () => !stage.status.outcome,
        name: (tile) => t("board.tile", { number: tile + 1 }),
        exchange: stage.play,
      },
    );
    if (whole) board.grid.pieces.append(whole);

    return {
      subtitle: t("board.size", { width, height }),
      tools: pictureTools(),
      key: (event) => board.key(event),
      note: () => (stage.status.outcome ? solvedPictureNote(stage) : { text: t("swap.prompt") }),
      render(cause) {
        if (cause === "open" && stage.fresh) {
          // The tiles set out from the whole picture.
          board.grid.withoutMotion(() => pieces.map((piece, home) => board.grid.put(piece, home)));
          board.grid.element.classList.add("swap--dealing");
        } else board.grid.element.classList.remove("swap--dealing");
        board.render();
        if (cause === "play" && stage.status.outcome) stars(board.grid.element);
      },
    };
  },
};
