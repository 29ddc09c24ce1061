// Five Flying: slide along a line, and convert by clipping one or carrying a pair.

import { stars } from "../../board/effects.js";
import { nextButton } from "../../play/result.js";
import { t } from "../../shell/text.js";
import { FlyingBoard } from "./board.js";

/** @import { Game } from "#ui" */

/** @type {Game<"flying">} */
export const game = {
  kind: "flying",

  createBoard(stage) {
    const board = new FlyingBoard(stage);
    const count = (/** @type {string} */ colour) => String(stage.view.board.split(colour).length - 1);
    return {
      subtitle: t("flying.twoPlayers"),
      key: (event) => board.key(event),
      figures: () => [
        [t("flying.white"), count("W")],
        [t("flying.black"), count("B")],
      ],
      note() {
        const { ending, side, choices } = stage.view;
        if (!ending)
          return {
            title: t("flying.toMove", { side: t(`flying.${side}`) }),
            text: t(choices.length > 0 ? "flying.choose" : "flying.prompt"),
          };
        return {
          title: ending.winner ? t("flying.wins", { side: t(`flying.${ending.winner}`) }) : t("flying.draw"),
          text: t(`flying.reason.${ending.reason}`, {
            side: t(ending.winner === "white" ? "flying.black" : "flying.white"),
          }),
          actions: [nextButton(t("play.newGame"), () => stage.deal())],
        };
      },
      render(cause) {
        board.render();
        if (cause === "play" && stage.status.outcome === "won") stars(board.grid.element);
      },
    };
  },
};
