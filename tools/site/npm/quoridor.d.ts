/** Importing this module defines `<quoridor-game>`. It exports only types. */

export type QuoridorNotation = 'modern' | 'barricade' | 'glendenning' | 'upper' | 'qtp' | 'qf';

export interface QuoridorResult {
  /** Counts from 1; null in a draw. */
  winner: number | null;
  /** Null when a loaded record states a result but no reason. */
  reason: 'goal' | 'resign' | 'time' | 'repetition' | null;
}

export interface QuoridorLine {
  moves: string[];
  /** The chance of the player to move to win, from 0 to 1; null where the engine cannot say. */
  chance: number | null;
  /** Moves to a proven win, negative to a proven loss, 0 in a proven draw; null when nothing is proven. */
  plies: number | null;
}

/** What the methods throw. The message is in the page's language. */
export interface QuoridorError extends Error {
  /** Stable, such as `blocked`, `overlap`, `seals-path`, `unreadable` or `not-ready`. */
  code: string;
}

/** Each attribute as a property. An absent one reads as `''`, and a change takes effect at once. */
export interface QuoridorAttributes {
  /** Two to four of `human`, `ai` and `ai:1` to `ai:8`, in turn order, separated by commas. */
  seats: string;
  boardSize: string;
  /** One number, or one for each seat. */
  fences: string;
  startPosition: string;
  startRecord: string;
  /** Minutes and increment in seconds, as `5+3`. */
  clock: string;
  /** `play`, `replay` or `analysis`. */
  mode: string;
  /** `auto`, `light`, `dark` or `junior`. */
  theme: string;
  /** The number of the player shown at the bottom. */
  orientation: string;
  /** A key under which the game is saved. Without it nothing is stored. */
  persist: string;
}

export interface QuoridorMembers {
  /** Rejects if loading fails. Until it resolves, the methods throw `not-ready`. */
  readonly ready: Promise<void>;
  /** The position shown. */
  readonly position: string;
  /** The whole game. */
  readonly record: string;
  readonly history: string[];
  readonly legalMoves: string[];
  /** Null while the game is in play. */
  readonly result: QuoridorResult | null;
  /** Plays the move, or throws and changes nothing. */
  play(move: string): void;
  /** Takes back moves until a human is to play. */
  undo(): void;
  /** Loads any record or position, or throws and changes nothing. */
  load(text: string, options?: { notation?: QuoridorNotation }): void;
  newGame(): void;
  /** Resigns for the human to move. */
  resign(): void;
  /** Shows the game after so many moves. */
  goTo(ply: number): void;
  /** The best lines for the position shown, best first. `movetime` is in milliseconds. */
  analyse(options?: { movetime?: number; lines?: number; signal?: AbortSignal }): Promise<QuoridorLine[]>;
  /** A square's centre or a fence's middle, in viewport pixels; null if it is not on the board, or that is hidden. */
  pointOf(move: string): { x: number; y: number } | null;
}

export interface QuoridorGameElement extends HTMLElement, QuoridorAttributes, QuoridorMembers {}

declare global {
  interface HTMLElementTagNameMap {
    'quoridor-game': QuoridorGameElement;
  }

  /** The events bubble and cross shadow roots, so any ancestor can listen. */
  interface GlobalEventHandlersEventMap {
    'quoridor-move': CustomEvent<{ move: string; player: number; position: string }>;
    'quoridor-change': CustomEvent<{ position: string }>;
    'quoridor-gameover': CustomEvent<QuoridorResult>;
    'quoridor-error': CustomEvent<{ code: string; message: string }>;
  }
}
