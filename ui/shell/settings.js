// Settings and remembered options. Rust stores them; this is the UI's copy.

import { call, makeQueue } from "./backend.js";

/** @import { Games, Kind, Startup, Vision } from "#rust" */

const DEFAULTS = {
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  reducedMotion: false,
  /** In percent. */
  textSize: 100,
  holdTime: 350,
  tileNumbers: false,
  language: "system",
  hideClock: false,
  sounds: false,
  haptics: true,
  screen: "home",
  /** The player has been told what help costs. */
  knowsHelp: false,
  /** The day of the last backup that was saved, in days since 1970. */
  backupDay: 0,
  wasRemindedOfBackup: false,
  /** The id of the game that was left paused. */
  pausedGame: 0,
  /** The route of the album that Simple mode shows. Empty when it is off. */
  simpleAlbum: "",
  /** Those that "Surprise me" does not draw from. */
  skippedAlbums: /** @type {string[]} */ ([]),
  music: true,
  musicVolume: 60,
  vision: /** @type {Vision} */ ("typical"),
  /** The games that the player has won once, and needs no more tips for. */
  learnt: /** @type {Partial<Record<Kind, boolean>>} */ ({}),
  /** For each game, the options from before a deal that can still be undone. */
  optionsBeforeDeal: /** @type {Partial<Record<Kind, unknown>>} */ ({}),
};

/** @type {Startup} */
let startup;

/** @param {Startup} loaded */
export function loadSettings(loaded) {
  startup = loaded;
}

export const launchNotice = () => startup.notice;
export const startedWithFiles = () => startup.hasFiles;
export const hasShareSheet = () => startup.hasShareSheet;
/** @returns {Pick<Startup, "pictureExtensions" | "mostFolderFiles" | "skippedFolders">} */
export const folderRules = () => startup;
export const appVersion = () => startup.version;

/** The app's defaults, and those that the games add. @type {Record<string, unknown>} */
const defaults = {};

/** @param {string} key */
export function storedSetting(key) {
  const stored = startup.settings[key];
  const isUsable = stored !== null && typeof stored === typeof defaults[key];
  return isUsable ? stored : defaults[key];
}

const enqueue = makeQueue();

/** @type {(key: string, value: unknown) => Promise<unknown>} */
export function storeSetting(key, value) {
  startup.settings[key] = value;
  return enqueue(() => call("set_setting", { key, value }));
}

/**
 * Declares settings by their defaults, and gives typed ways to read and change them and the app's own.
 * @template {object} Own
 * @param {Own} own
 */
export function declareSettings(own) {
  Object.assign(defaults, own);
  /** @typedef {Own & typeof DEFAULTS} Settings */
  return {
    setting: /** @type {<S extends keyof Settings & string>(key: S) => Settings[S]} */ (storedSetting),
    /** @type {<S extends keyof Settings & string>(key: S, value: Settings[S]) => Promise<unknown>} */
    changeSetting: storeSetting,
  };
}

export const { setting, changeSetting } = declareSettings(DEFAULTS);

/**
 * A copy of the options that the game was last dealt with.
 * @template {Kind} K
 * @param {K} kind
 * @returns {Games[K]["options"]}
 */
export function rememberedOptions(kind) {
  return structuredClone(Object.assign({}, startup.defaultOptions[kind], startup.settings[`options.${kind}`]));
}

/** @type {<K extends Kind>(kind: K, options: Games[K]["options"]) => Promise<unknown>} */
export const rememberOptions = (kind, options) => storeSetting(`options.${kind}`, options);

export const isSimple = () => setting("simpleAlbum") !== "";
