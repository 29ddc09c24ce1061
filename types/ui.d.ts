// Contracts inside the UI.

import type * as Rust from "#rust";
import type { Action } from "../ui/shell/controls.js";
import type { IconName } from "../ui/shell/icons.js";
import type english from "../ui/text/en.json";

type WithoutPluralForm<Key> = Key extends `${infer Name}_${"one" | "other"}` ? Name : Key;
export type TextKey = WithoutPluralForm<keyof typeof english>;

export type Role<K extends Rust.Kind, R extends keyof Rust.Games[K]> = Rust.Games[K][R];

/** Each `Name` for which the catalogue has a key `${Before}${Name}${After}`. */
type Named<Before extends string, After extends string, Key = TextKey> = Key extends `${Before}${infer Name}${After}`
  ? Name
  : never;
/** A setting that is on or off. */
export type Switch = Named<"settings.", "Detail">;
/** A game with a daily. */
export type DailyKind = Rust.Kind & Named<"", ".daily">;
/** A game that is played on a picture. */
export type PictureKind = { [K in Rust.Kind]: Role<K, "setup"> extends { artwork: unknown } ? K : never }[Rust.Kind];

/** Keys, with spaces between them, and what they do. */
export type KeyLine = [string, TextKey];

/** Fills `root`. `signal` aborts when the screen is left. */
export type Screen = (root: HTMLElement, path: string[], signal: AbortSignal) => Promise<void>;

export type { Action };

/** A part of a note that is no button. It is built again only when its `id` changes. */
export interface Widget {
  id: string;
  build(): HTMLElement;
}

/** What to deal. With no fields, it is the next game by the remembered options. */
export interface Deal<K extends Rust.Kind> {
  /** To the options. They are remembered if the game is for the main seat. */
  changes?: Partial<Role<K, "options">>;
  /** The changes are for this deal alone. */
  once?: boolean;
  /** Never remembered. */
  request?: Role<K, "request">;
}

/** Asks by name, with an argument if that name takes one. Resolves to null if the board moved on first. */
type Asking<Questions> = <Name extends keyof Questions>(
  name: Name,
  ...argument: Questions[Name] extends [infer Argument, unknown] ? ([Argument] extends [null] ? [] : [Argument]) : never
) => Promise<Questions[Name] extends [unknown, infer Answer] ? Answer | null : never>;

/** What the frame says. An empty one takes no room. */
export interface Note {
  title?: string;
  text?: string;
  /** A friend's own words. */
  quote?: string;
  /** A line that the frame adds. */
  aside?: string;
  actions?: (Action | Widget)[];
  /** It is left out in focus mode, and gives way to an aside. */
  isOptional?: boolean;
}

/** What the frame needs to know of a board, to make it as large as it can be. */
export interface BoardShape {
  /** In units of the height of a cell. */
  width: number;
  height: number;
  /** CSS pixels on every side, whatever the size. */
  rim: number;
  /** CSS pixels above it, for something of the game's own. */
  headroom?: number;
  /** How far its cells may be drawn out, either way, to fill the room. */
  stretch?: number;
  /** With smaller cells than this, in CSS pixels, the board scrolls instead. */
  leastCell?: number;
}

export type GameRef = Rust.Commands["par"][0]["game"];

/** Why a board is being drawn. */
export type Cause = "open" | "play" | "computer" | "undo" | "redo" | "restart" | "seek" | "view";

/** What the frame gives a board. It lasts for one deal. */
export interface Stage<K extends Rust.Kind> {
  readonly area: HTMLElement;
  readonly seat: Rust.Seat;
  /** Names this game in a command. */
  readonly game: GameRef;
  readonly setup: Role<K, "setup">;
  readonly view: Role<K, "view">;
  readonly status: Rust.Status;
  /** Null until Rust has found it. */
  readonly par: Rust.Par | null;
  /** How long the player took before the next move to redo. Null if it was stored without its time. */
  readonly redoWaitMs: number | null;
  /** The sender wants the picture to be a surprise. */
  readonly hidesPicture: boolean;
  /** The game was dealt just now, so its shuffle may be shown. */
  readonly fresh: boolean;
  /** Aborts when the board is replaced or left. */
  readonly signal: AbortSignal;
  /** Queues a move. Resolves to the error if Rust refused it. */
  play(move: Role<K, "move">): Promise<Rust.AppError | null>;
  /** Resolves once the queued moves have been answered. */
  settled(): Promise<unknown>;
  /** Asks for help, which may make the game an assisted one. */
  help: Asking<Role<K, "help">>;
  /** Asks a question that is no help. */
  query: Asking<Role<K, "queries">>;
  /** The board is behind a sheet, paused or in the background. Whatever plays by itself must then stand still. */
  readonly isCovered: boolean;
  /** Resolves once it is not. */
  uncovered(): Promise<void>;
  /** Ends a pause. */
  resume(): void;
  /** A beginner's sentence, or nothing for a player who has no more need of it. */
  tip(text: string): Note;
  /** Names the cells in view, or with null the whole board, and has them drawn. */
  look(window: Rust.CellWindow | null): void;
  /** Shown until the next move. Null brings back the board's own note. */
  say(note: Note | null): void;
  deal(deal?: Deal<K>): Promise<void>;
  /** These queue a step, and resolve like `play`. */
  redo(): Promise<Rust.AppError | null>;
  restart(): Promise<Rust.AppError | null>;
  /** In a replay, goes to the position with so many moves on the board. */
  seek(played: number): Promise<Rust.AppError | null>;
}

export interface Board<K extends Rust.Kind = Rust.Kind> {
  shape: BoardShape;
  /** Draws `stage.view`. */
  render(cause: Cause): void;
  /** The standing note: what to do now, or how the game ended. */
  note(): Note;
  /** A few words under the game's name, such as the size. */
  subtitle: string;
  /** Plays the game's own finish, when it has just been won. */
  celebrate(): void;
  /** What New deals. */
  nextDeal?(): Deal<K>;
  /** False while a hint would have nothing to say. */
  canHint?(): boolean;
  /** At most two buttons of the game's own, beside Undo and Hint. */
  tools?: HTMLElement[];
  /** Its other buttons, which are under More. */
  moreTools?: HTMLElement[];
  /** What a replay shows in place of those tools, and what it says of the position in view. */
  review?: { tools: HTMLElement[]; text(): string | undefined; actions?(): (Action | Widget)[] };
  /** One or two figures in place of the moves, as label and value. Two leave no room for the clock. */
  figures?(): [string, string][];
  hint: (() => Promise<void>) | undefined;
  /** A key that was pressed outside any control. Returns whether it was used. */
  key(event: KeyboardEvent): boolean;
}

/** What the start sheet is about to deal. */
export interface Plan<K extends Rust.Kind> {
  options: Role<K, "options">;
  request?: Role<K, "request">;
  /** The game on the board, if the sheet was opened over one. */
  current?: Role<K, "setup">;
  /** The id of a picture that the player has come with. */
  picture?: string;
}

export interface StartChoices {
  controls: HTMLElement[];
  preview(): Element | null | Promise<Element | null>;
}

export interface Game<K extends Rust.Kind> {
  kind: K;
  createBoard(stage: Stage<K>): Board<K> | Promise<Board<K>>;
  /** For the start sheet: controls that edit the plan, and a drawing of the board that it comes to. */
  startChoices(plan: Plan<K>): StartChoices | Promise<StartChoices>;
  /** Controls that take effect at once, for the sheet under More. */
  preferences?(): HTMLElement[] | Promise<HTMLElement[]>;
  /** One for each step of how to play: the path of an SVG file, or a plan as in shell/help.js. */
  diagrams: [string, string, string];
  /** What a newcomer's very first deal asks for. */
  firstRequest?: Role<K, "request">;
  /** Its own controls for the sheet that shares a game. */
  shareControls?(game: GameRef): HTMLElement[] | Promise<HTMLElement[]>;
  /** Restart is called Reset. */
  resets?: boolean;
}

/** What the rest of the app knows of a game. It is loaded at launch, so whatever is heavy is behind a function. */
export interface About<K extends Rust.Kind> {
  load(): Promise<{ game: Game<K> }>;
  /** For the light theme and the dark one. */
  accent: { light: string; dark: string };
  categoryName(category: Role<K, "category">): string;
  hasDaily?: boolean;
  /** The row of a day's second puzzle. */
  extraDaily?: { id: string; label: TextKey; detail: TextKey; icon: IconName };
  /** The key of a picture of a begun game as it was left. */
  shelfPicture?: (entry: { id: number; moves: number }) => string;
  hidesClock?: boolean;
  /** The records show a win rate. */
  canBeLost?: boolean;
  /** Nobody counts its moves, or times it to a hundredth. */
  isLeisurely?: boolean;
  /** Its lines in the list of keys. */
  keys?: KeyLine[];
  /** The library offers it. */
  takesPictures?: boolean;
  records?(): Promise<{ records: Records<K> }>;
}

export interface Figure {
  label: string;
  value: string;
  detail?: string;
}

export type StandingOf<K extends Rust.Kind> = Omit<Rust.Standing, "summary" | "group"> & {
  summary: Role<K, "summary">;
  group: string | { category: Role<K, "category"> };
};
export type RecordOf<K extends Rust.Kind> = Rust.GameRecord & { figures: Role<K, "figures"> | null };

/** What a game adds to the Records screen. */
export interface Records<K extends Rust.Kind, Standing = StandingOf<K>, GameRecord = RecordOf<K>> {
  /** More figures for a standing. */
  figures?(standing: Standing): Figure[];
  /** For a standing of games between people, the wins of each side. It then has no win rate and no trends. */
  sides?(standing: Standing): Figure[] | undefined;
  /** Words in place of Won or Lost. */
  outcome?(record: GameRecord): string | undefined;
  /** Words for the end of a record's line. */
  remark?(record: GameRecord): string | undefined;
  /** Gives a way to show all the figures of a record, if it has more than its line says. */
  details?(record: GameRecord): (() => unknown) | undefined;
  /** A measure of a win to chart, of which more is better. */
  trend?: { caption: TextKey; of(win: GameRecord): number | undefined };
  /** A quick win is no better than a slow one, so times have no trend. */
  ignoresTime?: boolean;
}

/** The same, as the screen sees it, which knows no game. */
export type AnyRecords = Records<Rust.Kind, Rust.Standing, Rust.GameRecord>;

declare global {
  interface Window {
    __TAURI__: {
      core: {
        invoke(command: string, args: object): Promise<unknown>;
        convertFileSrc(key: string, scheme: string): string;
      };
    };
  }
}
