// The jigsaw's buttons, and the two sheets behind them. Both leave the table in view.

import { button, choice, setPressed, toggle, toggleButton } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { settingToggle } from "../../shell/setting-controls.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { changeSetting, setting } from "./about.js";
import { CLOTHS, chosenCloth, layCloth } from "./cloths.js";

/** @import { IconName } from "../../shell/icons.js" */
/** @import { JigsawBoard } from "./board.js" */
/** @typedef {"edges" | "colours" | "gather"} Sorting */

/** Each way of sorting gathers the lone pieces. Edges also hides the inner ones, until it is chosen again. @type {(board: JigsawBoard, sorting: Sorting) => unknown} */
function sort(board, sorting) {
  if (!board.isPlayable) return;
  if (sorting === "edges") board.setFilter({ edgesOnly: !board.filter.edgesOnly, tint: null, tray: 0 });
  return board.gather(sorting === "colours" ? board.cut.byColour : null);
}

/** @param {JigsawBoard} board */
function openSort(board) {
  /** @type {(sorting: Sorting, icon: IconName) => HTMLElement} */
  const way = (sorting, icon) => {
    const choose = async () => {
      await sheet.close();
      await sort(board, sorting);
    };
    const element = button(t(`jigsaw.sort.${sorting}`), choose, { icon, action: sorting });
    if (sorting === "edges") setPressed(element, board.filter.edgesOnly);
    return element;
  };
  const ways = el("div", "jigsaw__sortings", way("colours", "colours"), way("edges", "edges"), way("gather", "gather"));
  const sheet = openSheet(t("jigsaw.sort"), [ways], [], { showsBoard: true });
}

/** @param {JigsawBoard} board */
function openTable(board) {
  const cloths = CLOTHS.map((value) => ({
    value,
    label: t(`jigsaw.cloth.${value}`),
    sample: layCloth(el("span", "jigsaw__cloth"), value),
  }));
  const cloth = choice(t("jigsaw.cloth"), cloths, chosenCloth(), (value) => {
    changeSetting("jigsawCloth", value);
    board.dress();
  });
  cloth.classList.add("jigsaw__cloths");
  const ghost = toggle(t("jigsaw.ghost"), t("jigsaw.ghostDetail"), board.hasGhost, (on) => {
    changeSetting("jigsawGhost", on ? "on" : "off");
    board.dress();
  });
  ghost.dataset.setting = "jigsawGhost";
  const trays = settingToggle("jigsawTrays", () => board.redraw());
  const controls = [cloth, !board.stage.hidesPicture && ghost, trays, settingToggle("jigsawSnapSound")];
  openSheet(t("jigsaw.table"), controls, [], { showsBoard: true });
}

/**
 * @param {JigsawBoard} board
 * @returns {{ tools: HTMLElement[], moreTools: HTMLElement[], byKey: Record<string, (() => unknown) | undefined> }}
 */
export function makeTools(board) {
  const { lid, camera, stage } = board;
  const options = /** @type {const} */ ({ icon: "picture", action: "lid", pressed: setting("jigsawLid") });
  const picture = toggleButton(t("option.picture"), options, (on) => lid.show(on));
  lid.onToggle = () => setPressed(picture, setting("jigsawLid"));
  const sorter = button(t("jigsaw.sort"), () => openSort(board), { icon: "gather", look: "tool", action: "sort" });
  const fit = button(t("jigsaw.fit"), () => camera.fit(), { icon: "fit", look: "tool", action: "fit" });
  const table = button(t("jigsaw.table"), () => openTable(board), { icon: "table", look: "tool", action: "table" });
  return {
    tools: [sorter, fit],
    moreTools: [...(stage.hidesPicture ? [] : [picture]), table],
    byKey: {
      b: stage.hidesPicture ? undefined : () => picture.click(),
      c: () => sort(board, "colours"),
      e: () => sort(board, "edges"),
      g: () => sort(board, "gather"),
      f: () => camera.fit(),
    },
  };
}
