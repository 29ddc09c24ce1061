// Contracts inside the UI.

import type * as Rust from "#rust";

export type Role<K extends Rust.Kind, R extends keyof Rust.Games[K]> = Rust.Games[K][R];

/** Fills `root`. `signal` aborts when the screen is left. */
export type Screen = (root: HTMLElement, path: string[], signal: AbortSignal) => Promise<void>;

/** What the panel beside the board says. */
export interface Note {
  title?: string;
  text?: string;
  actions?: HTMLElement[];
}

/** Why a board is being drawn. */
export type Cause = "open" | "play" | "computer" | "undo" | "redo" | "restart" | "view";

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
  /** The game was dealt just now, so its shuffle may be shown. */
  readonly fresh: boolean;
  /** Aborts when the board is replaced or left. */
  readonly signal: AbortSignal;
  /** Queues a move. Resolves to the error if Rust refused it. */
  play(move: Role<K, "move">): Promise<Rust.AppError | null>;
  /** Resolves once the queued moves have been answered. */
  settled(): Promise<unknown>;
  /** Resolves to null if the board moved on first. */
  ask(ask: Role<K, "ask">): Promise<Role<K, "hint"> | null>;
  /** Names the cells in view, and has them drawn. */
  look(window: Rust.CellWindow): void;
  /** Shown until the next move. Null brings back the board's own note. */
  say(note: Note | null): void;
  /** Deals again, with these changes to the remembered options. */
  deal(changes?: Partial<Role<K, "options">>): Promise<void>;
  /** These queue a step, and resolve like `play`. */
  redo(): Promise<Rust.AppError | null>;
  restart(): Promise<Rust.AppError | null>;
}

export interface Board {
  /** Draws `stage.view`. */
  render(cause: Cause): void;
  /** The standing note: what to do now, or how the game ended. */
  note(): Note;
  /** A few words under the game's name, such as the size. */
  subtitle: string;
  /** The game's own buttons. */
  tools?: HTMLElement[];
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
  /** One for each step of how to play; see shell/help.js. */
  diagrams: [string, string, string];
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
