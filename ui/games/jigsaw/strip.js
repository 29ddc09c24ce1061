// The strip beside the table. It shows one tray at a time, and on a phone the pieces that wait.
// Its handle pulls it up into a drawer, which has more rows and the filters.

import { pointOf } from "../../board/points.js";
import { clamp, el, setAttributes, setText } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { isTouchDevice } from "../../shell/phone.js";
import { formatNumber, t } from "../../shell/text.js";
import { setting } from "./about.js";
import { boundsOf, holds } from "./bounds.js";
import { Filters, nameOf, piecesIn } from "./filters.js";
import { Slots } from "./slots.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */
/** A place to let go of pieces, and the tray that they then go to. @typedef {{ tray: number, element: HTMLElement }} Target */

/** The side of a piece's place, in `rem`, so that it grows with the text. The drawer's are for an overview. */
const SLOT_REM = { strip: 4.75, drawer: 4 };
/** The shares of the board that the pieces may take in the strip, and in the drawer. */
const SHARE = { strip: 0.27, drawer: 0.46 };
/** A pull on the handle of this many CSS pixels opens or shuts the drawer. */
const PULL = 20;
/** A fling loses about two thirds of its speed in this many milliseconds. */
const FLING_DECAY = 325;
/** In CSS pixels a millisecond. */
const SLOWEST_FLING = 0.05;

/** A window this small has no room for a spread, so the pieces wait in the strip. */
export const isSmallWindow = () => innerWidth < 600 || innerHeight < 480;

export class Strip {
  scroller = el("div", "jigsaw__scroller");
  /** Pieces that come first, whichever tray they are in. @type {number[]} */
  pinned = [];
  /** The way that it scrolls. @type {"x" | "y"} */
  axis = "x";
  #name = el("span", "button__label");
  #count = el("span", "jigsaw__count");
  #handle = el(
    "button",
    { type: "button", class: "jigsaw__handle", "data-action": "drawer" },
    this.#name,
    this.#count,
    icon("back"),
  );
  #flingFrame = 0;
  #board;
  #filters;

  /** @param {JigsawBoard} board */
  constructor(board) {
    this.#board = board;
    this.#filters = new Filters(board);
    this.slots = new Slots(board, this.scroller);
    const { kindRow, trayRow } = this.#filters;
    this.element = el("div", "jigsaw__strip", this.#handle, this.scroller, kindRow, trayRow);
    this.#listenToHandle();
    // A wheel has one axis, which is not always theirs.
    for (const row of [this.scroller, kindRow]) {
      row.addEventListener("wheel", ({ deltaY }) => row.scrollBy(deltaY, 0), { passive: true });
    }
  }

  /** How far it is scrolled, in CSS pixels. */
  get scrolled() {
    return this.axis === "x" ? this.scroller.scrollLeft : this.scroller.scrollTop;
  }

  set scrolled(length) {
    this.scroller[this.axis === "x" ? "scrollLeft" : "scrollTop"] = length;
  }

  get canScroll() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.scroller;
    return this.axis === "x" ? scrollWidth > clientWidth : scrollHeight > clientHeight;
  }

  /** Scrolls on after a finger has left. @param {number} speed In CSS pixels a millisecond. */
  fling(speed) {
    const [began, start] = [performance.now(), this.scrolled];
    const glide = () => {
      const left = Math.exp((began - performance.now()) / FLING_DECAY);
      const wanted = start + speed * FLING_DECAY * (1 - left);
      this.scrolled = wanted;
      const goesOn = Math.abs(speed * left) > SLOWEST_FLING && Math.abs(this.scrolled - wanted) < 2;
      this.#flingFrame = goesOn ? requestAnimationFrame(glide) : 0;
    };
    glide();
  }

  /** Returns whether it was still gliding. */
  stopFling() {
    const wasGliding = this.#flingFrame !== 0;
    cancelAnimationFrame(this.#flingFrame);
    this.#flingFrame = 0;
    return wasGliding;
  }

  rewind() {
    this.stopFling();
    this.scrolled = 0;
  }

  /** Decides where it lies, and how many rows it has. @param {HTMLElement} area The board's room. */
  layOut({ clientWidth, clientHeight }) {
    // A long message can leave an upright phone's board wide and low, but it is still too narrow for a drawer beside it.
    const isBeside = isSmallWindow() && innerWidth > innerHeight && clientWidth > 1.25 * clientHeight;
    const { isDrawerOpen } = this.#board.filter;
    const depth = isBeside ? clientWidth : clientHeight;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const size = Math.round(Math.min(SLOT_REM[isDrawerOpen ? "drawer" : "strip"] * rem, SHARE.strip * depth));
    const rowsIn = (/** @type {number} */ share) => Math.floor((share * depth) / Math.max(1, size));
    const shutRows = isSmallWindow() && !isBeside ? clamp(rowsIn(SHARE.strip), 1, 2) : 1;
    const rows = isDrawerOpen ? Math.max(shutRows, rowsIn(SHARE.drawer)) : shutRows;
    const lines = `repeat(${rows}, ${size}px)`;
    this.scroller.style.grid = isBeside ? `auto-flow ${size}px / ${lines}` : `${lines} / auto-flow ${size}px`;
    this.axis = isBeside ? "y" : "x";
    setAttributes(this.#board.element, { "data-strip": isBeside ? "beside" : "below" });
    const isResized = size !== this.slots.size;
    Object.assign(this.slots, { size, rows });
    this.slots.place();
    if (isResized) this.slots.repaint();
  }

  draw() {
    const { pieces, filter, stage } = this.#board;
    const chosen = piecesIn(pieces, filter);
    const shown = [...new Set([...this.pinned, ...pieces.byRank(chosen)])].filter((id) => !pieces.isOnTable(id));
    const usesTrays = setting("jigsawTrays") || filter.tray > 0 || pieces.ids.some((id) => pieces.trayOf(id));
    const { kindRow, trayRow } = this.#filters;
    this.scroller.hidden = shown.length === 0 && filter.tray === 0 && !pieces.hidden.waiting;
    this.#handle.hidden = !isSmallWindow() && !isTouchDevice() && !filter.isDrawerOpen;
    kindRow.hidden = !filter.isDrawerOpen;
    trayRow.hidden = !usesTrays && !filter.isDrawerOpen;
    const isEmpty = this.#handle.hidden && this.scroller.hidden && trayRow.hidden;
    this.element.hidden = isEmpty || Boolean(stage.status.outcome);

    this.slots.show(this.element.hidden ? [] : shown);
    this.#filters.draw();
    setText(this.#name, nameOf(filter));
    setText(this.#count, formatNumber(chosen.length));
    setAttributes(this.#handle, { "aria-expanded": String(filter.isDrawerOpen) });
    setAttributes(this.scroller, { "data-empty": shown.length === 0 && t("jigsaw.emptyTray") });
  }

  /** The piece whose place an event happened on. @param {Event} event */
  pieceOf({ target }) {
    const slot = target instanceof Element && target.closest("[data-slot]");
    return slot ? Number(slot.getAttribute("data-slot")) : null;
  }

  /** The tray under a point of the window. All the rest of the strip stands for the open one. @type {(point: JigsawPoint) => Target | undefined} */
  targetAt(point) {
    const chip = this.#filters.trays.find(({ element }) => holds(boundsOf(element), point));
    if (chip) return { tray: chip.choice.tray, element: chip.element };
    const element = this.scroller.hidden ? this.#handle : this.scroller;
    if (element.hidden || !holds(boundsOf(this.element), point)) return undefined;
    return { tray: this.#board.filter.tray, element };
  }

  /** A press opens or shuts the drawer, and so does a pull towards the table or away from it. */
  #listenToHandle() {
    const board = this.#board;
    const handle = this.#handle;
    /** @type {JigsawPoint | null} */
    let pressedAt = null;
    let wasPulled = false;
    handle.addEventListener("pointerdown", (event) => {
      pressedAt = pointOf(event);
      wasPulled = false;
      handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener("pointermove", (event) => {
      if (!pressedAt || !handle.hasPointerCapture(event.pointerId)) return;
      const across = this.axis === "x" ? "y" : "x";
      const pulled = pressedAt[across] - pointOf(event)[across];
      if (Math.abs(pulled) < PULL) return;
      pressedAt = null;
      wasPulled = true;
      board.setFilter({ isDrawerOpen: pulled > 0 });
    });
    handle.addEventListener("click", ({ detail }) => {
      const isByKey = detail === 0;
      if (isByKey || !wasPulled) board.setFilter({ isDrawerOpen: !board.filter.isDrawerOpen });
    });
  }
}
