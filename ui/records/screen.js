// Results for each game and size: `records` or `records/KIND`.

import { GAMES, KINDS } from "../games/list.js";
import { call, makeQueue } from "../shell/backend.js";
import { choice } from "../shell/controls.js";
import { el, fill, loadStyles } from "../shell/dom.js";
import { page, topBar } from "../shell/page.js";
import { renameRoute } from "../shell/router.js";
import { t } from "../shell/text.js";
import { standingCard } from "./card.js";

/** @import { Kind } from "#rust" */
/** @import { Screen } from "#ui" */

/** @type {Screen} */
export async function recordsScreen(root, [name], signal) {
  await loadStyles("records/records.css");
  if (signal.aborted) return;
  const [cards, enqueue] = [el("div", "standings"), makeQueue()];
  /** @param {Kind} kind */
  const show = async (kind) => {
    renameRoute(`records/${kind}`);
    const [standings, { game }] = await enqueue(() => Promise.all([call("standings", { game: kind }), GAMES[kind]()]));
    root.dataset.accent = kind;
    fill(
      cards,
      ...standings.map((standing) => standingCard(game, standing)),
      standings.length === 0 && el("p", "standings__none", t("records.none")),
    );
  };
  const first = KINDS.find((kind) => kind === name) ?? KINDS[0];
  page(
    root,
    topBar(t("records.title")),
    choice(
      t("records.game"),
      KINDS.map((value) => ({ value, label: t(`${value}.name`) })),
      first,
      show,
    ),
    cards,
  );
  await show(first);
}
