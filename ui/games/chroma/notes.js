// What the frame says in Chroma: before the shuffle, during play, and once the board is solved.

import { nextAction, solvedNote } from "../../play/result.js";
import { call } from "../../shell/backend.js";
import { action } from "../../shell/controls.js";
import { setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { toast } from "../../shell/toast.js";
import { wantMusic } from "../../sound/music.js";

/** @import { ChromaSetup, Slot } from "#rust" */
/** @import { Deal, Note, Stage } from "#ui" */

/** A round of the journey, which also ends free play. @type {(round: number) => Deal<"chroma">} */
export const roundDeal = (round) => ({ changes: { free: null }, request: { round } });

/** A finished round leads on to the next, and any other is dealt again. @param {Stage<"chroma">} stage */
export function nextRound({ setup: { round }, status }) {
  return round === null ? {} : roundDeal(status.outcome ? round + 1 : round);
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

/** Gives the offer to deal the board again, while it is unfair to the chosen vision and until the next move. @param {Stage<"chroma">} stage */
function watchVision(stage) {
  const chosen = () => setting("vision");
  let { played } = stage.status;
  /** @type {string | null} */
  let accepted = null;
  return () => {
    if (stage.status.played !== played) {
      played = stage.status.played;
      accepted = chosen();
    }
    const isFair = !stage.setup.unfairTo.includes(chosen());
    if (isFair || accepted === chosen() || stage.seat.slot !== "main" || stage.status.outcome) return null;
    const redeal = () => stage.deal(nextRound(stage));
    return action("redeal", t("chroma.redeal"), redeal, { look: stage.view.begun ? "primary" : "quiet" });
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
  return solvedNote(
    stage,
    nextAction(onwardsLabel(stage.setup), () => stage.deal(nextRound(stage))),
    action("wallpaper", t("chroma.wallpaper"), keep, { icon: "picture", look: "icon" }),
  );
}

/** Makes the function that gives the standing note. @type {(stage: Stage<"chroma">) => () => Note} */
export function makeNote(stage) {
  const redealAction = watchVision(stage);
  const start = action("begin", t("chroma.begin"), () => begin(stage), { look: "primary" });
  return () => {
    const { begun } = stage.view;
    const redeal = redealAction();
    if (redeal) return { text: t("chroma.otherVision"), actions: begun ? [redeal] : [start, redeal] };
    if (!begun) return { ...stage.tip(t("chroma.look")), actions: [start] };
    return stage.status.outcome ? endingNote(stage) : stage.tip(t("chroma.prompt"));
  };
}
