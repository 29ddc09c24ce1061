// The jigsaw: interlocking pieces of a picture, on a table.

import { letterOf } from "../../play/keys.js";
import { announce } from "../../shell/dom.js";
import { isTouchDevice } from "../../shell/phone.js";
import { isSimple } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { JigsawBoard } from "./board.js";
import { Ending } from "./ending.js";
import { listenForGestures } from "./gestures.js";
import { Keyboard } from "./keyboard.js";
import { loadCut, Photo } from "./photo.js";
import { makeTools } from "./tools.js";

/** @import { Game, Stage } from "#ui" */

/** @param {Stage<"jigsaw">} stage */
function tipFor(stage) {
  const withTurning = isTouchDevice() ? "jigsaw.promptTap" : "jigsaw.promptClick";
  return stage.tip(t(stage.setup.rotates ? withTurning : "jigsaw.prompt"));
}

/** @type {Game<"jigsaw">} */
export const game = {
  kind: "jigsaw",
  diagrams: ["games/jigsaw/help-1.svg", "games/jigsaw/help-2.svg", "games/jigsaw/help-3.svg"],
  firstRequest: { picture: { id: "singapore", size: null } },
  startChoices: async (plan) => (await import("./options.js")).startChoices(plan),

  async createBoard(stage) {
    const cut = await loadCut(stage.setup);
    const photo = new Photo(cut);
    // A fitted frame is seldom wider than half the window. A size that came later would have the whole table painted again.
    await photo.fetch((innerWidth * devicePixelRatio) / 2);
    const total = cut.tints.length;
    // A step that was made meanwhile has left a view of only the pieces that it moved.
    if (stage.view.pieces.length < total) {
      stage.look(null);
      await stage.settled();
    }
    stage.signal.throwIfAborted();
    const board = new JigsawBoard(stage, cut, photo);
    const { pieces } = board;
    const keyboard = new Keyboard(board);
    const { tools, moreTools, byKey } = makeTools(board);
    const ending = new Ending(board);
    board.onDrawn = () => keyboard.followBoard();
    listenForGestures(board);

    return {
      shape: { width: 16, height: 9, rim: 0, leastCell: Infinity },
      subtitle: t("jigsaw.count", { count: stage.setup.boxCount }),
      tools,
      moreTools,
      figures: () => [[t("jigsaw.joined"), t("play.progress", { done: stage.view.joins, total })]],
      note: () => (stage.status.outcome ? ending.note() : tipFor(stage)),
      celebrate: () => ending.celebrate(),
      async hint() {
        const hint = await stage.help("hint", pieces.hidden);
        if (!hint) return;
        board.point([hint.piece, hint.neighbour]);
        keyboard.goTo(hint.piece);
        stage.say({ text: t(hint.turns > 0 ? "jigsaw.hintTurned" : "jigsaw.hint") });
        announce(t("jigsaw.pair", { piece: pieces.describe(hint.piece), neighbour: pieces.describe(hint.neighbour) }));
      },
      key(event) {
        if (keyboard.key(event)) return true;
        const useTool = isSimple() ? undefined : byKey[letterOf(event)];
        useTool?.();
        return Boolean(useTool);
      },
      render(cause) {
        ending.stop();
        board.render(cause);
        if (cause === "open" && stage.fresh && !stage.hidesPicture) board.scatter();
      },
    };
  },
};
