/** Which games of the library are the player's own, and what their reviews found. */

import { withRecord } from '../game/records.js';
import { byPeople, playedIn, revised } from '../store/entry.js';
import { yourSeat } from '../game/players.js';

/** @import { JudgedMove } from '../engine/protocol.js' */
/** @import { Entry, Summary } from '../store/entry.js' */
/**
 * @typedef {{ summary: Summary, seat: number }} YourGame
 * @typedef {YourGame & { record: string, review: NonNullable<Entry['review']> }} ReviewedGame
 * @typedef {JudgedMove & { game: Summary, position: string }} YourError
 */

/** Older games say little of how someone plays now, and each must be read whole. */
const GAMES_STUDIED = 200;
export const SHORTEST_GAME = 4;

/** @type {(summary: Summary, seat: number | null) => 'won' | 'lost' | 'drawn' | null} */
export function outcomeFor({ result }, seat) {
  if (!result || !seat) return null;
  return !result.winner ? 'drawn' : result.winner === seat ? 'won' : 'lost';
}

/** @param {string} date as a record has it */
function dayIn(date) {
  const [year, month, day] = /^(\d{4})\D(\d\d?)\D(\d\d?)(?!\d)/.exec(date)?.slice(1).map(Number) ?? [];
  const given = new Date(year, month - 1, day);
  return given.getMonth() === month - 1 ? given : null;
}

/** @param {Summary} summary The day that its record gives, or else the time at which it came here. */
export const dateOf = ({ date, created }) => dayIn(date) ?? new Date(created);

/**
 * A date that names no one day is shown as it was written.
 * @type {(t: import('../i18n/translate.js').Translate, summary: Summary) => string}
 */
export const dateWords = (t, summary) =>
  /\w/.test(summary.date) && !dayIn(summary.date)
    ? summary.date
    : dateOf(summary).toLocaleDateString(t.language, { dateStyle: 'medium' });

/**
 * The player's games for two, newest first. One that is still being played against a computer or someone far away is
 * left out, since its review would be a hint.
 * @type {(summaries: Summary[], yourNames: string[]) => YourGame[]}
 */
export function yourGames(summaries, yourNames) {
  const games = summaries.flatMap((summary) => {
    const seat = isWorthStudy(summary) && (summary.result || byPeople(summary)) && yourSeat(summary, yourNames);
    return seat ? { summary, seat, day: dateOf(summary).setHours(0, 0, 0, 0) } : [];
  });
  return games.sort((a, b) => b.day - a.day || b.summary.created - a.summary.created);
}

/** @param {Summary[]} summaries The games for two that could be anybody's. */
export const namelessGames = (summaries) =>
  summaries.filter(
    (summary) => summary.seats && isWorthStudy(summary) && !summary.names.some(Boolean) && byPeople(summary),
  );

/** @param {Summary} summary */
export const isWorthStudy = ({ names, plies, chapter }) => names.length === 2 && plies >= SHORTEST_GAME && !chapter;

/**
 * Has a game of the library reviewed, and saves that with it.
 * @param {import('../store/games.js').Games} games
 * @param {Summary} summary
 * @param {{ team: import('../engine/review-team.js').ReviewTeam, signal: AbortSignal,
 *   known?: import('../engine/protocol.js').JudgedMove[] }} reviewer
 */
export async function reviewEntry(games, summary, { team, ...options }) {
  const review = await team.review(playedIn(summary), options);
  const [entry] = await games.latest([summary.id]);
  if (entry && 'summary' in entry && !entry.summary.reviewed) games.put(revised(games.wasm, entry, { review }));
}

/** @type {(games: import('../store/games.js').Games, yours: YourGame[]) => Promise<ReviewedGame[]>} The latest ones. */
export async function reviewedAmong(games, yours) {
  const latest = yours.filter(({ summary }) => summary.reviewed).slice(0, GAMES_STUDIED);
  const entries = await games.latest(latest.map(({ summary }) => summary.id));
  return entries.flatMap((entry, index) => {
    if (!entry || 'deleted' in entry || !entry.review || !entry.summary.reviewed) return [];
    return { seat: latest[index].seat, summary: entry.summary, record: entry.record, review: entry.review };
  });
}

/** @type {(wasm: import('../game/types.js').Wasm, reviewed: ReviewedGame[]) => YourError[]} */
export const yourErrors = (wasm, reviewed) =>
  reviewed.flatMap(({ summary, seat, record, review }) =>
    withRecord(wasm, record, (game) =>
      review.judged.flatMap((judged) => {
        if (!judged.judgement) return [];
        game.goTo(judged.ply);
        const { turn, position } = game.view(false);
        return turn === seat ? { ...judged, game: summary, position } : [];
      }),
    ),
  );
