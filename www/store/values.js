/** Every small value that the app keeps: its key, its defaults, and how a backup's copy of it is merged in. */

import { codesOf, computer, PERSON } from '../game/seats.js';

/** @type {(ours: string[], theirs: string[]) => string[]} */
const union = (ours, theirs) => [...new Set([...ours, ...theirs])];

const SETTINGS = {
  theme: 'auto',
  /** `auto` follows the browser. */
  language: 'auto',
  sound: true,
  reactions: true,
  gameHelp: false,
  confirmMoves: false,
};

const LESSON = { offered: false, passed: /** @type {string[]} */ ([]) };

/** What a newcomer has learnt in their games, or dismissed. */
const TAUGHT = { race: false, loss: false };

const PUZZLES = {
  /** Positions, which stay true when the collection changes. */
  solved: /** @type {string[]} */ ([]),
  /** Those at which the first try failed. Only a first try is rated. */
  missed: /** @type {string[]} */ ([]),
  rating: /** @type {Partial<{ rating: number, deviation: number, volatility: number }>} */ ({}),
  current: '',
  /** Empty for every theme. */
  theme: '',
  /** The last day whose puzzle was solved, and how many days in a row that made. */
  day: 0,
  streak: 0,
};

const COACH = {
  /** The player's names in the games that they bring. */
  names: /** @type {string[]} */ ([]),
  /** Whether their games are being reviewed, which goes on after a reload. */
  reviewing: false,
};

/**
 * @typedef {{ right: number, tried: number }} Card How many times in a row it was right, and when it was last tried.
 */
const DRILLS = { cards: /** @type {Record<string, Card>} By position. */ ({}) };

/** @param {number} size */
const choices = (size) => ({
  size,
  count: 2,
  seats: codesOf([PERSON, computer(1), computer(1), computer(1)]),
  fences: /** @type {number[]} */ ([]),
  first: '0',
  clock: '',
});

export const DEFAULTS = {
  settings: SETTINGS,
  lesson: LESSON,
  puzzles: PUZZLES,
  coach: COACH,
  drills: DRILLS,
  taught: TAUGHT,
  analysis: { engine: true, opponent: computer(4).code },
  /** A set-up that is not finished, and the position that it began from. */
  editor: { from: '', draft: {} },
  'new-game': { edition: 'classic', names: /** @type {string[]} */ ([]) },
  'new-game:classic': choices(9),
  'new-game:junior': choices(7),
  'new-game:custom': choices(9),
  /** The last game with a friend. Seat 0 is drawn by lot, and -1 fences are the usual number. */
  friend: { name: '', edition: 'classic', size: 9, count: 2, fences: -1, seat: 1, clock: '', open: false },
  /** The last tournament that was hosted here. */
  tournament: { edition: 'classic', format: 'swiss', clock: '10+5' },
};

/**
 * Progress adds up. Any other field is taken only if it is not set here.
 * @type {Record<string, (ours: any, theirs: any) => object>}
 */
export const MERGES = {
  /** @type {(ours: typeof LESSON, theirs: typeof LESSON) => object} */
  lesson: (ours, theirs) => ({ offered: ours.offered || theirs.offered, passed: union(ours.passed, theirs.passed) }),
  /** @type {(ours: typeof TAUGHT, theirs: typeof TAUGHT) => object} */
  taught: (ours, theirs) => ({ race: ours.race || theirs.race, loss: ours.loss || theirs.loss }),
  /** @type {(ours: typeof PUZZLES, theirs: typeof PUZZLES) => object} */
  puzzles(ours, theirs) {
    const [earlier, later] = [ours, theirs].sort((a, b) => a.day - b.day);
    const [earlierStart, laterStart] = [earlier, later].map(({ day, streak }) => day - streak);
    const start = earlier.day >= laterStart ? Math.min(earlierStart, laterStart) : laterStart;
    const tries = (/** @type {typeof PUZZLES} */ { solved, missed }) => union(solved, missed).length;
    const { rating } = tries(theirs) > tries(ours) && theirs.rating.rating ? theirs : ours;
    const [solved, missed] = [union(ours.solved, theirs.solved), union(ours.missed, theirs.missed)];
    return { solved, missed, rating, day: later.day, streak: later.day - start };
  },
  /** @type {(ours: typeof COACH, theirs: typeof COACH) => object} */
  coach: (ours, theirs) => ({ names: union(ours.names, theirs.names), reviewing: ours.reviewing }),
  /** @type {(ours: typeof DRILLS, theirs: typeof DRILLS) => object} */
  drills(ours, theirs) {
    const later = Object.entries(theirs.cards).filter(([key, card]) => card?.tried > (ours.cards[key]?.tried ?? 0));
    return { cards: { ...ours.cards, ...Object.fromEntries(later) } };
  },
};

/**
 * The game on the board, and the side shown. A game in which nothing has happened is kept only here, as `unstarted`.
 */
export const PLACE = { game: '', orientation: 1, unstarted: {} };

/** Where a tab is in an analysis. */
export const ANALYSIS_PLACE = { analysis: '', path: /** @type {number[]} */ ([]) };
