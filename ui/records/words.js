// How the records word a standing and a game's result.

import { categoryName } from "../games/categories.js";
import { formatTime, t } from "../shell/text.js";

/** @import { GameRecord, Kind, Standing } from "#rust" */
/** @import { About, AnyRecords, TextKey } from "#ui" */
/** @typedef {Pick<About<Kind>, "hidesClock" | "canBeLost" | "isLeisurely"> & { kind: Kind, own: AnyRecords }} GameTraits */
/** @typedef {{ game: GameTraits, standing: Standing, record: GameRecord }} Result */

/** Rust may put a game's records in a series, such as `dailies`, which is worded as `records.SERIES`. @type {(game: GameTraits, standing: Standing) => string} */
export const groupName = ({ kind }, { group }) =>
  typeof group === "string" ? t(/** @type {TextKey} */ (`records.${group}`)) : categoryName(kind, group.category);

/** @type {(game: GameTraits, record: GameRecord) => string} */
export function describeResult({ hidesClock, isLeisurely, own }, record) {
  const { outcome, moves, par, elapsedMs } = record;
  const count = par === null ? t("records.moves", { count: moves }) : t("records.movesPar", { count: moves, par });
  const parts = [
    own.outcome?.(record) ?? t(`records.${outcome}`),
    !hidesClock && formatTime(elapsedMs),
    !isLeisurely && count,
    own.remark?.(record),
  ];
  return parts.filter(Boolean).join(" · ");
}
