// The options that the picture games share.

import { call } from "../shell/backend.js";
import { choice, stepper } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { t } from "../shell/text.js";

/** @import { PictureChoice } from "#rust" */

const SQUARES = [3, 4, 5, 6];

/** @param {{ width: number, height: number }} draft */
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
 * @param {{ picture: PictureChoice }} draft
 * @param {{ artwork: { picture: string } | null } | undefined} current The game on the board.
 */
export async function pictureControl(draft, current, { offersNumbers = true } = {}) {
  const picture = current?.artwork?.picture;
  const library = await call("list_pictures", {});
  const isStillThere = library.some(({ artwork }) => artwork.picture === picture);
  /** @type {PictureChoice[]} */
  const names = picture ? ["same", "random"] : ["random"];
  if (offersNumbers) names.push("numbers");
  if (draft.picture === "same" && !isStillThere) draft.picture = "random";
  const choices = names.map((name) => ({
    value: name,
    label: t(`picture.${name}`),
    disabled: name === "same" && !isStillThere,
  }));
  return choice(t("option.picture"), choices, draft.picture, (picture) => Object.assign(draft, { picture }));
}
