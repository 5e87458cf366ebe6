/** The rules, the records and the engine, with no DOM. Players count from 1. */

export type QuoridorNotation = 'modern' | 'barricade' | 'glendenning' | 'barricade-flipped' | 'upper' | 'qtp' | 'qf';

export interface QuoridorResult {
  /** Counts from 1; null in a draw. */
  winner: number | null;
  /** Null when a loaded record states a result but no reason. */
  reason: 'goal' | 'resign' | 'time' | 'repetition' | 'absent' | 'adjudication' | null;
}

export interface QuoridorLine {
  moves: string[];
  /** The chance of the player to move to win, from 0 to 1; null where the engine cannot say. */
  chance: number | null;
  /** Moves to a proven win, negative to a proven loss, 0 in a proven draw; null when nothing is proven. */
  plies: number | null;
}

/** What the methods throw. An element's messages are in the page's language. */
export interface QuoridorError extends Error {
  /** Stable, such as `blocked`, `overlap`, `seals-path`, `unreadable` or `not-ready`. */
  code: string;
}

export interface GameSetup {
  /** 2 to 4. */
  players?: number;
  /** 3, 5, 7 or 9. */
  size?: number;
  /** One count for all, or one for each player. */
  fences?: number | number[];
  /** A position string, in the place of the other three. */
  position?: string;
}

export interface QuoridorGame {
  readonly startPosition: string;
  readonly position: string;
  /** The player to move. */
  readonly turn: number;
  /** `distance` counts the steps to the goal. It and `pawn` are null for a player who is out. */
  readonly players: { pawn: string | null; fences: number; distance: number | null }[];
  /** The whole game, with its tags, comments and variations. */
  readonly record: string;
  readonly history: string[];
  readonly legalMoves: string[];
  /** Null while the game is in play. */
  readonly result: QuoridorResult | null;
  /** Plays the move, or throws and changes nothing. */
  play(move: string): void;
  /** Takes back one move, and says whether there was one. */
  undo(): boolean;
  /** Resigns for the player to move. */
  resign(): void;
  tag(name: string): string | null;
  /** Null removes the tag. */
  setTag(name: string, value: string | null): void;
}

export interface SearchOptions {
  /** In milliseconds. */
  movetime?: number;
  nodes?: number;
  /** With `nodes`, the same seed gives the same answer. */
  seed?: number;
  /** An `AbortSignal`, described so that these types need neither the DOM's nor Node's. */
  signal?: { throwIfAborted(): void };
}

export function newGame(setup?: GameSetup): Promise<QuoridorGame>;

/** Reads a record or a position in any notation, and stands at its end. */
export function readGame(text: string, options?: { notation?: QuoridorNotation }): Promise<QuoridorGame>;

/** The computer's move at a level from 1 to 8, by default 8. Rejects with `game-over` if there is none. */
export function bestMove(game: QuoridorGame, options?: SearchOptions & { level?: number }): Promise<string>;

/** The best lines, best first. By default one line after 1000 ms. */
export function analyse(game: QuoridorGame, options?: SearchOptions & { lines?: number }): Promise<QuoridorLine[]>;
