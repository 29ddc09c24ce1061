// The options that Slide and Swap share.

import { choice, stepper } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @import { SwapOptions } from "#rust" */

const SQUARES = [3, 4, 5, 6];

/** @param {SwapOptions} draft */
export function sizeControls(draft) {
  const custom = el("div", "section");
  /** @param {number} side Zero for a size of the player's own. */
  const choose = (side) => {
    if (side) Object.assign(draft, { width: side, height: side });
    const number = (/** @type {"width" | "height"} */ key) =>
      stepper(t(`option.${key}`), { min: 2, max: 10, value: draft[key] }, (value) =>
        Object.assign(draft, { [key]: value }),
      );
    custom.hidden = side > 0;
    fill(custom, number("width"), number("height"));
  };
  const chosen = draft.width === draft.height && SQUARES.includes(draft.width) ? draft.width : 0;
  choose(chosen);
  const squares = SQUARES.map((side) => ({ value: side, label: `${side}×${side}` }));
  return [choice(t("option.size"), [...squares, { value: 0, label: t("option.custom") }], chosen, choose), custom];
}

/**
 * @param {SwapOptions} draft
 * @param {{ artwork: { picture: string } | null } | undefined} current The game on the board.
 */
export function pictureControl(draft, current) {
  const same = current?.artwork && { chosen: current.artwork.picture };
  const names = /** @type {("same" | "random" | "numbers")[]} */ (
    same ? ["same", "random", "numbers"] : ["random", "numbers"]
  );
  const choose = (/** @type {(typeof names)[number]} */ name) =>
    Object.assign(draft, { picture: name === "same" ? same : name });
  const chosen = typeof draft.picture === "string" ? draft.picture : names[0];
  choose(chosen);
  return choice(
    t("option.picture"),
    names.map((name) => ({ value: name, label: t(`picture.${name}`) })),
    chosen,
    choose,
  );
}
