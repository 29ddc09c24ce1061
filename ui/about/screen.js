// The version and the credits.

import { call } from "../shell/backend.js";
import { el } from "../shell/dom.js";
import { pictureName } from "../shell/names.js";
import { page, section, topBar } from "../shell/page.js";
import { appVersion } from "../shell/settings.js";
import { t } from "../shell/text.js";

/** @import { Screen } from "#ui" */

/** @type {Screen} */
export async function aboutScreen(root) {
  const pictures = await call("list_pictures", { scope: { newest: 0 } });
  const credits = pictures.flatMap((entry) => {
    if (!entry.credit) return [];
    const credit = el("span", "row__detail", t("library.credit", entry.credit));
    return el("li", "row", el("span", "row__words", pictureName(entry), credit));
  });
  page(
    root,
    topBar(t("about.title"), { nested: true }),
    section(
      t("about.version", { version: appVersion() }),
      el("p", {}, t("about.promise")),
      el("p", {}, t("about.licence")),
    ),
    section(t("about.privacy"), el("p", {}, t("about.privacyPolicy"))),
    section(t("flying.name"), el("p", {}, t("about.flying"))),
    section(t("about.pictures"), el("ul", "columns", ...credits)),
    section(t("about.type"), el("p", {}, t("about.fonts"))),
  );
}
