// The sheet that makes a jigsaw of a photo for somebody else, without dealing it here.

import { GAMES } from "../games/list.js";
import { previewWithChoices } from "../play/start-sheet.js";
import { el, loadStyles } from "../shell/dom.js";
import { rememberedOptions } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { Envelope } from "./send.js";

/** @import { LibraryEntry, Sent } from "#rust" */
/** @import { Plan } from "#ui" */

const GAME = "jigsaw";

/** @param {LibraryEntry} entry */
export async function openPresent({ artwork }) {
  const [{ game }] = await Promise.all([GAMES[GAME].load(), loadStyles("play/start-sheet.css")]);
  /** @type {Plan<"jigsaw">} */
  const plan = { picture: artwork.picture, options: { ...rememberedOptions(GAME), rotates: false } };
  const { controls, preview } = await game.startChoices(plan);
  // The first chooses the picture, and that is settled.
  const [, ...cutControls] = controls;
  const envelope = new Envelope();
  const body = previewWithChoices(preview, [
    el("div", "send__names", envelope.field("to"), envelope.field("from")),
    envelope.field("message"),
    ...cutControls,
    envelope.choice("hidesPicture", true),
    el("p", "quiet", t("send.aboutPicture")),
  ]);
  body.dataset.accent = GAME;
  /** @returns {Sent} */
  const sent = () => ({
    present: { game: GAME, order: { options: plan.options, request: plan.request } },
  });
  await envelope.open(t("present.make"), [body], sent);
}
