// Chroma: a gradient whose loose tiles change places two at a time.

import { ExchangeBoard } from "../../board/exchange.js";
import { stars, wave } from "../../board/finishes.js";
import { peekButton } from "../../board/picture-tools.js";
import { nextButton, solvedNote } from "../../play/result.js";
import { button, enable, toggleButton } from "../../shell/controls.js";
import { el, setVars } from "../../shell/dom.js";
import { isShowing } from "../../shell/router.js";
import { changeSetting, setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { updateMusic, wantMusic } from "../../sound/music.js";
import { optionControls, swatch } from "./options.js";

/** @import { Game } from "#ui" */

/** How long a ripple takes to cross the board. */
const RIPPLE_MILLIS = 520;

/** Tiles are drawn out to fill the screen, by up to this much. Beyond it they would look like strips. */
const STRETCH = 1.45;

/** The parts of a colour in percent, which can be compared by ear. @param {string} colour As `#rrggbb`. */
function shares(colour) {
  const share = (/** @type {number} */ at) => Math.round(Number.parseInt(colour.slice(at, at + 2), 16) / 2.55);
  return { red: share(1), green: share(3), blue: share(5) };
}

/** @type {Game<"chroma">} */
export const game = {
  kind: "chroma",
  diagrams: [
    "#8fc9c8 #c1d79f #f3e576/#5380ce #a091a4 #eda37a/#1736d3 #7f4ca8 #e6617d",
    "#8fc9c8. #c1d79f #f3e576./#5380ce #a091a4 #eda37a/#1736d3. #7f4ca8 #e6617d.",
    "#8fc9c8. *#7f4ca8 #f3e576./#5380ce #a091a4 #eda37a/#1736d3. *#c1d79f #e6617d.",
  ],
  resets: true,
  hidesClock: true,
  optionControls,

  createBoard(stage) {
    const { width, height, colours, anchors, round } = stage.setup;
    const anchored = new Set(anchors);
    /** When the ripple reaches each tile's home. */
    const delays = colours.map(
      (_, tile) => (RIPPLE_MILLIS * ((tile % width) + Math.floor(tile / width))) / (width + height),
    );
    const pieces = colours.map((colour, tile) =>
      setVars(el("div", anchored.has(tile) ? "piece chroma__anchor" : "piece", el("div", "piece__face")), {
        colour,
        delay: `${delays[tile]}ms`,
      }),
    );
    const board = new ExchangeBoard(
      stage,
      { columns: width, rows: height, stretch: STRETCH, label: t("chroma.name"), className: "chroma" },
      pieces,
      {
        tiles: () => stage.view.tiles,
        isLoose: (cell) => stage.view.loose.includes(cell),
        name: (tile) => t(anchored.has(tile) ? "chroma.anchor" : "chroma.tile", shares(colours[tile])),
        exchange: (exchange) => stage.play({ exchange }),
        htmlDrag: true,
      },
    );
    const { grid } = board;
    grid.pieces.append(swatch(stage.setup, "board__whole"));
    // The music plays on from one round to the next, and ends with the screen.
    stage.signal.addEventListener("abort", () => isShowing("play/chroma") || wantMusic(false));

    const begin = () => {
      // Here and not after the reply, because browsers allow sound only during a gesture.
      wantMusic(true);
      return stage.play("begin");
    };
    const again = () => stage.restart().then(begin);
    const isInPlay = () => stage.view.loose.length > 0;
    const ask = async () => (isInPlay() ? stage.ask(null) : null);
    const count = async () => {
      const hint = await ask();
      if (hint) stage.say({ text: t("chroma.misplaced", { count: hint.misplaced }) });
    };
    const peek = peekButton(grid.element, ask);
    const howMany = button(t("chroma.count"), count, { icon: "numbers", look: "tool", action: "count", assists: true });
    const nextRound = () => (round !== null && stage.status.outcome ? { round: round + 1, free: null } : undefined);
    const music = toggleButton(
      t("settings.music"),
      { icon: "music", action: "music", pressed: setting("music") },
      (on) => {
        changeSetting("music", on);
        return stage.view.begun ? wantMusic(true) : updateMusic();
      },
    );
    music.classList.add("button--state");
    let begun = stage.view.begun;

    return {
      subtitle: round ? t("chroma.round", { number: round }) : t("board.size", { width, height }),
      shape: grid.shape,
      tools: [peek, howMany, music],
      key: (event) => board.key(event),
      canHint: isInPlay,
      nextOptions: nextRound,
      async hint() {
        const hint = await ask();
        if (!hint) return;
        board.point([hint.next.from, hint.next.to]);
        stage.say({ text: t("board.belongs") });
        grid.tellPointed();
      },
      note() {
        if (!stage.view.begun) {
          const { text } = stage.tip(t("chroma.look"));
          return { text, actions: [button(t("chroma.begin"), begin, { look: "primary", action: "begin" })] };
        }
        if (!stage.status.outcome) return stage.tip(t("chroma.prompt"));
        const next = nextButton(t(round === null ? "play.newGame" : "chroma.next"), () => stage.deal(nextRound()));
        return solvedNote(stage, next, button(t("chroma.again"), again, { look: "spare", action: "begin" }));
      },
      celebrate() {
        const faces = pieces.map((piece, tile) => /** @type {[Element, number]} */ ([piece.children[0], delays[tile]]));
        wave(faces, { scale: [1, 0.6, 1] }, { duration: 620, crossing: RIPPLE_MILLIS });
        stars(grid.element);
      },
      render(cause) {
        grid.element.classList.toggle("chroma--rippling", begun !== stage.view.begun);
        begun = stage.view.begun;
        grid.point([]);
        board.render();
        for (const tool of [peek, howMany]) enable(tool, isInPlay());
        if (cause === "play") wantMusic(true);
      },
    };
  },
};
