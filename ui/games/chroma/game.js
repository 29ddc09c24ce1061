// Chroma: a gradient whose loose tiles change places two at a time.

import { ExchangeBoard } from "../../board/exchange.js";
import { peekButton } from "../../board/picture-tools.js";
import { nextButton, solvedNote } from "../../play/result.js";
import { animate } from "../../shell/appearance.js";
import { button, toggleButton } from "../../shell/controls.js";
import { el, setVars } from "../../shell/dom.js";
import { isShowing } from "../../shell/router.js";
import { changeSetting, setting } from "../../shell/settings.js";
import { t } from "../../shell/text.js";
import { updateMusic, wantMusic } from "../../sound/music.js";
import { optionControls, swatch } from "./options.js";

/** @import { Game } from "#ui" */

/** How long a ripple takes to cross the board. */
const RIPPLE_MILLIS = 520;

/** Set when the next board is to shuffle as soon as it appears. */
let beginAtOnce = false;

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
      { columns: width, rows: height, label: t("chroma.name"), className: "chroma" },
      pieces,
      {
        tiles: () => stage.view.tiles,
        isLoose: (cell) => stage.view.loose.includes(cell),
        name: (tile) => t(anchored.has(tile) ? "chroma.anchor" : "chroma.tile", { colour: colours[tile] }),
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
    const again = async () => {
      if (stage.seat.slot !== "main") return stage.restart().then(begin);
      beginAtOnce = true;
      await stage.deal();
      // The deal may have been cancelled, and the next one is not to begin unasked.
      beginAtOnce = false;
    };
    const count = async () => {
      const hint = stage.view.begun && !stage.status.outcome && (await stage.ask(null));
      if (hint) stage.say({ text: t("chroma.misplaced", { count: hint.misplaced }) });
    };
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
      subtitle: round
        ? t("chroma.round", { number: round })
        : `${t("chroma.free")} · ${t("board.size", { width, height })}`,
      tools: [
        peekButton(grid.element),
        button(t("chroma.count"), count, { icon: "numbers", look: "tool", action: "count" }),
        music,
      ],
      key: (event) => board.key(event),
      async hint() {
        const hint = stage.view.begun && !stage.status.outcome && (await stage.ask(null));
        if (!hint) return;
        grid.point([hint.next.from, hint.next.to]);
        stage.say({ text: t("board.belongs") });
      },
      note() {
        if (!stage.view.begun)
          return {
            text: t("chroma.look"),
            actions: [button(t("chroma.begin"), begin, { look: "primary", action: "begin" })],
          };
        if (!stage.status.outcome) return { text: t("chroma.prompt") };
        const hasNext = round !== null && stage.seat.slot === "main";
        const repeat = button(t("chroma.again"), again, { look: hasNext ? "wide-only" : "primary", action: "begin" });
        return solvedNote(
          stage,
          ...(hasNext ? [nextButton(t("chroma.next"), () => stage.deal({ round: round + 1, free: null }))] : []),
          repeat,
        );
      },
      render(cause) {
        grid.element.classList.toggle("chroma--rippling", begun !== stage.view.begun);
        begun = stage.view.begun;
        grid.point([]);
        board.render();
        if (cause === "play") wantMusic(true);
        if (cause === "play" && stage.status.outcome) {
          for (const [tile, piece] of pieces.entries())
            animate(piece.children[0], { scale: [1, 0.6, 1] }, { duration: 620, delay: 200 + delays[tile] });
        }
        if (cause === "open" && beginAtOnce) begin();
        beginAtOnce = false;
      },
    };
  },
};
