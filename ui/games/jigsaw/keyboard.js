// Playing by keys. Arrows go from piece to piece. Enter lifts one, arrows then carry it over the frame, and Enter puts it down.

import { ARROWS, cellOf, isConfirmKey } from "../../board/grid.js";
import { letterOf } from "../../play/keys.js";
import { announce, clamp } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { JigsawPoint } from "#rust" */
/** @import { JigsawBoard } from "./board.js" */
/** @import { Hand } from "./hand.js" */

const ZOOM_STEP = 1.3;
/** How far Shift and an arrow move the view, in CSS pixels. */
const PAN_STEP = 120;
/** How far they move a carried piece, in pieces. */
const LEAP = 5;
/** In the search for the next piece in a direction, a step aside counts as this many steps ahead. */
const ASIDE_COST = 4;

export class Keyboard {
  /** The column and row over which a piece is carried. The next piece starts where the last was put down. */
  #spot = { x: 0, y: 0 };
  /** @type {Hand | null} */
  #hand = null;
  #board;

  /** @param {JigsawBoard} board */
  constructor(board) {
    this.#board = board;
    for (const type of ["focusin", "focusout"]) board.element.addEventListener(type, () => this.#markCursor());
  }

  /** Keeps the cursor on a piece that can be seen and, while there is one, moved. */
  followBoard() {
    const { pieces, cells } = this.#board;
    const { cursor } = cells;
    const isUsable = cursor !== undefined && this.#isInSight(cursor);
    if (isUsable) return this.#markCursor();
    const inSight = this.#inSight();
    const rank = cursor === undefined ? 0 : pieces.all[cursor].rank;
    const fixed = pieces.ids.find((id) => !pieces.isLoose(id));
    this.#setCursor(inSight.find((id) => pieces.all[id].rank >= rank) ?? inSight[0] ?? fixed);
  }

  /** Puts the cursor on a piece, and the focus too if the board has it. @param {number} id */
  goTo(id) {
    const hasFocus = this.#board.element.contains(document.activeElement);
    if (hasFocus) this.#focus(id);
    else this.#setCursor(id);
  }

  /** Returns whether the key was used. @param {KeyboardEvent} event */
  key(event) {
    const { camera, hand, isPlayable } = this.#board;
    const zoom = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    const arrow = ARROWS[event.key];
    const isCarrying = hand !== null && hand === this.#hand;
    if (zoom) {
      camera.zoom(zoom);
      if (isCarrying) this.#carryTo(this.#spot);
      return true;
    }
    if (isCarrying) return this.#keyWhileCarrying(event, hand);
    if (arrow && (event.shiftKey || !isPlayable)) {
      camera.pan(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
      return true;
    }
    return isPlayable && this.#keyWithEmptyHand(event);
  }

  /** @param {KeyboardEvent} event */
  #keyWithEmptyHand(event) {
    const board = this.#board;
    if (event.key === "Escape" && (board.hand || board.selection.length > 0)) {
      board.putBack();
      board.select([]);
      return true;
    }
    const id = cellOf(event);
    const arrow = ARROWS[event.key];
    const step = { PageDown: 1, PageUp: -1 }[event.key];
    if (id === null) {
      // From outside, the first such key only brings the focus to the board.
      if (!arrow && !step) return false;
      this.#focus(board.cells.cursor);
    } else if (arrow) this.#focus(this.#nearest(id, arrow) ?? id);
    else if (step) this.#focus(this.#nextInOrder(id, step));
    else return board.pieces.isLoose(id) && this.#keyOnLoosePiece(event, id);
    return true;
  }

  /** @type {(event: KeyboardEvent, id: number) => boolean} */
  #keyOnLoosePiece(event, id) {
    const board = this.#board;
    const tray = this.#trayOf(event);
    if (isConfirmKey(event)) this.#lift(id);
    else if (letterOf(event) === "t") board.turn(id);
    else if (tray !== null) {
      // It goes straight to the tray, so it is held out of sight.
      board.lift(id).moveTo({ x: -innerWidth, y: 0 });
      board.stow(tray);
    } else return false;
    return true;
  }

  /** @type {(event: KeyboardEvent, hand: Hand) => boolean} */
  #keyWhileCarrying(event, { held }) {
    const board = this.#board;
    if (event.key === "Escape" || event.key === "Tab") {
      board.putBack();
      // Tab goes on to move the focus.
      return event.key === "Escape";
    }
    const arrow = ARROWS[event.key];
    const tray = this.#trayOf(event);
    const reach = event.shiftKey ? LEAP : 1;
    if (arrow) this.#carryTo({ x: this.#spot.x + arrow[0] * reach, y: this.#spot.y + arrow[1] * reach });
    else if (isConfirmKey(event)) this.#putDown();
    else if (tray !== null) board.stow(tray);
    else if (letterOf(event) === "t") this.#turnInHand(held);
    else return false;
    return true;
  }

  /** A turn is a move, which puts the piece back, so it is lifted again. @param {number} id */
  async #turnInHand(id) {
    await this.#board.turn(id);
    if (this.#board.pieces.isLoose(id)) this.#lift(id);
  }

  /** The loose piece after or before this one, going round. @type {(id: number, step: number) => number | undefined} */
  #nextInOrder(id, step) {
    const inSight = this.#inSight();
    return inSight.at((inSight.indexOf(id) + step) % inSight.length);
  }

  /** @param {KeyboardEvent} event */
  #trayOf({ key }) {
    return /^\d$/.test(key) && Number(key) <= this.#board.stage.setup.trays ? Number(key) : null;
  }

  /** @param {number} id */
  #lift(id) {
    this.#hand = this.#board.lift(id);
    this.#carryTo(this.#spot);
  }

  async #putDown() {
    const board = this.#board;
    const { joins } = board.stage.view;
    await board.drop(board.pieces.centreOf(this.#spot));
    if (board.stage.view.joins === joins) announce(t("jigsaw.putDown"));
  }

  /** A piece may be carried one place beyond the frame, to be left there. @param {JigsawPoint} spot */
  #carryTo({ x, y }) {
    const { pieces, camera, hand } = this.#board;
    this.#spot = { x: clamp(x, -1, pieces.columns), y: clamp(y, -1, pieces.rows) };
    const centre = pieces.centreOf(this.#spot);
    const corner = (/** @type {number} */ side) => ({
      x: centre.x + (side * pieces.cell.x) / 2,
      y: centre.y + (side * pieces.cell.y) / 2,
    });
    camera.reveal({ least: corner(-1), most: corner(1) });
    hand?.moveTo(camera.toWindow(centre));
    announce(t("jigsaw.over", { row: this.#spot.y + 1, column: this.#spot.x + 1 }));
  }

  /** Whether a piece is loose, and on the table or in the strip. @param {number} id */
  #isInSight(id) {
    const { pieces, strip } = this.#board;
    return pieces.isLoose(id) && (pieces.isOnTable(id) || strip.slots.has(id));
  }

  #inSight() {
    const { pieces } = this.#board;
    return pieces.byRank(pieces.ids.filter((id) => this.#isInSight(id)));
  }

  /** The loose piece that the eye would find in a direction. @type {(from: number, direction: [number, number]) => number | undefined} */
  #nearest(from, [dx, dy]) {
    const { pieces, strip, camera } = this.#board;
    const placeOf = (/** @type {number} */ id) =>
      strip.slots.has(id) ? strip.slots.centreOf(id) : camera.toWindow(pieces.all[id].at);
    const start = placeOf(from);
    const others = this.#inSight().filter((id) => pieces.members(id) !== pieces.members(from));
    const candidates = others.map((id) => {
      const { x, y } = placeOf(id);
      const ahead = (x - start.x) * dx + (y - start.y) * dy;
      const aside = Math.abs((x - start.x) * dy + (y - start.y) * dx);
      return { id, ahead, cost: ahead + ASIDE_COST * aside };
    });
    return candidates.filter(({ ahead }) => ahead > 1).sort((one, other) => one.cost - other.cost)[0]?.id;
  }

  /** @param {number | undefined} id */
  #focus(id) {
    if (id === undefined) return;
    const { cells, strip } = this.#board;
    this.#setCursor(id);
    cells.of(id).focus({ preventScroll: true });
    strip.slots.of(id)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#board.reveal([id]);
  }

  /** @param {number | undefined} id */
  #setCursor(id) {
    this.#board.cells.setCursor(id);
    this.#board.strip.slots.place();
    this.#markCursor();
  }

  #markCursor() {
    const { scene, cells, isPlayable } = this.#board;
    const { cursor } = cells;
    const isShown = isPlayable && cursor !== undefined && cells.of(cursor).matches(":focus-visible");
    scene.marks.show("cursor", isShown ? [[cursor]] : []);
  }
}
