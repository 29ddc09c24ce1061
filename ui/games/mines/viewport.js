// The part of a Mines board that is on screen: it keeps the cells, the camera and the keyboard's cursor in step.

import { wave } from "../../board/finishes.js";
import { cellOf, TRAY_RIM } from "../../board/grid.js";
import { distanceBetween } from "../../board/points.js";
import { clamp, el, setVars, watchSize } from "../../shell/dom.js";
import { isTouchDevice } from "../../shell/phone.js";
import { changeSetting, setting } from "./about.js";
import { Camera } from "./camera.js";
import { Cells } from "./cells.js";

/** @import { Stage } from "#ui" */

/** The smallest cells that can still be hit, and a comfortable size for a board that scrolls. */
const cellSizes = () => (isTouchDevice() ? { least: 22, comfortable: 36 } : { least: 17, comfortable: 30 });

const SAVE_DELAY = 300;
/** For how many sizes of board the zoom is remembered. */
const ZOOMS_KEPT = 50;

export class Viewport {
  /** Called after the view has moved. */
  onMove = () => {};
  /** The size that the player asked for, before it is rounded. Zero leaves it to us. */
  #wantedSize;
  #boardName;
  /** What was last brought into view. It stays there if the room changes, until the player looks elsewhere. @type {number[]} */
  revealed = [];
  #saveTimer = 0;
  #frame = 0;
  #stage;
  /** @type {HTMLElement | undefined} */
  #tabStop;

  /** @param {Stage<"mines">} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#boardName = `${stage.setup.width}x${stage.setup.height}`;
    this.#wantedSize = Number(setting("minesZoom")[this.#boardName]) || 0;
    this.camera = new Camera(stage.setup);
    this.cells = new Cells(stage.setup);
    this.cursor = Math.floor(stage.setup.height / 2) * stage.setup.width + Math.floor(stage.setup.width / 2);
    // A game resumes where the player last was.
    if (stage.view.last !== null) {
      this.cursor = stage.view.last;
      this.camera.centre = this.cells.place(this.cursor);
    }
    this.clip = el("div", "mines__clip", this.cells.element);
    this.element = el("div", "mines", this.clip);
    stage.area.replaceChildren(this.element);
    this.clip.addEventListener("focusin", (event) => this.#placeCursor(cellOf(event) ?? this.cursor));
    watchSize(stage.area, stage.signal, () => this.fit());
  }

  /** @returns {import("#ui").BoardShape} */
  get shape() {
    const { width, height } = this.#stage.setup;
    return { width, height, rim: TRAY_RIM, leastCell: cellSizes().least };
  }

  /** The flags in view leap up, outwards from the last move. */
  celebrate() {
    const start = this.cells.place(this.#stage.view.last ?? this.cursor);
    const flags = [...this.cells.element.querySelectorAll('[data-face="F"]')].map((flag) => {
      const place = this.cells.place(Number(flag.getAttribute("data-cell")));
      return { element: flag, distance: distanceBetween(place, start) };
    });
    wave(
      flags,
      { scale: [1, 1.35, 1], rotate: ["0deg", "-10deg", "0deg"], zIndex: [1, 1] },
      { duration: 520, crossing: 900 },
    );
  }

  /** The whole board if its cells are then large enough to hit, and otherwise a comfortable part of it. */
  fit() {
    const { area } = this.#stage;
    const { camera } = this;
    camera.room = {
      width: Math.max(1, area.clientWidth - 2 * TRAY_RIM),
      height: Math.max(1, area.clientHeight - 2 * TRAY_RIM),
    };
    const { least, comfortable } = cellSizes();
    camera.zoomTo(this.#wantedSize || (camera.fittingSize >= least ? camera.fittingSize : comfortable));
    camera.reveal(this.revealed.map((cell) => this.cells.place(cell)));
    this.#draw();
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.revealed = [];
    this.camera.pan(dx, dy);
    this.drawSoon();
  }

  /** @type {(factor: number, at?: { x: number, y: number }) => void} */
  zoom(factor, at) {
    this.revealed = [];
    const box = this.clip.getBoundingClientRect();
    // Small steps of a pinch add up in the wanted size, which rounding would otherwise undo.
    const { size } = this.camera;
    const wanted = clamp(this.#wantedSize || size, size - 1, size + 1) * factor;
    this.camera.zoomTo(wanted, at && { x: at.x - box.left - box.width / 2, y: at.y - box.top - box.height / 2 });
    // Zoomed right out means "show it all", however the window changes.
    this.#wantedSize = this.camera.showsAll && factor < 1 ? 1 : wanted;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => this.#saveZoom(), SAVE_DELAY);
    this.drawSoon();
  }

  #saveZoom() {
    const others = Object.entries(setting("minesZoom")).filter(([name]) => name !== this.#boardName);
    const kept = Object.fromEntries(others.slice(1 - ZOOMS_KEPT));
    return changeSetting("minesZoom", { ...kept, [this.#boardName]: this.#wantedSize });
  }

  /** Brings cells into view, and puts the cursor on the first. @param {number[]} cells */
  reveal(cells) {
    this.revealed = cells;
    if (cells.length === 0) return;
    const focused = this.clip.contains(document.activeElement);
    this.camera.reveal(cells.map((cell) => this.cells.place(cell)));
    this.cursor = cells[0];
    this.#draw();
    if (focused) this.focus();
  }

  focus() {
    this.#tabStop?.focus({ preventScroll: true });
  }

  drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#stage.signal.aborted) return;
    const { size, view, scroll, window } = this.camera;
    setVars(this.element, { size: `${size}px` });
    Object.assign(this.clip.style, { width: `${view.width}px`, height: `${view.height}px` });
    this.cells.element.style.translate = `${window.x * size - scroll.x}px ${window.y * size - scroll.y}px`;
    if (JSON.stringify(window) !== JSON.stringify(this.cells.window)) {
      this.cells.setWindow(window);
      this.#stage.look(window);
    }
    const { x, y } = this.cells.place(this.cursor);
    const column = clamp(x, window.x, window.x + window.width - 1);
    const row = clamp(y, window.y, window.y + window.height - 1);
    this.#placeCursor(row * this.cells.columns + column);
    this.onMove();
  }

  /** @param {number} cell */
  #placeCursor(cell) {
    this.cursor = cell;
    const element = this.cells.at(cell);
    if (element === this.#tabStop) return;
    this.#tabStop?.setAttribute("tabindex", "-1");
    element?.setAttribute("tabindex", "0");
    this.#tabStop = element;
  }
}
