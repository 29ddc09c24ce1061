// What the rest of the app knows of the jigsaw.

import { declareSettings } from "../../shell/settings.js";
import { t } from "../../shell/text.js";

/** @import { About } from "#ui" */

export const { setting, changeSetting } = declareSettings({
  /** How the player left the last few jigsaws, newest first. */
  jigsawViews: /** @type {({ seed: number } & import("./kept.js").Kept)[]} */ ([]),
  jigsawCloth: "felt",
  jigsawGhost: /** @type {"auto" | "on" | "off"} */ ("auto"),
  jigsawLid: true,
  jigsawLidPlace: { x: 0, y: 0, size: 0.15 },
  jigsawTrays: false,
  jigsawSnapSound: true,
});

/** @type {About<"jigsaw">} */
export const jigsaw = {
  load: () => import("./game.js"),
  accent: { light: "#a82f5a", dark: "#f5a3bd" },
  isLeisurely: true,
  takesPictures: true,
  extraDaily: { id: "jigsaw-daily", label: "daily.jigsaw", detail: "daily.jigsawDetail", icon: "picture" },
  shelfPicture: ({ id, moves }) => `table-${id}-${moves}`,
  keys: [
    ["Enter", "keys.jigsawCarry"],
    ["T 1 2 3 0", "keys.jigsawPiece"],
    ["C E G B F + −", "keys.jigsawTable"],
  ],
  categoryName({ pieces, rotates }) {
    const count = t("jigsaw.count", { count: pieces });
    return rotates ? `${count} · ${t("jigsaw.rotates")}` : count;
  },
};
