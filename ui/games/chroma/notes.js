// What the frame says in Chroma: before the shuffle, during play, and once the board is solved.

import { nextButton, solvedNote } from "../../play/result.js";
import { call } from "../../shell/backend.js";
import { button } from "../../shell/controls.js";
import { rememberedOptions } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { toast } from "../../shell/toast.js";
import { wantMusic } from "../../sound/music.js";

/** @import { ChromaSetup, Slot } from "#rust" */
/** @import { Note, Stage } from "#ui" */

/** What a new deal changes in the options: a finished round leads on to the next. @param {Stage<"chroma">} stage */
export function nextRound({ setup: { round }, status }) {
  return round !== null && status.outcome ? { round: round + 1, free: null } : undefined;
}

/** @param {Stage<"chroma">} stage */
function begin(stage) {
  // Here and not after the reply, because browsers allow sound only during a gesture.
  wantMusic(true);
  return stage.play("begin");
}

/** @param {Slot} slot */
async function saveWallpaper(slot) {
  const [width, height] = [screen.width, screen.height].map((side) => Math.round(side * devicePixelRatio));
  const isSaved = await call("save_wallpaper", { slot, width, height, title: t("chroma.wallpaper") });
  if (isSaved) toast(t("chroma.wallpaperSaved"));
}

/** Gives the offer to deal the board again, from a change of colour vision until the next move. @param {Stage<"chroma">} stage */
function watchVision(stage) {
  const chosen = () => rememberedOptions("chroma").vision;
  let { played } = stage.status;
  let accepted = stage.setup.unfairTo.includes(chosen()) ? null : chosen();
  return () => {
    if (stage.status.played !== played) {
      played = stage.status.played;
      accepted = chosen();
    }
    if (accepted === chosen() || stage.seat.slot !== "main" || stage.status.outcome) return null;
    const { round } = stage.setup;
    const redeal = () => stage.deal(round === null ? undefined : { round, free: null });
    return button(t("chroma.redeal"), redeal, { look: stage.view.begun ? "primary" : "quiet", action: "redeal" });
  };
}

/** @param {ChromaSetup} setup */
function onwardsLabel({ round, chapter }) {
  if (round === null) return t("play.newGame");
  return t(round === chapter?.lastRound ? "chroma.nextChapter" : "chroma.next");
}

/** @param {Stage<"chroma">} stage */
function endingNote(stage) {
  const keep = () => saveWallpaper(stage.seat.slot);
  const again = () => stage.restart().then(() => begin(stage));
  return solvedNote(
    stage,
    nextButton(onwardsLabel(stage.setup), () => stage.deal(nextRound(stage))),
    button(t("chroma.wallpaper"), keep, { icon: "picture", look: "icon", action: "wallpaper" }),
    button(t("chroma.again"), again, { look: "spare", action: "begin" }),
  );
}

/** Makes the function that gives the standing note. @type {(stage: Stage<"chroma">, openMap: () => unknown) => () => Note} */
export function makeNote(stage, openMap) {
  const redealButton = watchVision(stage);
  const beginButton = () => button(t("chroma.begin"), () => begin(stage), { look: "primary", action: "begin" });
  return () => {
    const { begun } = stage.view;
    const redeal = redealButton();
    if (redeal) return { text: t("chroma.otherVision"), actions: begun ? [redeal] : [beginButton(), redeal] };
    if (!begun) {
      // On a small phone this note covers the tools.
      const map = button(t("chroma.journey"), openMap, { icon: "map", look: "icon", action: "map" });
      return { text: stage.tip(t("chroma.look")).text, actions: [beginButton(), map] };
    }
    return stage.status.outcome ? endingNote(stage) : stage.tip(t("chroma.prompt"));
  };
}
