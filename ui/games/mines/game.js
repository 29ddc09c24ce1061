// Mines: minesweeper.

import { refuse } from "../../board/effects.js";
import { ARROWS, cellOf, isConfirmKey } from "../../board/grid.js";
import { nextButton } from "../../play/result.js";
import { button, enable, isPressed, toggleButton } from "../../shell/controls.js";
import { announce, clamp } from "../../shell/dom.js";
import { haptic } from "../../shell/phone.js";
import { setting } from "../../shell/settings.js";
import { describeError, formatNumber, formatTime, t } from "../../shell/text.js";
import { Advice } from "./advice.js";
import { LARGEST_CELL } from "./camera.js";
import { faceName } from "./cells.js";
import { listenForGestures } from "./input.js";
import { Minimap } from "./minimap.js";
import { describeBoard, optionControls } from "./options.js";
import { Viewport } from "./viewport.js";

/** @import { Game, Note, Stage } from "#ui" */

const ZOOM_STEP = 1.25;
/** How many cells Shift and an arrow move the cursor. */
const LEAP = 10;

/** @type {(stage: Stage<"mines">, review: string) => Note} */
function standingNote(stage, review) {
  const { outcome, played, elapsedMs } = stage.status;
  const next = nextButton(t("mines.next"), () => stage.deal());
  if (outcome === "lost") {
    const again = button(t("mines.again"), () => stage.restart(), {
      icon: "restart",
      look: "spare",
      action: "again",
    });
    return {
      title: t("mines.lost"),
      text: review,
      actions: stage.seat.slot === "main" ? [next, again] : [nextButton(t("mines.again"), () => stage.restart())],
    };
  }
  if (outcome)
    return { title: t("mines.won"), text: t("mines.wonIn", { time: formatTime(elapsedMs) }), actions: [next] };
  if (played > 0) return stage.tip(t("mines.prompt"));
  return stage.view.start === null ? stage.tip(t("mines.first")) : { text: t("error.startHere"), isOptional: true };
}

/** After a win, the mines that are left give way to the board's 3BV. @type {(stage: Stage<"mines">) => [string, string][]} */
function figuresOf({ view, status }) {
  if (status.outcome !== "won" || view.threeBv === null) return [[t("mines.left"), formatNumber(view.minesLeft)]];
  const rate = (view.threeBv * 1000) / Math.max(1000, status.elapsedMs);
  return [
    [t("mines.threeBv"), formatNumber(view.threeBv)],
    [t("mines.threeBvRate"), formatNumber(rate)],
  ];
}

/** @type {Game<"mines">} */
export const game = {
  kind: "mines",
  diagrams: ["? ? ?/? *2 ?/? ? ?", "_ 1 *F/_ 1 1/_ _ _", "F ? ?/*1 ? ?/1 2 ?"],
  canBeLost: true,
  optionControls,

  createBoard(stage) {
    const { width, height } = stage.setup;
    const viewport = new Viewport(stage);
    const advice = new Advice(stage, viewport);
    const minimap = new Minimap(stage, viewport);
    viewport.element.append(minimap.element);

    /** @param {number} cell */
    async function open(cell) {
      viewport.cursor = cell;
      const error = await stage.play({ open: cell });
      if (error?.code === "illegalMove" && viewport.cells.at(cell)?.textContent) refuse(viewport.cells.at(cell));
      if (error?.code !== "noFairBoard") return;
      const plain = button(t("mines.usePlain"), () => stage.deal({ ...stage.setup, fair: false }), {
        look: "primary",
        action: "plain",
      });
      stage.say({ text: describeError(error), actions: [plain] });
    }
    const flag = (/** @type {number} */ cell) => stage.play({ flag: cell });
    const flagMode = toggleButton(t("mines.flagMode"), { icon: "flag", action: "flag-mode" }, () => {});
    flagMode.toggleAttribute("data-pinned");
    /** In flag mode a tap flags and a hold opens. Numbers chord either way, and nothing can be flagged before the first cell. */
    const act = (/** @type {boolean} */ held) => (/** @type {number} */ cell) => {
      const covered = /[?F]/.test(viewport.cells.at(cell)?.dataset.face ?? "");
      return covered && stage.status.played > 0 && held !== isPressed(flagMode) ? flag(cell) : open(cell);
    };
    listenForGestures(
      viewport.clip,
      {
        tap: act(false),
        hold(cell) {
          haptic(true);
          act(true)(cell);
        },
        flag,
        chord: (cell) => stage.play({ chord: cell }),
        holdTime: () => setting("holdTime"),
        canPan: () => !viewport.camera.showsAll,
        pan: (dx, dy) => viewport.pan(dx, dy),
        zoom: (factor, at) => viewport.zoom(factor, at),
      },
      stage.signal,
    );
    const odds = toggleButton(t("mines.odds"), { icon: "odds", action: "odds", assists: true }, (pressed) => {
      advice.showsOdds = pressed;
      advice.refresh(!stage.status.outcome);
      stage.say(null);
    });
    const zoomOut = button(t("mines.zoomOut"), () => viewport.zoom(1 / ZOOM_STEP), {
      icon: "zoomOut",
      look: "tool",
      action: "zoom-out",
    });
    const zoomIn = button(t("mines.zoomIn"), () => viewport.zoom(ZOOM_STEP), {
      icon: "zoomIn",
      look: "tool",
      action: "zoom-in",
    });
    viewport.onMove = () => {
      minimap.follow();
      advice.drawMarks();
      enable(zoomOut, viewport.camera.size > viewport.camera.smallestSize);
      enable(zoomIn, viewport.camera.size < LARGEST_CELL);
    };
    viewport.fit();

    return {
      subtitle: describeBoard(stage.setup),
      tools: [flagMode, odds, zoomOut, zoomIn],
      shape: viewport.shape,
      celebrate: () => viewport.celebrate(),
      figures: () => figuresOf(stage),
      note: () => standingNote(stage, advice.review),
      hint: () => advice.hint(),
      key(event) {
        const [arrow, inside, key] = [ARROWS[event.key], cellOf(event) !== null, event.key.toLowerCase()];
        const { x, y } = viewport.cells.place(viewport.cursor);
        const reach = event.shiftKey ? LEAP : 1;
        if (arrow) {
          if (inside)
            viewport.reveal(
              clamp(y + arrow[1] * reach, 0, height - 1) * width + clamp(x + arrow[0] * reach, 0, width - 1),
            );
          viewport.focus();
        } else if (inside && isConfirmKey(event)) act(false)(viewport.cursor);
        else if (inside && key === "f") flag(viewport.cursor);
        else {
          const tool = { m: flagMode, o: odds, "-": zoomOut, "+": zoomIn, "=": zoomIn }[key];
          tool?.click();
          return Boolean(tool);
        }
        return true;
      },
      render(cause) {
        const changed = viewport.cells.show(stage.view.faces);
        advice.refresh(cause !== "view");
        enable(odds, !stage.status.outcome);
        if (cause !== "view") minimap.refreshSoon();
        if (cause !== "play") return;
        announce(changed.length === 1 ? faceName(changed[0][1]) : t("mines.opened", { count: changed.length }));
      },
    };
  },
};
