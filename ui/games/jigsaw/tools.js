// The jigsaw's buttons, and the sheet with the rest of what can be done to the table.

import { paint } from "../../board/picture.js";
import { settingToggle } from "../../settings/controls.js";
import { button, choice, setPressed, toggle, toggleButton } from "../../shell/controls.js";
import { el, setAttributes } from "../../shell/dom.js";
import { changeSetting, setting } from "../../shell/settings.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";

/** @import { JigsawCut } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */

const CLOTHS = /** @type {const} */ (["plain", "felt", "walnut", "slate", "linen"]);
/** Unless the player has chosen, a jigsaw of up to this many pieces shows its picture under the frame. */
const MOST_WITH_GHOST = 30;

export class Tools {
  #board;
  #cut;
  #lid;
  #edges;

  /**
   * @param {JigsawBoard} board
   * @param {JigsawCut} cut
   */
  constructor(board, cut) {
    this.#board = board;
    this.#cut = cut;
    this.#lid = this.#makeLid();
    this.#edges = toggleButton(t("jigsaw.edges"), { icon: "edges", action: "edges" }, (on) => this.showEdgesOnly(on));
    const picture = toggleButton(
      t("option.picture"),
      { icon: "picture", action: "lid", pressed: setting("jigsawLid") },
      (on) => {
        changeSetting("jigsawLid", on);
        this.#dress();
      },
    );
    const gather = button(t("jigsaw.gather"), () => board.gather(null), {
      icon: "gather",
      look: "tool",
      action: "gather",
    });
    const fit = button(t("jigsaw.fit"), () => board.camera.fit(), { icon: "fit", look: "tool", action: "fit" });
    const table = button(t("jigsaw.table"), () => this.#openSheet(), { icon: "table", look: "tool", action: "table" });
    fit.toggleAttribute("data-pinned");
    const { hidesPicture } = board.stage;
    this.buttons = [...(hidesPicture ? [] : [picture]), this.#edges, gather, fit, table];
    /** @type {Record<string, HTMLElement | undefined>} */
    this.byKey = { b: hidesPicture ? undefined : picture, e: this.#edges, g: gather, f: fit };
    board.element.append(this.#lid);
    this.#dress();
  }

  /** @param {boolean} on */
  showEdgesOnly(on) {
    setPressed(this.#edges, on);
    this.#board.pieces.hidden.inner = on;
    this.#board.redraw();
  }

  /** Once every edge piece has found a neighbour, the others come back. */
  followPlay() {
    const { pieces } = this.#board;
    const hasLoneEdge = () => pieces.ids.some((id) => pieces.isLone(id) && pieces.straightSides(id) > 0);
    if (pieces.hidden.inner && !hasLoneEdge()) this.showEdgesOnly(false);
  }

  /** The picture on the box. A press makes it large, and another small again. */
  #makeLid() {
    const { key, width, height } = this.#cut.whole;
    const attributes = {
      type: "button",
      class: "jigsaw__lid",
      "aria-label": t("jigsaw.lid"),
      "aria-expanded": "false",
    };
    const lid = paint(el("button", attributes), key);
    lid.style.setProperty("--aspect", String(width / height));
    lid.addEventListener("click", () => {
      const isLarge = lid.getAttribute("aria-expanded") === "true";
      lid.setAttribute("aria-expanded", String(!isLarge));
    });
    return lid;
  }

  get #showsGhost() {
    const { stage, pieces } = this.#board;
    const chosen = setting("jigsawGhost");
    return !stage.hidesPicture && (chosen === "auto" ? pieces.ids.length <= MOST_WITH_GHOST : chosen === "on");
  }

  /** Shows the table as the settings have it. */
  #dress() {
    const { stage, element } = this.#board;
    this.#lid.hidden = !setting("jigsawLid") || stage.hidesPicture || stage.seat.slot === "replay";
    setAttributes(element, { "data-cloth": setting("jigsawCloth"), "data-ghost": this.#showsGhost });
  }

  #openSheet() {
    const board = this.#board;
    const cloths = CLOTHS.map((value) => ({
      value: /** @type {string} */ (value),
      label: t(`jigsaw.cloth.${value}`),
      sample: el("span", { class: "jigsaw__cloth", "data-cloth": value }),
    }));
    const cloth = choice(t("jigsaw.cloth"), cloths, setting("jigsawCloth"), (value) => {
      changeSetting("jigsawCloth", value);
      this.#dress();
    });
    const ghost = toggle(t("jigsaw.ghost"), t("jigsaw.ghostDetail"), this.#showsGhost, (on) => {
      changeSetting("jigsawGhost", on ? "on" : "off");
      this.#dress();
    });
    ghost.dataset.setting = "jigsawGhost";
    const sort = async () => {
      await sheet.close();
      await board.gather(this.#cut.byColour);
    };
    const sheet = openSheet(
      t("jigsaw.table"),
      [
        cloth,
        !board.stage.hidesPicture && ghost,
        settingToggle("jigsawTrays", () => board.redraw()),
        settingToggle("jigsawSnapSound"),
      ],
      [button(t("jigsaw.sort"), sort, { look: "primary", action: "sort" })],
    );
  }
}
