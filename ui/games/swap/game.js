// Swap: a picture whose tiles change places two at a time.

import { glow } from "../../board/effects.js";
import { ExchangeBoard } from "../../board/exchange.js";
import { wave } from "../../board/finishes.js";
import { Grid } from "../../board/grid.js";
import { Guide } from "../../board/guide.js";
import { loadTiles } from "../../board/picture.js";
import { nextPictureAction, pictureTools } from "../../board/picture-tools.js";
import { solvedNote } from "../../play/result.js";
import { t } from "../../shell/text.js";
import { setting } from "./about.js";

/** @import { Game, Stage } from "#ui" */
/** @import { Suggestion } from "../../board/guide.js" */

const SIDES = ["top", "right", "bottom", "left"];

/** @type {(stage: Stage<"swap">) => Promise<Suggestion | null>} */
async function suggest(stage) {
  const hint = await stage.help("hint");
  if (!hint) return null;
  return {
    cells: [hint.next.from, hint.next.to],
    text: t("board.belongs"),
    left: hint.left,
    proven: true,
    play: () => stage.play(hint.next),
  };
}

/** @type {Game<"swap">} */
export const game = {
  kind: "swap",
  diagrams: ["1 *8 3/4 5 6/7 *2 9", "1 2 3/4 5 6/7 8 9", "#9cc8f0 #9cc8f0 #9cc8f0/#4f9a62 #3c7d55 #6aa85a"],
  firstRequest: { picture: { id: "giraffe", size: null } },
  startChoices: async (plan) => (await import("./options.js")).startChoices(plan),
  preferences: async () => (await import("./options.js")).preferences(),

  async createBoard(stage) {
    const { width, height } = stage.setup;
    const { pieces, aspect, whole } = await loadTiles(stage.setup);
    stage.signal.throwIfAborted();
    const shape = { columns: width, rows: height, aspect, label: t("swap.name"), className: "board--picture swap" };
    const board = new ExchangeBoard((onPress) => new Grid(stage, shape, onPress), pieces, {
      tiles: () => stage.view.tiles,
      isLoose: () => !stage.status.outcome,
      name: (tile) => t("board.tile", { number: tile + 1 }),
      exchange: stage.play,
    });
    const { grid } = board;
    if (whole) grid.pieces.append(whole);
    const guide = new Guide(
      stage,
      () => suggest(stage),
      (cells) => board.point(cells),
    );
    let wereHome = stage.view.home;

    function putAllHome() {
      for (const [home, piece] of pieces.entries()) grid.put(piece, home);
    }

    return {
      shape: grid.shape,
      celebrate() {
        const faces = pieces.map((piece, tile) => {
          const { x, y } = grid.place(tile);
          return { element: piece.children[0], distance: x + y };
        });
        wave(faces, { scale: ["1 1", "0 1", "1 1"] }, { duration: 420, crossing: 520 });
      },
      subtitle: t("board.size", { width, height }),
      ...pictureTools(grid, { hasPicture: Boolean(whole), hidesPicture: stage.hidesPicture }, guide.button),
      key: (event) => board.key(event),
      hint: () => guide.hint().then(() => grid.tellPointed()),
      note() {
        if (stage.status.outcome) return solvedNote(stage, nextPictureAction(stage));
        return guide.note() ?? stage.tip(t("swap.prompt"));
      },
      render(cause) {
        const dealing = cause === "open" && stage.fresh;
        // The tiles set out from the whole picture.
        if (dealing) grid.withoutMotion(putAllHome);
        grid.element.classList.toggle("swap--dealing", dealing);
        guide.moved(cause);
        board.render();
        for (const [cell, sides] of stage.view.joined.entries())
          board.pieceOn(cell).dataset.joined = SIDES.filter((_, side) => sides[side]).join(" ");
        const arrived = stage.view.home.filter((cell) => !wereHome.includes(cell));
        wereHome = stage.view.home;
        if (cause === "play" && !stage.status.outcome && setting("homeSign"))
          for (const cell of arrived) glow(pieces[cell]);
      },
    };
  },
};
