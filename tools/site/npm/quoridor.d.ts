/** Importing this module defines `<quoridor-game>`. It exports only types. */

import type { QuoridorLine, QuoridorNotation, QuoridorResult } from './core.js';

export type { QuoridorError, QuoridorLine, QuoridorNotation, QuoridorResult } from './core.js';

export type QuoridorMode = 'play' | 'replay' | 'analysis' | 'diagram' | 'puzzle' | 'study';
export type QuoridorTheme = 'auto' | 'light' | 'dark' | 'junior' | 'contrast';
export type QuoridorMoveList = 'auto' | 'show' | 'hide';

/** Any of these removes an attribute, or counts as none. */
type Absent = '' | null | undefined;

/** Each attribute as a property. An absent one reads as `''`, and a change takes effect at once. */
export interface QuoridorAttributes {
  /** Two to four of `human`, `ai` and `ai:1` to `ai:8`, in turn order, separated by commas. */
  get seats(): string;
  set seats(value: string | Absent);
  /** 3, 5, 7 or 9. */
  get boardSize(): string;
  set boardSize(value: string | number | Absent);
  /** One number, or one for each seat. */
  get fences(): string;
  set fences(value: string | number | Absent);
  get startPosition(): string;
  set startPosition(value: string | Absent);
  get startRecord(): string;
  set startRecord(value: string | Absent);
  /** Minutes and increment in seconds, as `5+3`. */
  get clock(): string;
  set clock(value: string | Absent);
  get mode(): QuoridorMode | '';
  set mode(value: QuoridorMode | Absent);
  get theme(): QuoridorTheme | '';
  set theme(value: QuoridorTheme | Absent);
  /** The number of the player shown at the bottom. */
  get orientation(): string;
  set orientation(value: string | number | Absent);
  /** A key under which the game is saved. Without it nothing is stored. */
  get persist(): string;
  set persist(value: string | Absent);
  /** The number of moves after which a replay, an analysis or a diagram opens, or `end`. */
  get startPly(): string;
  set startPly(value: string | number | Absent);
  /** The names, the result and the moves with their notes. `auto` shows them in a replay. */
  get moveList(): QuoridorMoveList | '';
  set moveList(value: QuoridorMoveList | Absent);
  /** Plays a replay by itself. A number gives the seconds for each move. */
  get autoplay(): string;
  set autoplay(value: string | number | boolean | Absent);
  /** A diagram's arrows, as `e1-e2 e8-e7:red`. */
  get arrows(): string;
  set arrows(value: string | Absent);
  /** A diagram's marked squares and fences, as `e4 d3h:blue`. */
  get marks(): string;
  set marks(value: string | Absent);
  /** A puzzle's moves, with the replies between them. */
  get solution(): string;
  set solution(value: string | Absent);
  get study(): string;
  set study(value: string | Absent);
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
  /** JSON, a web address and other programs' tags need a further download, and may give a promise. */
  load(text: string, options?: { notation?: QuoridorNotation }): Promise<void> | void;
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

export interface QuoridorEventMap {
  'quoridor-move': CustomEvent<{ move: string; player: number; position: string }>;
  'quoridor-change': CustomEvent<{ position: string }>;
  'quoridor-gameover': CustomEvent<QuoridorResult>;
  /** `helped` says whether the reader had looked at the solution. */
  'quoridor-solved': CustomEvent<{ helped: boolean }>;
  'quoridor-error': CustomEvent<{ code: string; message: string }>;
}

type Numeric = 'boardSize' | 'fences' | 'orientation' | 'startPly' | 'autoplay';
type Values = {
  [Name in keyof QuoridorAttributes]:
    | QuoridorAttributes[Name]
    | (Name extends Numeric ? number : never)
    | (Name extends 'autoplay' ? boolean : never)
    | Absent;
};

/** What the element takes in JSX: its properties, its attributes, and listeners such as `onquoridor-move`. */
export type QuoridorProps = Partial<
  Values & {
    'board-size': Values['boardSize'];
    'start-position': Values['startPosition'];
    'start-record': Values['startRecord'];
    'start-ply': Values['startPly'];
    'move-list': Values['moveList'];
  } & { [Type in keyof QuoridorEventMap as `on${Type}`]: (event: QuoridorEventMap[Type]) => void }
>;

declare global {
  interface HTMLElementTagNameMap {
    'quoridor-game': QuoridorGameElement;
  }

  /** The events bubble and cross shadow roots, so any ancestor can listen. */
  interface GlobalEventHandlersEventMap extends QuoridorEventMap {}
}

// @ts-ignore A project need not have React's types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore As above.
      'quoridor-game': DetailedHTMLProps<HTMLAttributes<QuoridorGameElement>, QuoridorGameElement> & QuoridorProps;
    }
  }
}
