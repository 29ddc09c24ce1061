// The strip beside the table. It shows one tray at a time, and on a phone the pieces that wait.

import { button, setPressed } from "../../shell/controls.js";
import { el, range, setAttributes, setText } from "../../shell/dom.js";
import { setting } from "../../shell/settings.js";
import { formatNumber, t } from "../../shell/text.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { Faces } from "./faces.js" */
/** @import { Pieces } from "./pieces.js" */
/** A place to let go of pieces, and the tray that they then go to. @typedef {{ tray: number, element: HTMLElement }} Target */

/** The side of a piece's place, in CSS pixels. The stylesheet has it too. */
const SLOT = 84;

export class Strip {
  scroller = el("div", "jigsaw__scroller");
  #chipRow = el("div", "jigsaw__trays");
  element = el("div", "jigsaw__strip", this.#chipRow, this.scroller);
  /** Called when the player has opened or shut a tray. */
  onChange = () => {};
  /** Pieces that come first, whichever tray they are in. @type {number[]} */
  pinned = [];
  /** The tray that is shown. The pieces that wait are tray 0. */
  #open = 0;
  /** @type {Map<number, HTMLElement>} */
  #slots = new Map();
  #chips;
  #pieces;
  #faces;
  #sprites;

  /**
   * @param {Pieces} pieces
   * @param {Faces} faces
   * @param {HTMLElement[]} sprites
   * @param {number} trays
   */
  constructor(pieces, faces, sprites, trays) {
    this.#pieces = pieces;
    this.#faces = faces;
    this.#sprites = sprites;
    this.#chips = range(trays + 1).map((tray) => {
      const name = tray === 0 ? t("jigsaw.loose") : t("jigsaw.tray", { number: tray });
      const chip = button(name, () => this.#toggle(tray), { action: `tray-${tray}` });
      chip.append(el("span", "jigsaw__count"));
      return chip;
    });
    this.#chipRow.append(...this.#chips);
    // A wheel has one axis, which is not the strip's.
    this.scroller.addEventListener("wheel", ({ deltaY }) => this.scroller.scrollBy(deltaY, 0), { passive: true });
  }

  /** The pieces that it shows, in order. */
  get shown() {
    const pieces = this.#pieces;
    const inTray = pieces.ids.filter((id) => pieces.trayOf(id) === this.#open && !pieces.isHiddenAsInner(id));
    return [...new Set([...this.pinned, ...pieces.byRank(inTray)])].filter((id) => !pieces.isOnTable(id));
  }

  draw() {
    const { shown } = this;
    this.#drawChips();
    this.#drawSlots(shown);
    this.scroller.hidden = shown.length === 0 && this.#open === 0 && !this.#pieces.hidden.waiting;
    this.element.hidden = this.scroller.hidden && this.#chipRow.hidden;
    setAttributes(this.scroller, { "data-empty": shown.length === 0 && t("jigsaw.emptyTray") });
  }

  /** @param {number} id */
  slotOf(id) {
    return this.#slots.get(id);
  }

  /** The piece whose place an event happened on. @param {Event} event */
  pieceOf({ target }) {
    const slot = target instanceof Element && target.closest("[data-slot]");
    return slot ? Number(slot.getAttribute("data-slot")) : null;
  }

  /** The tray under a point of the window. @type {(point: JigsawPoint) => Target | undefined} */
  targetAt({ x, y }) {
    const targets = this.#chips.map((element, tray) => ({ tray, element: /** @type {HTMLElement} */ (element) }));
    return [...targets, { tray: this.#open, element: this.scroller }].find(({ element }) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    });
  }

  /** @param {number} tray */
  #toggle(tray) {
    this.#open = tray === this.#open ? 0 : tray;
    this.scroller.scrollTo(0, 0);
    this.onChange();
  }

  #drawChips() {
    const pieces = this.#pieces;
    const counts = this.#chips.map((_, tray) => pieces.ids.filter((id) => pieces.trayOf(id) === tray).length);
    this.#chipRow.hidden = !setting("jigsawTrays") && this.#open === 0 && !counts.slice(1).some(Boolean);
    this.#chips[0].hidden = !pieces.hidden.waiting;
    for (const [tray, chip] of this.#chips.entries()) {
      setPressed(chip, tray === this.#open);
      setText(chip.children[1], formatNumber(counts[tray]));
      setAttributes(chip.children[1], { hidden: counts[tray] === 0 });
    }
  }

  /** Each slot keeps its element, and so its piece keeps the focus. @param {number[]} shown */
  #drawSlots(shown) {
    const wanted = new Set(shown);
    for (const [id, slot] of this.#slots) {
      if (wanted.has(id)) continue;
      slot.remove();
      this.#slots.delete(id);
    }
    let next = this.scroller.firstElementChild;
    for (const id of shown) {
      const slot = this.#slots.get(id) ?? el("div", { class: "jigsaw__slot", "data-slot": id }, this.#sprites[id]);
      this.#slots.set(id, slot);
      this.#pose(id, slot);
      if (slot === next) next = next.nextElementSibling;
      else this.scroller.insertBefore(slot, next);
    }
  }

  /** @type {(id: number, slot: HTMLElement) => void} */
  #pose(id, slot) {
    const { all, reach } = this.#pieces;
    const { turns } = all[id];
    if (slot.dataset.turns === String(turns)) return;
    slot.dataset.turns = String(turns);
    const transform = this.#faces.spriteTransform(id, { at: { x: reach, y: reach }, turns });
    this.#sprites[id].style.transform = `scale(${SLOT / (2 * reach)}) ${transform}`;
  }
}
