// A jigsaw on the screen. It keeps the table, the strip and the marks in step with Rust, and turns what the player does into moves.

import { announce, el, setAttributes, watchSize } from "../../shell/dom.js";
import { focusWithin } from "../../shell/focus.js";
import { haptic } from "../../shell/phone.js";
import { setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { Camera } from "./camera.js";
import { Faces } from "./faces.js";
import { Hand } from "./hand.js";
import { Marks } from "./marks.js";
import { Outlines } from "./outlines.js";
import { Pieces } from "./pieces.js";
import { Strip } from "./strip.js";
import { Table } from "./table.js";

/** @import { JigsawCut, JigsawMove, JigsawPiece, JigsawPoint } from "#rust" */
/** @import { Cause, Stage } from "#ui" */

/** A window this small has no room for a spread, so the pieces wait in the strip. */
const isSmallWindow = () => innerWidth < 600 || innerHeight < 480;
/** With this much height, in CSS pixels, a phone's strip has two rows. */
const TALL_BOARD = 480;

/** Where the strip lies, and how large it is. @param {HTMLElement} area */
function stripLayout({ clientWidth, clientHeight }) {
  if (!isSmallWindow()) return "one-row";
  if (clientWidth > clientHeight) return "beside";
  return clientHeight >= TALL_BOARD ? "two-rows" : "one-row";
}

export class JigsawBoard {
  /** What the player is carrying. @type {Hand | null} */
  hand = null;
  /** A piece of each group that is selected. @type {number[]} */
  selection = [];
  /** Called after anything was drawn anew. */
  onDrawn = () => {};
  /** What has been let go of, and waits for Rust's answer. @type {Set<Hand>} */
  #falling = new Set();
  /** The two pieces of a hint, until they are joined or the player turns to others. @type {number[]} */
  #hinted = [];
  #joins;

  /**
   * @param {Stage<"jigsaw">} stage
   * @param {JigsawCut} cut
   */
  constructor(stage, cut) {
    this.stage = stage;
    this.pieces = new Pieces(stage.setup, cut.tints);
    const outlines = new Outlines(cut.outlines, this.pieces);
    this.faces = new Faces(cut, this.pieces, outlines);
    this.table = new Table(this.pieces, this.faces, outlines, cut.whole.key);
    this.marks = new Marks(this.pieces, outlines);
    this.strip = new Strip(this.pieces, this.faces, this.table.sprites, stage.setup.trays);
    this.camera = new Camera(stage, this.pieces, this.table.element, this.table.world);
    const attributes = { class: "jigsaw", role: "group", "aria-label": t("jigsaw.name") };
    this.element = el("div", attributes, this.table.element, this.strip.element);
    this.#joins = stage.view.joins;

    this.table.world.append(this.marks.element);
    this.strip.onChange = () => this.redraw();
    this.camera.onMove = () => this.marks.followZoom(this.camera.scale);
    stage.area.replaceChildren(this.element);
    stage.signal.addEventListener("abort", () => this.putBack());
    watchSize(stage.area, stage.signal, () => this.#followWindow());
  }

  /** A replay and a finished picture can be looked at, and no more. */
  get isPlayable() {
    return this.stage.seat.slot !== "replay" && !this.stage.status.outcome;
  }

  /** Draws `stage.view`. @param {Cause} cause */
  render(cause) {
    const { view } = this.stage;
    const before = this.pieces.update(view);
    const hasSnapped = view.joins > this.#joins && (cause === "play" || cause === "redo");
    const wasCarried = this.#falling.size > 0;
    this.#joins = view.joins;
    if (cause === "open") this.pieces.hidden.waiting = isSmallWindow();
    if (this.hand?.ids.some((id) => before.has(id))) this.putBack();
    if (!this.#hinted.some((id) => before.has(id)) || hasSnapped) this.#hinted = [];
    this.selection = this.selection.filter((id) => this.pieces.isLoose(id));

    this.#draw(before, cause !== "open" && !wasCarried);
    this.marks.show("snap", []);
    if (hasSnapped) this.#showSnap(before, cause === "play");
    if (cause === "open") this.#followWindow();
    else if (cause === "restart") this.camera.fit();
    else if (cause !== "play") this.reveal([...before.keys()]);
  }

  /** Draws every piece again, after a change in which of them are shown. */
  redraw() {
    this.putBack();
    this.selection = [];
    this.#draw(new Map(this.pieces.all.entries()), false);
  }

  /** @param {number[]} ids */
  select(ids) {
    this.selection = ids;
    this.#drawMarks();
  }

  /** Marks two pieces that fit, and brings them into view. @param {number[]} pair */
  point(pair) {
    this.#hinted = pair;
    this.#draw(new Map(), false);
    if (pair.some((id) => this.strip.slotOf(id))) this.strip.scroller.scrollTo(0, 0);
    this.reveal(pair);
  }

  /** Brings into view those of these pieces that lie on the table. @param {number[]} ids */
  reveal(ids) {
    const { pieces } = this;
    const lying = ids.filter((id) => pieces.isOnTable(id));
    const { least, most } = this.camera.seen;
    const isSeen = (/** @type {JigsawPoint} */ { x, y }) => x > least.x && x < most.x && y > least.y && y < most.y;
    if (!lying.every((id) => isSeen(pieces.all[id].at))) this.camera.reveal(pieces.bounds(lying));
  }

  /** Picks up a piece with its group, or with the whole selection if it is part of that. @param {number} id */
  lift(id) {
    const { pieces } = this;
    const isSelected = this.selection.some((selected) => pieces.members(selected) === pieces.members(id));
    this.putBack();
    if (!isSelected) this.selection = [];
    this.hand = new Hand(this, id, pieces.groupsOf(isSelected ? this.selection : [id]));
    this.element.classList.add("jigsaw--carrying");
    return this.hand;
  }

  putBack() {
    this.#takeHand()?.open();
    this.#drawMarks();
  }

  /** Puts down what is carried, with the held piece's centre at a point of the table. @param {JigsawPoint} at */
  drop(at) {
    const { hand } = this;
    if (!hand) return;
    const from = this.pieces.all[hand.held].at;
    const step = { x: Math.round(at.x - from.x), y: Math.round(at.y - from.y) };
    const pieces = hand.groups.map(([first]) => first);
    return this.#letGo(pieces.length > 1 ? { shift: { pieces, ...step } } : this.#dropMove(hand.held, at));
  }

  /** Puts what is carried in a tray. @param {number} tray */
  stow(tray) {
    this.selection = [];
    return this.hand && this.#letGo({ stow: { pieces: this.hand.ids, tray } });
  }

  /** Sends a piece to a point of the table without carrying it there. @type {(id: number, at: JigsawPoint) => Promise<unknown>} */
  send(id, at) {
    return this.stage.play(this.#dropMove(id, at));
  }

  /** @param {number} piece */
  async turn(piece) {
    if (this.stage.setup.rotates) await this.stage.play({ turn: { piece, hidden: this.pieces.hidden } });
  }

  /** @param {number[] | null} order */
  async gather(order) {
    await this.stage.play({ gather: { order, edgesFirst: this.pieces.hidden.inner } });
    this.strip.scroller.scrollTo(0, 0);
    if (!this.pieces.hidden.waiting) this.camera.fit();
  }

  /** @type {(piece: number, at: JigsawPoint) => JigsawMove} */
  #dropMove(piece, { x, y }) {
    this.selection = [];
    return { drop: { piece, x: Math.round(x), y: Math.round(y), hidden: this.pieces.hidden } };
  }

  #takeHand() {
    const { hand } = this;
    this.hand = null;
    this.element.classList.remove("jigsaw--carrying");
    return hand;
  }

  /** The likeness stays where it was let go until Rust has answered, so that nothing flickers. @param {JigsawMove} move */
  async #letGo(move) {
    const hand = this.#takeHand();
    if (!hand) return;
    this.#falling.add(hand);
    await this.stage.play(move);
    this.#falling.delete(hand);
    hand.open();
    if (this.hand) this.table.setLifted(this.hand.ids, true);
    this.#drawMarks();
  }

  /** @type {(before: Map<number, JigsawPiece>, mayGlide: boolean) => void} */
  #draw(before, mayGlide) {
    const hadFocus = document.activeElement?.matches(".jigsaw [data-cell]");
    this.strip.pinned = this.#hinted;
    this.table.draw(before, mayGlide);
    this.strip.draw();
    if (this.stage.status.outcome) this.strip.element.hidden = true;
    this.element.classList.toggle("jigsaw--begun", this.stage.status.played > 0);
    this.#drawMarks();
    this.camera.resize();
    this.onDrawn();
    if (hadFocus) focusWithin(this.element, "[tabindex='0']");
  }

  #drawMarks() {
    this.marks.show("selected", this.pieces.groupsOf(this.selection));
    this.marks.showHint(this.#hinted);
    for (const marked of this.element.querySelectorAll("[data-mark]")) marked.removeAttribute("data-mark");
    for (const id of this.selection) this.table.sprites[id].dataset.mark = "selected";
    for (const id of this.#hinted) this.table.sprites[id].dataset.mark = "hint";
  }

  /** @type {(before: Map<number, JigsawPiece>, isOwn: boolean) => void} */
  #showSnap(before, isOwn) {
    const { all, ids } = this.pieces;
    const joined = [...before].filter(([id, was]) => all[id].group !== was.group).map(([id]) => id);
    this.selection = [];
    this.#drawMarks();
    if (!this.stage.status.outcome) this.marks.show("snap", [joined]);
    if (!isOwn) return;
    announce(t("jigsaw.snapped", { count: this.#joins, total: ids.length }));
    haptic(true);
    if (setting("jigsawSnapSound")) import("../../sound/effects.js").then(({ playSound }) => playSound("snap"));
  }

  #followWindow() {
    if (this.pieces.all.length === 0) return;
    setAttributes(this.element, { "data-strip": stripLayout(this.stage.area) });
    const isSmall = isSmallWindow();
    if (isSmall !== this.pieces.hidden.waiting) {
      this.pieces.hidden.waiting = isSmall;
      this.redraw();
    }
    this.camera.resize();
  }
}
