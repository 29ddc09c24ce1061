// The jigsaw: interlocking pieces of a picture, on a table.

import { gleam } from "../../board/finishes.js";
import { nextPictureButton } from "../../board/picture-tools.js";
import { announce, el } from "../../shell/dom.js";
import { isTouchDevice } from "../../shell/phone.js";
import { formatNumber, formatTime, t } from "../../shell/text.js";
import { JigsawBoard } from "./board.js";
import { loadCut } from "./faces.js";
import { listenForGestures } from "./gestures.js";
import { Keyboard } from "./keyboard.js";
import { optionControls } from "./options.js";
import { Tools } from "./tools.js";

/** @import { Game, Note, Stage } from "#ui" */

/** @type {(stage: Stage<"jigsaw">, count: number) => Note} */
function finishedNote(stage, count) {
  const { assisted, elapsedMs } = stage.status;
  const text = t(assisted ? "jigsaw.doneWithHelp" : "jigsaw.done", { count, time: formatTime(elapsedMs) });
  return { title: t("result.solved"), text, actions: [nextPictureButton(stage)] };
}

/** The frame has no room for a tip beside a table that fills it, so the table shows its own. @param {Stage<"jigsaw">} stage */
function tipFor(stage) {
  const withTurning = isTouchDevice() ? "jigsaw.promptTap" : "jigsaw.promptClick";
  const { text } = stage.tip(t(stage.setup.rotates ? withTurning : "jigsaw.prompt"));
  return text && stage.seat.slot !== "replay" ? [el("p", { class: "jigsaw__tip", "aria-hidden": "true" }, text)] : [];
}

/** @type {Game<"jigsaw">} */
export const game = {
  kind: "jigsaw",
  diagrams: ["games/jigsaw/help-1.svg", "games/jigsaw/help-2.svg", "games/jigsaw/help-3.svg"],
  firstOptions: { picture: { chosen: "singapore" } },
  optionControls,

  async createBoard(stage) {
    const cut = await loadCut(stage.setup);
    const count = cut.sprites.length;
    // A step that was made meanwhile has left a view of only the pieces that it moved.
    if (stage.view.pieces.length < count) {
      stage.look(null);
      await stage.settled();
    }
    stage.signal.throwIfAborted();
    const board = new JigsawBoard(stage, cut);
    const { pieces, table, camera } = board;
    const keyboard = new Keyboard(board);
    const tools = new Tools(board, cut);
    board.onDrawn = () => keyboard.followBoard();
    table.element.append(...tipFor(stage));
    listenForGestures(board);

    return {
      shape: { width: 16, height: 9, rim: 0, leastCell: Infinity, zooms: true },
      subtitle: t("jigsaw.count", { count }),
      tools: tools.buttons,
      figures: () => [[t("jigsaw.joined"), `${formatNumber(stage.view.joins)}/${formatNumber(count)}`]],
      note: () => (stage.status.outcome ? finishedNote(stage, count) : {}),
      celebrate() {
        camera.fit();
        gleam(table.frame);
      },
      async hint() {
        const hint = await stage.ask(pieces.hidden);
        if (!hint) return;
        const pair = [hint.piece, hint.neighbour];
        if (pair.some((id) => pieces.isHiddenAsInner(id))) tools.showEdgesOnly(false);
        board.point(pair);
        keyboard.goTo(hint.piece);
        stage.say({ text: t(hint.turns > 0 ? "jigsaw.hintTurned" : "jigsaw.hint") });
        announce(t("jigsaw.pair", { piece: pieces.describe(hint.piece), neighbour: pieces.describe(hint.neighbour) }));
      },
      key(event) {
        if (keyboard.key(event)) return true;
        const tool = board.isPlayable || event.key === "f" ? tools.byKey[event.key.toLowerCase()] : undefined;
        tool?.click();
        return Boolean(tool);
      },
      render(cause) {
        board.render(cause);
        if (cause === "play") tools.followPlay();
        if (cause === "open" && stage.fresh && !stage.hidesPicture) table.scatter();
      },
    };
  },
};
