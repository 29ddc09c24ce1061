// Contracts inside the UI.

import type * as Rust from "#rust";
import type english from "../ui/text/en.json";

type WithoutPluralForm<Key> = Key extends `${infer Name}_${"one" | "other"}` ? Name : Key;
export type TextKey = WithoutPluralForm<keyof typeof english>;

export type Role<K extends Rust.Kind, R extends keyof Rust.Games[K]> = Rust.Games[K][R];

/** Fills `root`. `signal` aborts when the screen is left. */
export type Screen = (root: HTMLElement, path: string[], signal: AbortSignal) => Promise<void>;

/** What the frame says. An empty one takes no room. */
export interface Note {
  title?: string;
  text?: string;
  /** A friend's own words. */
  quote?: string;
  actions?: HTMLElement[];
  /** It is left unshown, though still read out, where it would cover anything. */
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
  /** The player can make it larger than fits. */
  zooms?: boolean;
}

/** Why a board is being drawn. */
export type Cause = "open" | "play" | "computer" | "undo" | "redo" | "restart" | "seek" | "view";

/** What the frame gives a board. It lasts for one deal. */
export interface Stage<K extends Rust.Kind> {
  readonly area: HTMLElement;
  readonly seat: Rust.Seat;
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
  /** Asks for help, which may make the game an assisted one. Resolves to null if the board moved on first. */
  ask(ask: Role<K, "ask">): Promise<Role<K, "hint"> | null>;
  /** Like `ask`, for a question that is no help. */
  lookUp(ask: Role<K, "ask">): Promise<Role<K, "hint"> | null>;
  /** The board is behind a sheet, paused or in the background. Whatever plays by itself must then stand still. */
  readonly isCovered: boolean;
  /** Resolves once it is not. */
  uncovered(): Promise<void>;
  /** A beginner's sentence, or nothing for a player who has no more need of it. */
  tip(text: string): Note;
  /** Names the cells in view, or with null the whole board, and has them drawn. */
  look(window: Rust.CellWindow | null): void;
  /** Shown until the next move. Null brings back the board's own note. */
  say(note: Note | null): void;
  /** Deals again, with these changes to the remembered options. With `once`, they are not remembered. */
  deal(changes?: Partial<Role<K, "options">>, how?: { once?: boolean }): Promise<void>;
  /** These queue a step, and resolve like `play`. */
  redo(): Promise<Rust.AppError | null>;
  restart(): Promise<Rust.AppError | null>;
  /** In a replay, goes to the position with so many moves on the board. */
  seek(played: number): Promise<Rust.AppError | null>;
}

export interface Board {
  shape: BoardShape;
  /** Draws `stage.view`. */
  render(cause: Cause): void;
  /** The standing note: what to do now, or how the game ended. */
  note(): Note;
  /** A few words under the game's name, such as the size. */
  subtitle: string;
  /** Plays the game's own finish, when it has just been won. */
  celebrate(): void;
  /** What New changes in the remembered options. */
  nextOptions?(): object | undefined;
  /** False while a hint would have nothing to say. */
  canHint?(): boolean;
  /** The game's own buttons. One with `data-pinned` stays in view where there is room for only one. */
  tools?: HTMLElement[];
  /** What a replay shows in place of those tools, and what it says of the position in view. */
  review?: { tools: HTMLElement[]; text(): string | undefined; actions?(): HTMLElement[] };
  /** The game's own figures for the status row, as label and value. */
  figures?(): [string, string][];
  hint: (() => Promise<void>) | undefined;
  /** A key that was pressed outside any control. Returns whether it was used. */
  key(event: KeyboardEvent): boolean;
}

export interface Game<K extends Rust.Kind> {
  kind: K;
  createBoard(stage: Stage<K>): Board | Promise<Board>;
  /** Controls that edit `draft`, the options of the next deal. */
  optionControls(
    draft: Role<K, "options">,
    current: Role<K, "setup"> | undefined,
  ): HTMLElement[] | Promise<HTMLElement[]>;
  /** One for each step of how to play: the path of an SVG file, or a plan as in shell/help.js. */
  diagrams: [string, string, string];
  /** What a newcomer's very first deal changes in the options. */
  firstOptions?: Partial<Role<K, "options">>;
  /** Its own controls for the sheet that shares a game. */
  shareControls?(seat: Rust.Seat): HTMLElement[] | Promise<HTMLElement[]>;
  /** Gives a way to show all the figures of a record, if it has more than its line says. */
  recordDetails?(record: Rust.GameRecord): (() => unknown) | undefined;
  hidesClock?: boolean;
  /** The records show a win rate. */
  canBeLost?: boolean;
  /** Restart is called Reset. */
  resets?: boolean;
}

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
