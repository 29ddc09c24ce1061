// A jigsaw on the screen. It keeps the table, the strip and the marks in step with Rust, and turns what the player does into moves.

import { distanceBetween } from "../../board/points.js";
import { motionIsReduced } from "../../shell/appearance.js";
import { announce, el, watchSize } from "../../shell/dom.js";
import { focusWithin } from "../../shell/focus.js";
import { haptic } from "../../shell/phone.js";
import { isSimple } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { setting } from "./about.js";
import { between, holds } from "./bounds.js";
import { Camera } from "./camera.js";
import { Cells } from "./cells.js";
import { chosenCloth, inksOn, layCloth } from "./cloths.js";
import { piecesIn } from "./filters.js";
import { Hand } from "./hand.js";
import { Keeper } from "./kept.js";
import { Lid } from "./lid.js";
import { Outlines } from "./outlines.js";
import { Painter } from "./painter.js";
import { Pieces } from "./pieces.js";
import { Scene } from "./scene.js";
import { isSmallWindow, Strip } from "./strip.js";
import { Table } from "./table.js";

/** @import { JigsawCut, JigsawMove, JigsawPiece, JigsawPoint, JigsawView } from "#rust" */
/** @import { Cause, Stage } from "#ui" */
/** @import { Filter } from "./kept.js" */
/** @import { Photo } from "./photo.js" */

/** More pieces than this jump to their places, and do not flash, because the movement would stutter. */
const MOST_MOVING = 60;
/** In milliseconds. */
const GLIDE = 190;
/** Unless the player has chosen, a jigsaw of up to this many pieces shows its picture under the frame. */
const MOST_WITH_GHOST = 30;

export class JigsawBoard {
  /** What the player is carrying. @type {Hand | null} */
  hand = null;
  /** A piece of each group that is selected. @type {number[]} */
  selection = [];
  /** The piece that a tap has picked, and that the next tap sends somewhere. @type {number | null} */
  picked = null;
  /** Called after anything was drawn anew. */
  onDrawn = () => {};
  /** What has been let go of, and waits for Rust's answer. @type {Set<Hand>} */
  #falling = new Set();
  /** The two pieces of a hint, until they are joined or the player turns to others. @type {number[]} */
  #hinted = [];
  #density = 0;
  #joins;
  #outlines;
  #keeper;

  /**
   * @param {Stage<"jigsaw">} stage
   * @param {JigsawCut} cut
   * @param {Photo} photo
   */
  constructor(stage, cut, photo) {
    this.stage = stage;
    this.cut = cut;
    this.photo = photo;
    this.#joins = stage.view.joins;
    this.#keeper = new Keeper(stage, () => ({ ...this.camera.view, ...this.filter }));
    const { edgesOnly = false, tint = null, tray = 0, isDrawerOpen = false } = this.#keeper.kept;
    /** Which loose pieces the player has chosen to see. @type {Filter} */
    this.filter = { edgesOnly, tint, tray, isDrawerOpen };
    this.pieces = new Pieces(stage.setup, cut.tints);
    this.#outlines = new Outlines(cut.outlines, this.pieces);
    this.painter = new Painter(this.pieces, this.#outlines, photo);
    this.scene = new Scene(this.pieces, this.painter);
    this.table = new Table(this.scene, stage.signal);
    this.camera = new Camera(this.pieces, this.table.element);
    this.cells = new Cells(this.pieces, this.camera);
    this.strip = new Strip(this);
    this.lid = new Lid(this);
    const attributes = { class: "jigsaw", role: "group", "aria-label": t("jigsaw.name") };
    this.element = el("div", attributes, this.table.element, this.strip.element, this.lid.element);
    this.table.element.prepend(this.cells.frame, this.cells.element);
    stage.area.replaceChildren(this.element);
    this.#connect();
  }

  /** A replay and a finished picture can be looked at, and no more. */
  get isPlayable() {
    return this.stage.seat.slot !== "replay" && !this.stage.status.outcome;
  }

  get hasGhost() {
    const chosen = setting("jigsawGhost");
    const isWanted = chosen === "auto" ? this.pieces.ids.length <= MOST_WITH_GHOST : chosen === "on";
    return isWanted && !this.stage.hidesPicture;
  }

  /** Draws `stage.view`. @param {Cause} cause */
  render(cause) {
    const { view, status } = this.stage;
    const hasSnapped = view.joins > this.#joins && (cause === "play" || cause === "redo");
    const wasCarried = this.#falling.size > 0;
    const before = this.#takeIn(view);
    this.#joins = view.joins;
    if (this.hand?.ids.some((id) => before.has(id))) this.putBack();
    if (!this.#hinted.some((id) => before.has(id)) || hasSnapped) this.#hinted = [];
    if (hasSnapped || !this.selection.every((id) => this.pieces.isLoose(id))) this.select([]);
    // The seams of a picture that has just been finished stay for its reveal.
    this.setSeamless(Boolean(status.outcome) && (cause === "open" || cause === "view"));
    if (cause === "open") return this.#open();

    if (!wasCarried) this.#glide(before, GLIDE, (id) => this.cells.of(id).parentNode === this.cells.element);
    this.#draw([...before.keys()]);
    this.#dropSpentFilter();
    if (hasSnapped) this.#showSnap(before, cause === "play");
    if (cause === "restart") this.camera.fit();
    else if (cause !== "play") this.reveal([...before.keys()]);
  }

  /** Shows the table as it was at some time. @type {(view: JigsawView, glideMillis: number) => void} */
  showEarlier(view, glideMillis) {
    const before = this.#takeIn(view);
    if (glideMillis > 0) this.#glide(before, glideMillis, () => true);
    this.#draw([...before.keys()]);
  }

  /** Draws every piece again, after a change in which of them are shown. */
  redraw() {
    this.putBack();
    this.select([]);
    this.#followFilter();
    this.table.spoilAll();
    this.#draw(this.pieces.ids);
  }

  /** Shows the table as the settings have it. */
  dress() {
    const cloth = chosenCloth();
    for (const element of [this.table.element, this.strip.scroller]) layCloth(element, cloth);
    this.scene.inks = inksOn(cloth);
    this.scene.hasGhost = this.hasGhost;
    this.scene.hasOutlines = isSimple();
    this.painter.rim = this.scene.inks.rim;
    this.#repaint();
  }

  /** @param {boolean} isSeamless */
  setSeamless(isSeamless) {
    if (isSeamless === this.scene.isSeamless) return;
    this.scene.isSeamless = isSeamless;
    this.table.spoilAll();
  }

  /** @param {Partial<Filter>} changes */
  setFilter(changes) {
    const wasFitted = this.camera.isFitted;
    const hiddenBefore = JSON.stringify(this.pieces.hidden);
    Object.assign(this.filter, changes);
    // Where the pieces go back to the table, the drawer's colour would be a filter that nothing shows.
    if (!this.filter.isDrawerOpen && !isSmallWindow()) this.filter.tint = null;
    this.#hinted = [];
    this.redraw();
    if (!("isDrawerOpen" in changes)) this.strip.rewind();
    if (wasFitted && hiddenBefore !== JSON.stringify(this.pieces.hidden)) this.camera.fit();
    this.#keeper.save();
  }

  /** @param {number[]} ids */
  select(ids) {
    this.selection = ids;
    this.picked = null;
    this.#drawMarks();
  }

  /** @param {number} id */
  pick(id) {
    this.select([id]);
    this.picked = id;
  }

  /** Marks two pieces that fit, and brings them into view. @param {number[]} pair */
  point(pair) {
    if (pair.some((id) => this.pieces.isHiddenAsInner(id))) this.setFilter({ edgesOnly: false });
    this.#hinted = pair;
    this.#draw([]);
    if (pair.some((id) => this.strip.slots.has(id))) this.strip.rewind();
    this.reveal(pair);
  }

  /** Brings into view those of these pieces that lie on the table. @param {number[]} ids */
  reveal(ids) {
    const { pieces, camera } = this;
    const lying = ids.filter((id) => pieces.isOnTable(id));
    const { seen } = camera;
    if (!lying.every((id) => holds(seen, pieces.all[id].at))) camera.reveal(pieces.bounds(lying));
  }

  /**
   * The topmost piece at a point, or else the nearest loose one whose centre is within reach.
   * @type {(point: JigsawPoint, reach: number) => number | null}
   */
  pieceAt(point, reach) {
    const { pieces } = this;
    const distance = (/** @type {number} */ id) => distanceBetween(pieces.all[id].at, point);
    const isNear = (/** @type {number} */ id) =>
      distance(id) <= Math.max(reach, 2 * pieces.reach) && pieces.isOnTable(id);
    const near = pieces.stacked.flat().filter(isNear);
    const topmost = near.findLast((id) => this.#outlines.covers(id, point));
    if (topmost !== undefined && pieces.isLoose(topmost)) return topmost;
    const inReach = near.filter((id) => pieces.isLoose(id) && distance(id) <= reach);
    return inReach.sort((one, other) => distance(one) - distance(other))[0] ?? topmost ?? null;
  }

  /** Picks up a piece with its group, or with the whole selection if it is part of that. @param {number} id */
  lift(id) {
    const { pieces } = this;
    const isSelected = this.selection.some((selected) => pieces.members(selected) === pieces.members(id));
    this.putBack();
    if (!isSelected) this.select([]);
    this.#land();
    this.hand = new Hand(this, id, pieces.groupsOf(isSelected ? this.selection : [id]));
    this.#showLifted();
    return this.hand;
  }

  putBack() {
    this.hand?.open();
    this.hand = null;
    this.#showLifted();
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
    this.select([]);
    return this.hand && this.#letGo({ stow: { pieces: this.hand.ids, tray } });
  }

  /** Sends a piece to a point of the table without carrying it there. @type {(id: number, at: JigsawPoint) => Promise<unknown>} */
  send(id, at) {
    return this.stage.play(this.#dropMove(id, at));
  }

  /** @param {number} piece */
  async turn(piece) {
    if (!this.stage.setup.rotates) return;
    this.select([]);
    await this.stage.play({ turn: { piece, hidden: this.pieces.hidden } });
  }

  /** Lays the lone pieces out around the frame again, to suit the window. @param {number[] | null} order */
  async gather(order) {
    const { width, height } = this.camera.clearSize;
    const { waiting } = this.pieces.hidden;
    const room = waiting ? null : { width: Math.round(width), height: Math.round(height) };
    await this.stage.play({ gather: { order, edgesFirst: this.filter.edgesOnly, room } });
    this.strip.rewind();
    if (!waiting) this.camera.fit();
  }

  /** The pieces set out from the finished picture. */
  scatter() {
    const { pieces } = this;
    const lying = pieces.ids.filter((id) => pieces.isOnTable(id));
    if (lying.length === 0 || lying.length > MOST_MOVING || motionIsReduced()) return;
    const atHome = new Map(lying.map((id) => [id, { at: pieces.home(id), turns: 0, group: id }]));
    this.scene.flights.launch(atHome, { duration: 520, delayOf: (id) => 260 + 5 * pieces.all[id].rank });
    this.table.spoilAll();
  }

  #connect() {
    const { stage, camera, table, cells, lid } = this;
    const { signal } = stage;
    camera.obstacle = () => (lid.isShown ? lid.bounds : null);
    camera.onMove = (how) => {
      table.lookThrough(camera.lens, how === "glide");
      cells.placeFrame();
      // Under the player's hand the view moves every frame, and the cells follow when it rests.
      if (how !== "hand") cells.place(this.pieces.ids);
      this.#keeper.saveSoon();
    };
    table.onBlank = () => this.#followTableSize();
    let showedDetails = false;
    table.onRest = () => {
      cells.place(this.pieces.ids);
      if (showedDetails && !this.#showsDetails) this.photo.details?.letGoOfAll();
      showedDetails = this.#showsDetails;
    };
    this.photo.onArrival = () => this.#repaint();
    if (this.photo.details) this.photo.details.onArrival = () => this.#sharpen();
    const theme = new MutationObserver(() => this.dress());
    theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    signal.addEventListener("abort", () => {
      theme.disconnect();
      this.photo.details?.letGoOfAll();
      this.putBack();
    });
    watchSize(stage.area, signal, () => this.#followWindow());
    for (const type of ["text-resized", "resize"]) addEventListener(type, () => this.#followWindow(), { signal });
  }

  #open() {
    this.#followFilter();
    this.camera.restore(this.#keeper.kept);
    this.dress();
    this.#draw([]);
  }

  /** Takes in a view, and has the places that its pieces left and came to painted. @param {JigsawView} view */
  #takeIn(view) {
    this.#land();
    const before = this.pieces.update(view);
    this.table.setExtent(view.table);
    const places = [...before].flatMap(([id, was]) => [was.at, this.pieces.all[id].at]);
    if (before.size > MOST_MOVING) this.table.spoilAll();
    else for (const { x, y } of places) this.table.spoil(between(x, y, x, y));
    return before;
  }

  /** @type {(before: Map<number, JigsawPiece>, duration: number, wasInView: (id: number) => boolean) => void} */
  #glide(before, duration, wasInView) {
    if (before.size > MOST_MOVING || motionIsReduced()) return;
    const gliding = [...before].filter(([id]) => this.pieces.isOnTable(id) && wasInView(id));
    this.scene.flights.launch(new Map(gliding), { duration });
  }

  #land() {
    for (const bounds of this.scene.flights.land()) this.table.spoil(bounds);
    this.scene.marks.show("snap", []);
  }

  #repaint() {
    this.table.spoilAll();
    this.strip.slots.repaint();
  }

  /** Whether the table is zoomed in as far as the details. The strip may need them when it is not. */
  get #showsDetails() {
    return Boolean(this.photo.detailsFor(this.pieces.frame.most.x * this.camera.lens.scale));
  }

  #sharpen() {
    if (this.#showsDetails) this.table.spoilView();
    this.strip.slots.repaint();
    this.hand?.repaint();
  }

  #followFilter() {
    const { edgesOnly, isDrawerOpen } = this.filter;
    this.pieces.hidden = { waiting: isSmallWindow() || isDrawerOpen, innerWaiting: edgesOnly };
    this.strip.layOut(this.stage.area);
  }

  /** Once every edge piece has a neighbour, or a colour has run out, the other pieces come back. */
  #dropSpentFilter() {
    const { pieces, filter } = this;
    const hasLoneEdge = () => pieces.ids.some((id) => pieces.isLone(id) && pieces.straightSides(id) > 0);
    if (filter.edgesOnly && !hasLoneEdge()) this.setFilter({ edgesOnly: false });
    if (filter.tint && piecesIn(pieces, { ...filter, tray: 0 }).length === 0) this.setFilter({ tint: null });
  }

  /** @type {(piece: number, at: JigsawPoint) => JigsawMove} */
  #dropMove(piece, { x, y }) {
    this.select([]);
    return { drop: { piece, x: Math.round(x), y: Math.round(y), hidden: this.pieces.hidden } };
  }

  /** The likeness stays where it was let go until Rust has answered, so that nothing flickers. @param {JigsawMove} move */
  async #letGo(move) {
    const { hand } = this;
    if (!hand) return;
    this.hand = null;
    this.#falling.add(hand);
    await this.stage.play(move);
    this.#falling.delete(hand);
    hand.open();
    this.#showLifted();
  }

  /** Takes off the table, or out of the strip, just the pieces that have a likeness. */
  #showLifted() {
    const before = this.scene.lifted;
    const lifted = new Set([this.hand, ...this.#falling].flatMap((hand) => hand?.ids ?? []));
    const changed = [...new Set([...before, ...lifted])].filter((id) => before.has(id) !== lifted.has(id));
    this.scene.lifted = lifted;
    this.element.toggleAttribute("data-carrying", this.hand !== null);
    for (const id of changed) this.strip.slots.of(id)?.toggleAttribute("data-lifted", lifted.has(id));
    if (changed.length > 0) this.table.spoil(this.pieces.aroundCentres(changed));
  }

  /** Brings all but the canvas up to date. @param {number[]} changed */
  #draw(changed) {
    const { pieces, cells } = this;
    const hadFocus = document.activeElement?.matches(".jigsaw [data-cell]");
    // A piece that has not moved may have been joined by one that has.
    const affected = [...new Set([...changed, ...pieces.groupsOf(changed.filter((id) => pieces.isLoose(id))).flat()])];
    this.strip.pinned = this.#hinted;
    this.strip.draw();
    cells.describe(affected);
    cells.place(affected);
    this.#drawMarks();
    this.#followTableSize();
    this.onDrawn();
    if (hadFocus) focusWithin(this.element, "[tabindex='0']");
  }

  #drawMarks() {
    const alone = (/** @type {number} */ id) => [id];
    this.scene.marks.show("selected", this.pieces.groupsOf(this.selection));
    this.scene.marks.show("hint", this.#hinted.map(alone));
    this.cells.mark(this.selection, this.#hinted);
  }

  /** @type {(before: Map<number, JigsawPiece>, isOwn: boolean) => void} */
  #showSnap(before, isOwn) {
    const { all, ids } = this.pieces;
    const joined = [...before].filter(([id, was]) => all[id].group !== was.group).map(([id]) => id);
    const flashes = joined.length <= MOST_MOVING && !this.stage.status.outcome && !motionIsReduced();
    if (flashes) this.scene.marks.show("snap", [joined]);
    if (!isOwn) return;
    announce(t("jigsaw.snapped", { count: this.#joins, total: ids.length }));
    haptic(true);
    if (setting("jigsawSnapSound")) import("../../sound/effects.js").then(({ playSound }) => playSound("snap"));
  }

  #followWindow() {
    if (this.pieces.all.length === 0) return;
    const wasWaiting = this.pieces.hidden.waiting;
    this.#followFilter();
    const isRearranged = wasWaiting !== this.pieces.hidden.waiting;
    if (isRearranged) this.redraw();
    if (isRearranged && this.camera.isFitted) this.camera.fit();
    this.#followTableSize();
    this.table.drawIfBlank();
  }

  #followTableSize() {
    const { camera, table } = this;
    const { width, height } = table.element.getBoundingClientRect();
    const isSame = width === camera.size.width && height === camera.size.height && devicePixelRatio === this.#density;
    if (!isSame && width > 0 && height > 0) {
      this.#density = devicePixelRatio;
      camera.size = { width, height };
      table.resize(camera.size);
      camera.refit("jump");
    }
    this.lid.draw();
  }
}
