// Mines: minesweeper.

import { stars } from "../../board/effects.js";
import { ARROWS, cellOf, isConfirmKey } from "../../board/grid.js";
import { nextButton } from "../../play/result.js";
import { clamp } from "../../shell/dom.js";
import { formatNumber, t } from "../../shell/text.js";
import { listenForGestures } from "./input.js";
import { Viewport } from "./viewport.js";

/** @import { Game } from "#ui" */

/** @type {Game<"mines">} */
export const game = {
  kind: "mines",

  createBoard(stage) {
    const { width, height, mines } = stage.setup;
    const viewport = new Viewport(stage);
    const open = (/** @type {number} */ cell) => stage.play({ open: cell });
    const flag = (/** @type {number} */ cell) => stage.play({ flag: cell });
    listenForGestures(
      viewport.clip,
      {
        tap: open,
        hold: flag,
        flag,
        chord: (cell) => stage.play({ chord: cell }),
        holdTime: () => 350,
        canPan: () => !viewport.camera.showsAll,
        pan: (dx, dy) => viewport.pan(dx, dy),
        zoom: (factor, at) => viewport.zoom(factor, at),
      },
      stage.signal,
    );
    viewport.fit();

    return {
      subtitle: t("mines.board", { width, height, count: mines }),
      figures: () => [[t("mines.left"), formatNumber(stage.view.minesLeft)]],
      note() {
        const { outcome, played } = stage.status;
        if (!outcome) return { text: t(played > 0 ? "mines.prompt" : "mines.first") };
        return {
          title: t(outcome === "won" ? "mines.won" : "mines.lost"),
          actions: [nextButton(t("mines.next"), () => stage.deal())],
        };
      },
      key(event) {
        const [arrow, inside] = [ARROWS[event.key], cellOf(event) !== null];
        const { x, y } = viewport.cells.place(viewport.cursor);
        if (arrow) {
          if (inside) viewport.reveal(clamp(y + arrow[1], 0, height - 1) * width + clamp(x + arrow[0], 0, width - 1));
          viewport.focus();
        } else if (inside && isConfirmKey(event)) open(viewport.cursor);
        else if (inside && event.key.toLowerCase() === "f") flag(viewport.cursor);
        else return false;
        return true;
      },
      render(cause) {
        viewport.cells.show(stage.view.faces);
        viewport.clip.querySelector(".mine--start")?.classList.remove("mine--start");
        if (stage.view.start !== null) viewport.cells.at(stage.view.start)?.classList.add("mine--start");
        if (cause === "play" && stage.status.outcome === "won") stars(viewport.element);
      },
    };
  },
};
