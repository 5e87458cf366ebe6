/** The end of any game: who won and how, what that came to, and one next step. */

import { duelOf, loneHuman, resultHeadline } from '../../game/players.js';
import { commandButtons } from '../../page/commands.js';
import { signed } from '../../progress/rating.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon } from '../../ui/view.js';
import { badge } from '../../views/emblem.js';
import { portrait } from '../../views/portrait.js';
import { answersTo } from './status.js';

/** @import { Command } from '../../page/commands.js' */
/** @import { Entry } from '../../store/entry.js' */
/** @import { View } from '../../ui/view.js' */
/** @import { Venue, VenueState } from './game-screen.js' */

/** @type {(venue: Venue, state: VenueState, commands: { share: Command, rematch: Command | false }) => View} */
export function resultSheet({ page: { t }, appBoard, review }, { remark, offer, figures }, { share, rematch }) {
  const { controller, junior } = appBoard;
  const { seats, view, status } = controller;
  const result = /** @type {import('../../game/types.js').Result} */ (controller.result);
  const { winner, reason } = result;
  const level = winner && seats[winner - 1].level;
  const isWon = Boolean(winner && seats[winner - 1].here);
  const answers = answersTo(controller);
  const next = offer || rematch;
  const reviewing = !junior && status.ply > 0 && { label: 'review', icon: ICONS.review, run: review };
  return h('section', { class: ['result-sheet', isWon && 'won'], 'aria-labelledby': 'result' },
    h('div', { class: 'status' },
      level ? portrait(level) : badge(winner ? view.players[winner - 1].side : null, junior),
      h('p', { role: remark !== undefined && 'status' },
        h('strong', { id: 'result' }, resultHeadline(t, result, controller)),
        h('span', {}, remark || (reason && t(`result.${reason}`))),
      ),
    ),
    junior ? isWon && h('div', { class: 'stars-won' }, Array(3).fill(icon(ICONS.star))) : figures,
    h('div', { class: 'next' },
      commandButtons(t, answers.length > 0 ? answers : [next && { ...next, kind: 'primary' }]),
      commandButtons(t, [share, reviewing], 'plain also'),
    ),
  );
}

/**
 * What a game did to the rating, or why it did nothing; and the accuracy, once that is known.
 * @param {Pick<Venue, 'page' | 'appBoard'>} venue
 * @param {{ entry: Entry | null, ratings: { id: string, rating: number, change: number }[], reviewing: boolean }} known
 */
export function figuresOf({ page: { t }, appBoard: { controller } }, { entry, ratings, reviewing }) {
  if (!entry) return null;
  const { id, summary, unrated, review } = entry;
  const you = loneHuman(controller.seats);
  const step = (summary.counts || entry.ending?.where === 'server') && ratings.find((found) => found.id === id);
  const accuracies = summary.reviewed ? review?.accuracy.filter((_, index) => !you || index + 1 === you) : null;
  const accuracy = accuracies?.map((figure) => (figure === null ? '–' : Math.round(figure))).join(' · ');
  const isLocalDuel = duelOf(controller.seats) && entry.ending?.where !== 'server';
  const why = isLocalDuel && !summary.counts && (unrated ?? (summary.plies < 2 ? 'unplayed' : 'start'));
  const change = step && step.change !== 0 && h('b', { class: step.change < 0 ? 'down' : 'up' }, signed(step.change));
  /** @type {(kind: string, label: string, ...value: View[]) => View} */
  const figure = (kind, label, ...value) =>
    h('p', { class: ['figure', kind] }, h('small', {}, t(label)), ' ', h('strong', {}, value));
  return h('div', { class: 'figures', role: 'status' },
    step && figure('rating-note', 'result.rating', step.rating, ' ', change),
    why && h('p', { class: 'rating-note hint' }, t(`unrated.${why}`)),
    (accuracy || reviewing) &&
      figure('accuracy', 'result.accuracy', accuracy || h('i', { role: 'img', 'aria-label': t('result.measuring') })),
  );
}
