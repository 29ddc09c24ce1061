// The setting of colour vision, which is kept as soon as it is chosen, and the test that suggests one.

import { call } from "../../shell/backend.js";
import { button, choice, setPressed, toggle } from "../../shell/controls.js";
import { el, fill, setVars } from "../../shell/dom.js";
import { changeSetting, setting } from "../../shell/settings.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { toast } from "../../shell/toast.js";
import { swatch } from "./swatch.js";

/** @import { Vision } from "#rust" */
/** @typedef {"typical" | "protan" | "deutan" | "tritan"} MainVision */

/** @type {Record<MainVision, Vision>} */
const MILD = { typical: "typical", protan: "mildProtan", deutan: "mildDeutan", tritan: "mildTritan" };

/** @param {Vision} vision */
function partsOf(vision) {
  const mild = Object.entries(MILD).find(([, mild]) => mild === vision)?.[0];
  const kind = /** @type {MainVision} */ (mild ?? vision);
  return { kind, isMild: kind !== vision };
}

/** @param {Vision} vision */
function visionName(vision) {
  const { kind, isMild } = partsOf(vision);
  return isMild ? `${t(`vision.${kind}`)} · ${t("vision.mild")}` : t(`vision.${kind}`);
}

/** Tiles between two fixed ends, exchanged by two presses. @type {(colours: string[], row: number) => HTMLElement} */
function sortingRow(colours, row) {
  /** @type {number | null} */
  let picked = null;
  const draw = () => {
    for (const [place, tile] of tiles.entries()) {
      setVars(tile, { colour: colours[place] });
      setPressed(tile, place === picked);
    }
  };
  /** @param {number} place */
  const press = (place) => {
    if (picked !== null) [colours[place], colours[picked]] = [colours[picked], colours[place]];
    picked = picked === null ? place : null;
    draw();
  };
  const tiles = colours.map((_, place) => {
    const name = t("board.place", { row: row + 1, column: place + 1 });
    const disabled = place === 0 || place === colours.length - 1;
    const tile = el("button", {
      type: "button",
      class: "sorting__tile",
      "aria-label": name,
      "data-repeats": true,
      disabled,
    });
    tile.addEventListener("click", () => press(place));
    return tile;
  });
  draw();
  return el("div", "sorting__row", ...tiles);
}

/** @param {(vision: Vision) => unknown} adopt */
async function openSortingTest(adopt) {
  const rows = await call("sorting_test", {});
  const verdict = el("div", { class: "section", role: "status" });
  const judge = async () => {
    const vision = await call("suggest_vision", { rows });
    if (!vision) return fill(verdict, el("p", {}, t("vision.unclear")));
    adopt(vision);
    await sheet.close();
    toast(t("vision.chosen", { name: visionName(vision) }));
  };
  const sorting = el("div", "sorting", ...rows.map(sortingRow));
  sorting.addEventListener("click", () => fill(verdict));
  const sheet = openSheet(
    t("vision.test"),
    [el("p", {}, t("vision.task")), sorting, verdict],
    [button(t("vision.check"), judge, { look: "primary", action: "judge-vision" })],
  );
}

export async function visionControl() {
  const samples = await call("vision_samples", {});
  const element = el("div", "section");
  function draw() {
    const chosen = partsOf(setting("vision"));
    /** @param {Partial<typeof chosen>} changes */
    const change = (changes) => {
      const { kind, isMild } = Object.assign(chosen, changes);
      mild.hidden = kind === "typical";
      changeSetting("vision", isMild ? MILD[kind] : kind);
    };
    const choices = samples.map(([vision, deal]) => {
      const value = partsOf(vision).kind;
      const sample = swatch(deal, "swatch--sample");
      return { value, label: t(`vision.${value}`), detail: t(`vision.${value}Detail`), sample };
    });
    const kinds = choice(t("vision.title"), choices, chosen.kind, (kind) => change({ kind }));
    kinds.classList.add("field--samples");
    const mild = toggle(t("vision.mild"), t("vision.mildDetail"), chosen.isMild, (isMild) => change({ isMild }));
    mild.hidden = chosen.kind === "typical";
    fill(element, kinds, mild, test);
  }
  /** @param {Vision} vision */
  const adopt = (vision) => {
    changeSetting("vision", vision);
    draw();
  };
  const test = button(t("vision.advice"), () => openSortingTest(adopt), { action: "test-vision" });
  draw();
  return element;
}
