// The records: `records` is the overview, and `records/KIND` one game's results for each size.

import { GAMES, KINDS } from "../games/list.js";
import { gameTabs } from "../games/tabs.js";
import { call, makeQueue } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, fill, loadStyles, setAttributes } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { page, topBar } from "../shell/page.js";
import { navigate, renameRoute } from "../shell/router.js";
import { t } from "../shell/text.js";
import { standingCard } from "./card.js";
import { overview } from "./overview.js";

/** @import { Kind } from "#rust" */
/** @import { AnyRecords, Screen } from "#ui" */
/** @import { GameStandings } from "./overview.js" */
/** @import { Tab } from "../games/tabs.js" */

/** Gives nothing for a game without records, whose code then need not load. @type {(kind: Kind) => Promise<GameStandings[]>} */
async function loadStandings(kind) {
  const standings = await call("standings", { game: kind });
  if (standings.length === 0) return [];
  const about = GAMES[kind];
  const own = /** @type {AnyRecords} */ ((await about.records?.())?.records ?? {});
  return [{ game: { ...about, kind, own }, standings }];
}

/** @type {(tab: Tab, openTab: (kind: Kind) => unknown) => Promise<HTMLElement[]>} */
async function tabContent(tab, openTab) {
  const kinds = tab === "all" ? KINDS : [tab];
  const played = (await Promise.all(kinds.map(loadStandings))).flat();
  if (played.length === 0) return [el("p", "standings__none", icon("records"), t("records.none"))];
  if (tab === "all") return [overview(played, openTab)];
  const [{ game, standings }] = played;
  return standings.map((standing) => standingCard(game, standing));
}

/** @type {Screen} */
export async function recordsScreen(root, [name], signal) {
  await loadStyles("records/records.css");
  if (signal.aborted) return;
  const first = KINDS.find((kind) => kind === name) ?? "all";
  const tabs = gameTabs(t("records.overview"), KINDS, first, show);
  const content = el("div", "standings");
  const enqueue = makeQueue();

  /** @param {Tab} tab */
  async function show(tab) {
    if (signal.aborted) return;
    renameRoute(tab === "all" ? "records" : `records/${tab}`);
    const parts = await enqueue(() => tabContent(tab, openTab));
    setAttributes(root, { "data-accent": tab !== "all" && tab });
    fill(content, ...parts);
  }

  /** The tab takes the focus, because the button that asked for it is about to go. @param {Kind} kind */
  function openTab(kind) {
    const input = /** @type {HTMLElement} */ (tabs.querySelector(`[value="${kind}"]`));
    input.focus();
    input.click();
  }

  const wall = button(t("finished.title"), () => navigate("finished"), {
    icon: "picture",
    look: "icon",
    action: "finished",
  });
  root.classList.add("records");
  page(root, topBar(t("records.title"), { actions: [wall] }), tabs, content);
  await show(first);
}
