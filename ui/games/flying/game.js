// Five Flying: slide along a line, and convert by clipping one or carrying a pair.

import { nextButton } from "../../play/result.js";
import { settingToggle } from "../../settings/controls.js";
import { button, choice, enable } from "../../shell/controls.js";
import { announce, el } from "../../shell/dom.js";
import { changeSetting, setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { FlyingBoard, pointName } from "./board.js";
import { describeTurn, TurnList } from "./history.js";
import { openChallenges, practiceNote, practiceTitle, startPractice } from "./practice.js";

/** @import { Game, Note, Stage } from "#ui" */

const LEVELS = /** @type {const} */ (["beginner", "casual", "strong", "master"]);
const SIDES = /** @type {const} */ (["white", "black"]);

function startTutorial() {
  changeSetting("tutorialSeen", true);
  return startPractice({ lesson: "slide" });
}

/** @type {(stage: Stage<"flying">) => Note} */
function gameNote(stage) {
  const { ending, side, choices } = stage.view;
  const { computer } = stage.setup;
  const { outcome, computerToMove, moves } = stage.status;
  if (ending) {
    const winner =
      ending.winner &&
      (computer
        ? t(outcome === "won" ? "flying.youWin" : "flying.youLose")
        : t("flying.wins", { side: t(`flying.${ending.winner}`) }));
    const text = t(`flying.reason.${ending.reason}`, {
      side: t(ending.winner === "white" ? "flying.black" : "flying.white"),
    });
    return { title: winner ?? t("flying.draw"), text, actions: [nextButton(t("play.newGame"), () => stage.deal())] };
  }
  if (computerToMove) return { title: t("play.working"), isOptional: true };
  const title = computer ? t("flying.yourMove") : t("flying.toMove", { side: t(`flying.${side}`) });
  if (moves === 0 && !setting("tutorialSeen")) {
    return {
      title,
      text: t("flying.offer"),
      actions: [button(t("play.learn"), startTutorial, { action: "tutorial" })],
      isOptional: true,
    };
  }
  return choices.length > 0 ? { title, text: t("flying.choose") } : { ...stage.tip(t("flying.prompt")), title };
}

/** @type {Game<"flying">} */
export const game = {
  kind: "flying",
  diagrams: ["+ + + + +/+ < < < *W/+ + + + +", "+ + + + +/+ W B *W +/+ + + + +", "+ + + + +/+ B *W B +/+ + + + +"],
  canBeLost: true,

  optionControls(draft) {
    const sides = choice(
      t("flying.yourSide"),
      SIDES.map((side) => ({ value: side, label: t(`flying.${side}`) })),
      draft.side,
      (side) => Object.assign(draft, { side }),
    );
    const facing = settingToggle("faceToFace");
    /** @param {(typeof LEVELS)[number] | null} level */
    const choose = (level) => {
      draft.level = level;
      [sides.hidden, facing.hidden] = [!level, Boolean(level)];
    };
    choose(draft.level);
    const opponents = [...LEVELS, null].map((level) => ({
      value: level,
      label: t(level ? `flying.${level}` : "flying.twoPlayers"),
    }));
    return [
      choice(t("flying.opponent"), opponents, draft.level, choose),
      sides,
      facing,
      settingToggle("threatWarnings"),
    ];
  },

  createBoard(stage) {
    const { computer, goal } = stage.setup;
    const board = new FlyingBoard(stage);
    const list = new TurnList(stage, board);
    const note = () => list.note() ?? (goal ? practiceNote(stage, goal) : gameNote(stage));
    // The player across the table reads this one.
    const across = el("p", { class: "flying__across", "aria-hidden": "true" });
    if (board.facing) stage.area.append(across);
    const count = (/** @type {string} */ colour) => String(stage.view.board.split(colour).length - 1);
    const resign = button(t("flying.resign"), () => stage.play("resign"), {
      icon: "flag",
      look: "tool",
      action: "resign",
    });
    const turns = button(t("flying.turns"), () => list.open(), { icon: "list", look: "tool", action: "turns" });

    return {
      shape: board.grid.shape,
      celebrate: () => board.celebrate(),
      subtitle: goal
        ? practiceTitle(goal, stage.setup)
        : t(computer ? `flying.${computer.level}` : "flying.twoPlayers"),
      tools: [
        button(t("play.learn"), startTutorial, { icon: "learn", look: "tool", action: "learn" }),
        button(t("flying.challenges"), () => openChallenges(stage.setup), {
          icon: "star",
          look: "tool",
          action: "challenges",
        }),
        ...(goal ? [] : [turns, resign]),
      ],
      key: (event) => board.key(event),
      figures: () => [
        [t("flying.white"), count("W")],
        [t("flying.black"), count("B")],
      ],
      note,
      async hint() {
        if (stage.status.outcome || stage.status.computerToMove) return;
        const { played } = stage.status;
        const turn = await stage.ask(null);
        if (played !== stage.status.played) return;
        if (!turn) return stage.say(goal ? { text: t("flying.noWinLeft") } : null);
        board.suggest(turn);
        const names = { from: pointName(turn.from), to: pointName(turn.to) };
        stage.say({ text: t(stage.view.choices.length > 0 ? "flying.hintCapture" : "flying.hint", names) });
      },
      render(cause) {
        list.update();
        enable(resign, !stage.status.outcome && !stage.status.computerToMove && stage.view.choices.length === 0);
        board.suggest(null);
        across.textContent = note().title ?? "";
        const last = list.turns.at(-1);
        if (last && stage.view.turns.length > 0 && (cause === "play" || cause === "computer"))
          announce(describeTurn(last));
      },
    };
  },
};
