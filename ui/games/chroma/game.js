// Chroma: a gradient whose loose tiles change places two at a time.

import { stars } from "../../board/effects.js";
import { ExchangeBoard } from "../../board/exchange.js";
import { solvedNote } from "../../play/result.js";
import { button } from "../../shell/controls.js";
import { el, setVars } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { Game } from "#ui" */

/** Set when the next board is to shuffle as soon as it appears. */
let beginAtOnce = false;

/** @type {Game<"chroma">} */
export const game = {
  kind: "chroma",
  resets: true,

  createBoard(stage) {
    const { width, height, colours, anchors } = stage.setup;
    const anchored = new Set(anchors);
    const pieces = colours.map((colour, tile) =>
      el("div", anchored.has(tile) ? "piece chroma__anchor" : "piece", setVars(el("div", "piece__face"), { colour })),
    );
    const board = new ExchangeBoard(
      stage,
      { columns: width, rows: height, label: t("chroma.name"), className: "chroma" },
      pieces,
      {
        tiles: () => stage.view.tiles,
        isLoose: (cell) => stage.view.begun && !stage.status.outcome && !anchored.has(cell),
        name: (tile) => t(anchored.has(tile) ? "chroma.anchor" : "chroma.tile", { colour: colours[tile] }),
        exchange: (exchange) => stage.play({ exchange }),
        htmlDrag: true,
      },
    );
    const begin = () => stage.play("begin");
    const again = () => {
      beginAtOnce = true;
      return stage.deal();
    };

    return {
      subtitle: t("board.size", { width, height }),
      key: (event) => board.key(event),
      note() {
        if (stage.status.outcome)
          return solvedNote(stage, button(t("chroma.again"), again, { look: "primary", action: "begin" }));
        if (stage.view.begun) return { text: t("chroma.prompt") };
        return {
          text: t("chroma.look"),
          actions: [button(t("chroma.begin"), begin, { look: "primary", action: "begin" })],
        };
      },
      render(cause) {
        board.render();
        if (cause === "play" && stage.status.outcome) stars(board.grid.element);
        if (cause === "open" && beginAtOnce) begin();
        beginAtOnce = false;
      },
    };
  },
};
