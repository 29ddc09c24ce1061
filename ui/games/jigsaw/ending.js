// The end of a jigsaw: its reveal, what the frame says of it, and its time-lapse.

import { nextPictureAction } from "../../board/picture-tools.js";
import { nextAction } from "../../play/result.js";
import { action } from "../../shell/controls.js";
import { goHome, navigate } from "../../shell/router.js";
import { isSimple } from "../../shell/settings.js";
import { formatTime, t } from "../../shell/text.js";
import { reveal } from "./reveal.js";
import { playTimeLapse } from "./time-lapse.js";

/** @import { Note } from "#ui" */
/** @import { JigsawBoard } from "./board.js" */

export class Ending {
  /** Stops whatever is playing. */
  #playing = new AbortController();
  #isLapsing = false;
  #board;

  /** @param {JigsawBoard} board */
  constructor(board) {
    this.#board = board;
    board.stage.signal.addEventListener("abort", () => this.stop());
  }

  /** @returns {Note} */
  note() {
    const { stage } = this.#board;
    if (isSimple()) return { title: t("result.solved"), actions: [nextAction(t("picture.next"), goHome)] };
    const { assisted, elapsedMs } = stage.status;
    const figures = { count: stage.setup.boxCount, time: formatTime(elapsedMs) };
    const timeLapse = action("time-lapse", t("jigsaw.timeLapse"), () => this.#toggleTimeLapse(), {
      icon: this.#isLapsing ? "pause" : "play",
      repeats: true,
    });
    const text = t(assisted ? "jigsaw.doneWithHelp" : "jigsaw.done", figures);
    const showOnWall = () => navigate(`finished/${stage.setup.artwork?.picture}`);
    const keep = action("keepsake", t("finished.save"), showOnWall, { icon: "share", look: "icon" });
    const next = stage.seat.slot === "main" ? [nextPictureAction(stage, stage.setup.boxCount)] : [];
    return { title: t("result.solved"), text, actions: [keep, timeLapse, ...next] };
  }

  celebrate() {
    const signal = this.#begin();
    this.#board.camera.fit();
    reveal(this.#board, signal);
  }

  stop() {
    this.#playing.abort();
    this.#isLapsing = false;
  }

  #begin() {
    this.stop();
    this.#playing = new AbortController();
    return this.#playing.signal;
  }

  async #toggleTimeLapse() {
    if (this.#isLapsing) return this.#showFinished();
    const signal = this.#begin();
    this.#isLapsing = true;
    this.#board.stage.say(null);
    await playTimeLapse(this.#board, signal);
    if (!signal.aborted) this.#showFinished();
  }

  #showFinished() {
    const board = this.#board;
    this.stop();
    // The view of a finished game has every piece.
    board.showEarlier(board.stage.view, 0);
    board.setSeamless(true);
    board.camera.fit();
    board.stage.say(null);
  }
}
