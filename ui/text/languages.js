// The languages. Each has a catalogue beside this file, named after its key.

/** The tag is for `Intl` and the page. A language is named in its own words. */
export const LANGUAGES = {
  en: { tag: "en", name: "English" },
  de: { tag: "de", name: "Deutsch" },
  es: { tag: "es", name: "Español" },
  fr: { tag: "fr", name: "Français" },
  pt: { tag: "pt", name: "Português" },
  ru: { tag: "ru", name: "Русский" },
  zh: { tag: "zh-Hans", name: "简体中文" },
  "zh-Hant": { tag: "zh-Hant", name: "繁體中文" },
  ja: { tag: "ja", name: "日本語" },
  ko: { tag: "ko", name: "한국어" },
};

/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {(name: string) => name is Language} */
const isLanguage = (name) => Object.hasOwn(LANGUAGES, name);

/**
 * The first of these that there is a catalogue for, or else English.
 * @param {readonly string[]} wanted Tags as systems give them, such as `pt-BR`, `zh_TW` or `C`.
 * @returns {Language}
 */
export function firstKnown(wanted) {
  const nameOf = (/** @type {string} */ tag) => {
    const isTraditional = /^zh[-_](Hant|TW|HK|MO)/i.test(tag);
    return isTraditional ? "zh-Hant" : tag.split(/[-_.]/)[0].toLowerCase();
  };
  return wanted.map(nameOf).find(isLanguage) ?? "en";
}
