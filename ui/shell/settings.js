// Settings and remembered options. Rust stores them; this is the UI's copy.

import { call, makeQueue } from "./backend.js";

/** @import { Games, Kind, Startup } from "#rust" */

const DEFAULTS = {
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  reducedMotion: false,
  /** In percent. */
  textSize: 100,
  holdTime: 350,
  /** The side of the grid that the library last cut a picture into. */
  photoSide: 4,
  tileNumbers: false,
  homeSign: false,
  language: "system",
  hideClock: false,
  sounds: false,
  haptics: true,
  screen: "home",
  music: true,
  musicVolume: 60,
  threatWarnings: false,
  faceToFace: false,
  flyingTurns: false,
  flyingWarns: false,
  tutorialSeen: false,
  /** The games that the player has won once, and needs no more tips for. */
  learnt: /** @type {Partial<Record<Kind, boolean>>} */ ({}),
  /** For each game, the options from before a deal that can still be undone. */
  optionsBeforeDeal: /** @type {Partial<Record<Kind, unknown>>} */ ({}),
  /** The size of a cell, for each size of board. */
  minesZoom: /** @type {Record<string, number>} */ ({}),
  minesFlagMode: false,
  minesFlagsForced: false,
  minesOpenOnPress: false,
  minesQuestions: false,
  /** How the player left the last few jigsaws, newest first. */
  jigsawViews: /** @type {({ seed: number } & import("../games/jigsaw/kept.js").Kept)[]} */ ([]),
  jigsawCloth: "felt",
  jigsawGhost: /** @type {"auto" | "on" | "off"} */ ("auto"),
  jigsawLid: true,
  jigsawLidPlace: { x: 0, y: 0, size: 0.15 },
  jigsawTrays: false,
  jigsawSnapSound: true,
  slideHover: false,
  slideWasd: false,
  slideReversed: false,
  slideStill: false,
  slideFringe: false,
  chromaSurround: /** @type {"theme" | "grey" | "black"} */ ("theme"),
  chromaHidesFigures: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Startup} */
let startup;

/** @param {Startup} loaded */
export function loadSettings(loaded) {
  startup = loaded;
}

export const launchNotice = () => startup.notice;
export const startedWithFiles = () => startup.hasFiles;
export const hasShareSheet = () => startup.hasShareSheet;
/** @returns {Pick<Startup, "pictureExtensions" | "mostFolderFiles">} */
export const folderRules = () => startup;
export const appVersion = () => startup.version;

/**
 * @template {keyof Settings} S
 * @param {S} key
 */
export function setting(key) {
  const stored = startup.settings[key];
  const isUsable = stored !== null && typeof stored === typeof DEFAULTS[key];
  return /** @type {Settings[S]} */ (isUsable ? stored : DEFAULTS[key]);
}

const enqueue = makeQueue();

/** @type {(key: string, value: unknown) => Promise<unknown>} */
function store(key, value) {
  startup.settings[key] = value;
  return enqueue(() => call("set_setting", { key, value }));
}

/** @type {<S extends keyof Settings>(key: S, value: Settings[S]) => Promise<unknown>} */
export const changeSetting = store;

/** How many pieces of a jigsaw suit a phone, a small window and a large one. */
function piecesForWindow() {
  if (Math.min(innerWidth, innerHeight) < 600) return 12;
  return innerWidth < 1400 ? 24 : 50;
}

/** The UI's changes to Rust's default options, which are fixed by release and cannot know the window. @param {Kind} kind */
function ownDefaults(kind) {
  if (kind === "flying") return { level: "1" };
  if (kind === "chroma") return { journey: true };
  if (kind === "jigsaw") return { pieces: piecesForWindow() };
  const isNewToSlide = kind === "slide" && !setting("learnt").slide && !startup.settings["options.slide"];
  return isNewToSlide ? { mode: { ramp: 1 } } : {};
}

/**
 * A copy of the options that the game was last dealt with.
 * @template {Kind} K
 * @param {K} kind
 * @returns {Games[K]["options"]}
 */
export function rememberedOptions(kind) {
  const defaults = Object.assign({}, startup.defaultOptions[kind], ownDefaults(kind));
  return structuredClone(Object.assign(defaults, startup.settings[`options.${kind}`]));
}

/** @type {<K extends Kind>(kind: K, options: Games[K]["options"]) => Promise<unknown>} */
export const rememberOptions = (kind, options) => store(`options.${kind}`, options);
