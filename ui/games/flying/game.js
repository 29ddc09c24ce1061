// Five Flying: slide along a line, and convert by clipping one or carrying a pair.

import { action, button, enable } from "../../shell/controls.js";
import { announce, el } from "../../shell/dom.js";
import { t } from "../../shell/text.js";
import { changeSetting, levelName, setting } from "./about.js";
import { Aftermath } from "./aftermath.js";
import { analyse, analyseText, BestTurns, copyButton, openSetUp, openText, textOf } from "./analysis.js";
import { FlyingBoard } from "./board.js";
import { askToResign, Ending } from "./ending.js";
import { TurnList } from "./history.js";
import { practiceNote, practiceTitle, startPractice } from "./practice.js";
import { describeMotive, describeTurn, playerName, pointName } from "./words.js";

/** @import { FlyingPath, FlyingSetup, FlyingTurn } from "#rust" */
/** @import { Board, Game, Note, Stage } from "#ui" */
/** @import { IconName } from "../../shell/icons.js" */

/** @type {(label: string, icon: IconName, id: string, onPress: () => unknown) => HTMLElement} */
const tool = (label, icon, id, onPress) => button(label, onPress, { icon, look: "tool", action: id });

const pickers = () => import("./pickers.js");

function startTutorial() {
  changeSetting("tutorialSeen", true);
  return startPractice({ lesson: "slide" });
}

/** @type {(stage: Stage<"flying">, last: FlyingTurn | undefined) => Note} */
function turnNote(stage, last) {
  const { setup, view, status } = stage;
  const capture = last && last.taken.length > 0 ? describeTurn(setup, last) : undefined;
  if (status.computerToMove) return { title: t("play.working"), text: capture, isOptional: true };
  const title = setup.computer ? t("flying.yourMove") : t("flying.toMove", { side: playerName(setup, view.side) });
  if (view.choices.length > 0) return { title, text: t("flying.choose") };
  if (capture) return { title, text: capture };
  if (status.moves > 0 || setting("tutorialSeen")) return { ...stage.tip(t("flying.prompt")), title };
  const learn = action("tutorial", t("play.learn"), startTutorial);
  return { title, text: t("flying.offer"), actions: [learn], isOptional: true };
}

/** @param {FlyingSetup} setup */
function subtitleOf(setup) {
  const { goal, computer, names, isAnalysis } = setup;
  if (goal) return practiceTitle(goal, setup);
  if (computer) return levelName(computer.level);
  if (!names.white && !names.black) return t(isAnalysis ? "flying.analysis" : "flying.twoPlayers");
  const withColour = (/** @type {"white" | "black"} */ side) =>
    names[side] ? `${names[side]} (${t(`flying.${side}`)})` : t(`flying.${side}`);
  return `${withColour("white")} · ${withColour("black")}`;
}

/** With the learner's option on, a slide that seems to throw the game away waits for a second word. @type {(stage: Stage<"flying">, slide: FlyingPath) => Promise<boolean>} */
async function isSlideMeant(stage, slide) {
  if (!setting("flyingWarns") || stage.setup.goal || stage.setup.isAnalysis) return true;
  const { played } = stage.status;
  const risk = await stage.help("risk", slide);
  if (played !== stage.status.played || stage.signal.aborted) return false;
  if (!risk) return true;
  const anyway = action("anyway", t("flying.anyway"), () => stage.play({ slide }), { look: "quiet" });
  stage.say({
    text: t(`flying.risk.${risk}`, { from: pointName(slide.from), to: pointName(slide.to) }),
    actions: [anyway],
  });
  return false;
}

/** @type {(stage: Stage<"flying">, board: FlyingBoard) => Promise<void>} */
async function hint(stage, board) {
  if (stage.status.outcome || stage.status.computerToMove) return;
  const { played } = stage.status;
  const turn = await stage.help("hint");
  if (played !== stage.status.played) return;
  if (!turn) return stage.say(stage.setup.goal ? { text: t("flying.noWinLeft") } : null);
  board.suggest(turn);
  const names = { from: pointName(turn.from), to: pointName(turn.to) };
  const what = t(stage.view.choices.length > 0 ? "flying.hintCapture" : "flying.hint", names);
  stage.say({ text: `${what} ${describeMotive(turn, turn.motive)}` });
}

/** @type {(stage: Stage<"flying">, list: TurnList, resign: HTMLElement) => Pick<Board, "tools" | "moreTools">} */
function toolsOf(stage, list, resign) {
  const { setup, game } = stage;
  if (setup.isAnalysis) {
    const setUp = tool(t("flying.setUp"), "rename", "set-up", () => openSetUp(stage));
    return {
      tools: [setUp, list.button],
      moreTools: [tool(t("flying.text"), "code", "game-text", () => openText(game))],
    };
  }
  const learn = tool(t("play.learn"), "learn", "learn", async () => (await pickers()).openLessons(setup));
  const challenges = tool(t("flying.challenges"), "star", "challenges", async () => (await pickers()).openChallenges());
  // A game that is still under way is not handed to the coach.
  const study = async () =>
    stage.status.outcome ? analyseText(await textOf(game)) : analyse({ from: null, turns: [] });
  const analysis = tool(t("flying.analysis"), "zoomIn", "analysis", study);
  if (setup.goal) return { moreTools: [learn, challenges] };
  return { tools: [list.button], moreTools: [learn, challenges, analysis, resign] };
}

/** @type {Game<"flying">} */
export const game = {
  kind: "flying",
  diagrams: ["+ + + + +/+ < < < *W/+ + + + +", "+ + + + +/+ W B *W +/+ + + + +", "+ + + + +/+ B *W B +/+ + + + +"],
  startChoices: async (plan) => (await import("./options.js")).startChoices(plan),
  preferences: async () => (await import("./options.js")).preferences(),
  shareControls: async (game) => [copyButton(await textOf(game))],

  async createBoard(stage) {
    const reviews = stage.seat.slot === "replay" ? await import("./review.js") : undefined;
    stage.signal.throwIfAborted();
    const { goal, isAnalysis } = stage.setup;
    const board = new FlyingBoard(stage);
    const list = new TurnList(stage, board);
    const ending = new Ending(stage);
    const aftermath = new Aftermath(stage, board);
    const review = reviews && new reviews.Review(stage, board);
    const bestTurns = isAnalysis ? new BestTurns(stage, board) : undefined;
    const resign = tool(t("flying.resign"), "flag", "resign", () => {
      if (!resign.ariaDisabled) askToResign(stage);
    });
    board.confirmSlide = (slide) => isSlideMeant(stage, slide);
    // The player across the table reads this one.
    const across = el("p", { class: "flying__across", "aria-hidden": "true" });
    if (board.facing) stage.area.append(across);
    const count = (/** @type {string} */ colour) => String(board.shown.split(colour).length - 1);

    function note() {
      if (goal) return aftermath.addTo(practiceNote(stage, goal));
      if (stage.view.ending) return ending.note(stage.view.ending);
      return bestTurns?.note() ?? turnNote(stage, board.lastTurn);
    }

    return {
      shape: board.grid.shape,
      celebrate: () => board.celebrate(),
      subtitle: subtitleOf(stage.setup),
      ...toolsOf(stage, list, resign),
      review,
      key: (event) => board.key(event),
      figures: () => [
        [t("flying.white"), count("W")],
        [t("flying.black"), count("B")],
      ],
      note: () => (goal ? note() : list.addTo(note())),
      hint: isAnalysis ? undefined : () => hint(stage, board),
      render(cause) {
        list.update();
        enable(resign, !stage.status.outcome && !stage.status.computerToMove && stage.view.choices.length === 0);
        board.suggest(null);
        for (const part of [ending, aftermath, review, bestTurns]) part?.follow();
        across.textContent = note().title ?? "";
        const { lastTurn } = board;
        // A capture is in the note, which is read out by itself.
        const isNew = stage.view.turns.length > 0 && (cause === "play" || cause === "computer");
        if (isNew && lastTurn && (goal || lastTurn.taken.length === 0)) announce(describeTurn(stage.setup, lastTurn));
      },
    };
  },
};
