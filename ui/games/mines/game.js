// Mines: minesweeper.

import { call } from "../../shell/backend.js";
import { button, enable, toggleButton } from "../../shell/controls.js";
import { announce } from "../../shell/dom.js";
import { formatNumber, t } from "../../shell/text.js";
import { toast } from "../../shell/toast.js";
import { Advice } from "./advice.js";
import { LARGEST_CELL } from "./camera.js";
import { faceName } from "./cells.js";
import { endingNote, expertName } from "./ending.js";
import { Hands, howToFlag } from "./hands.js";
import { keyHandler } from "./keys.js";
import { Minimap } from "./minimap.js";
import { openCourse, practiceMarks, practiceNote, practiceTitle } from "./practice.js";
import { describeBoard } from "./presets.js";
import { Viewport } from "./viewport.js";

/** @import { Seat } from "#rust" */
/** @import { Game, Note, Stage } from "#ui" */

const ZOOM_STEP = 1.25;

/** @type {(stage: Stage<"mines">, lossReview: string) => Note} */
function standingNote(stage, lossReview) {
  const { outcome, played } = stage.status;
  if (stage.setup.drill) return practiceNote(stage, stage.setup.drill);
  if (outcome) return endingNote(stage, lossReview);
  if (played > 0) return stage.tip(`${t("mines.prompt")} ${howToFlag()}`);
  return stage.view.start === null ? stage.tip(t("mines.first")) : { text: t("error.startHere"), isOptional: true };
}

/** @param {Stage<"mines">} stage */
function subtitleOf({ setup, seat: { slot } }) {
  if (setup.drill) return practiceTitle(setup.drill);
  return expertName(slot) ?? describeBoard(setup);
}

/** @param {Seat} seat */
function saveBoardButton({ slot }) {
  const save = async () => {
    const isSaved = await call("save_board", { slot, title: t("mines.saveBoard") });
    if (isSaved) toast(t("mines.boardSaved"));
  };
  return button(t("mines.saveBoard"), save, { action: "save-file" });
}

/** @param {Viewport} viewport */
function zoomButtons(viewport) {
  /** @type {(name: "zoomIn" | "zoomOut", action: string, factor: number) => HTMLElement} */
  const zoomButton = (name, action, factor) =>
    button(t(`mines.${name}`), () => viewport.zoom(factor), { icon: name, look: "tool", action });
  return {
    zoomOut: zoomButton("zoomOut", "zoom-out", 1 / ZOOM_STEP),
    zoomIn: zoomButton("zoomIn", "zoom-in", ZOOM_STEP),
  };
}

/** @type {Game<"mines">} */
export const game = {
  kind: "mines",
  diagrams: ["? ? ?/? *2 ?/? ? ?", "_ 1 *F/_ 1 1/_ _ _", "F ? ?/*1 ? ?/1 2 ?"],
  startChoices: async (plan) => (await import("./options.js")).startChoices(plan),
  preferences: async () => (await import("./options.js")).preferences(),
  shareControls: ({ seat }) => [saveBoardButton(seat)],

  async createBoard(stage) {
    const reviews = stage.seat.slot === "replay" ? await import("./review.js") : undefined;
    stage.signal.throwIfAborted();
    const { drill } = stage.setup;
    const viewport = new Viewport(stage);
    const advice = new Advice(stage, viewport);
    const minimap = new Minimap(stage, viewport);
    const hands = new Hands(stage, viewport);
    const review = reviews && new reviews.Review(stage, advice);
    viewport.element.append(minimap.element);

    const odds = toggleButton(t("mines.odds"), { icon: "odds", action: "odds" }, (pressed) => {
      advice.showsOdds = pressed;
      advice.refresh(!stage.status.outcome);
      stage.say(null);
    });
    const { zoomOut, zoomIn } = zoomButtons(viewport);
    const learn = button(t("play.learn"), openCourse, { icon: "learn", look: "tool", action: "learn" });
    viewport.onMove = () => {
      advice.followView();
      minimap.follow();
      enable(zoomOut, viewport.camera.size > viewport.camera.smallestSize);
      enable(zoomIn, viewport.camera.size < LARGEST_CELL);
    };
    /** The cell of the last move, as it was before the present step. */
    let lastBefore = stage.view.last;

    return {
      subtitle: subtitleOf(stage),
      tools: [hands.flagMode],
      moreTools: drill ? [learn] : [odds, learn, zoomOut, zoomIn],
      review,
      shape: viewport.shape,
      celebrate: () => viewport.celebrate(),
      figures: () => [[t("mines.left"), formatNumber(stage.view.minesLeft)]],
      note: () => standingNote(stage, advice.review),
      hint: () => advice.hint(),
      key: keyHandler(stage, viewport, hands, {
        m: hands.flagMode,
        o: drill || review ? undefined : odds,
        "-": zoomOut,
        "+": zoomIn,
        "=": zoomIn,
      }),
      render(cause) {
        if (cause === "open") viewport.fit();
        const { faces, last } = stage.view;
        const changed = viewport.cells.show(faces);
        if (cause === "view") return advice.refresh(false);
        hands.follow(cause);
        const concerned = cause === "undo" ? lastBefore : last;
        lastBefore = last;
        // The player's own move is in view already.
        viewport.reveal(cause === "play" || concerned === null ? [] : [concerned]);
        advice.refresh(true);
        if (drill) advice.show(practiceMarks(stage, drill));
        review?.follow();
        enable(odds, !stage.status.outcome);
        minimap.refreshSoon();
        if (cause !== "play") return;
        announce(changed.length === 1 ? faceName(changed[0].face) : t("mines.opened", { count: changed.length }));
      },
    };
  },
};
