/** One line on where the game stands, with whatever can be done about it. */

import { duelOf, levelName, loneHuman, resultHeadline } from '../../game/players.js';
import { commandButtons } from '../../page/commands.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { badge } from '../../views/emblem.js';
import { portrait } from '../../views/portrait.js';

/** @import { Translate } from '../../i18n/translate.js' */
/** @import { AppBoard } from '../../page/app-board.js' */
/** @import { Command } from '../../page/commands.js' */
/** @import { Venue, VenueState } from './game-screen.js' */
/** @typedef {{ headline: string, detail?: string, player?: number | null, troubled?: boolean }} StatusLine */

/** @type {(venue: Venue, state: VenueState) => import('../../ui/view.js').Tag} */
export function statusView(venue, state) {
  const {
    page: { t },
    appBoard,
  } = venue;
  const { controller, junior } = appBoard;
  const { result, lookingBack, seats, view, status } = controller;
  const { headline, detail, player, troubled } = state.news ?? describe(t, appBoard, state.remark);
  const rival = !result && !lookingBack && duelOf(seats);
  const resume = { label: 'resume', icon: ICONS.last, run: () => controller.study.select(status.node) };
  const offers = commandButtons(t, offersOf(venue, state));
  return h(
    'div',
    { class: ['status', result && 'over', troubled && 'troubled', (state.news || state.remark) && 'wordy'] },
    badge(player ? view.players[player - 1].side : null, junior),
    // The board tells screen readers of every move, but not of what happens far away.
    h('p', { role: state.remark !== undefined && 'status' }, h('strong', {}, headline), h('span', {}, detail)),
    rival && h('span', { class: 'face' }, portrait(rival.level)),
    // Resume stays on the status's own line, so that the move list does not shift under a click.
    commandButtons(t, [lookingBack && !state.news && resume]),
    offers.length > 0 && h('div', { class: 'offers' }, offers),
  );
}

/** @type {(venue: Venue, state: VenueState) => (Command | false)[]} */
function offersOf({ appBoard: { controller, junior }, review }, { offer = false }) {
  const { actions, result, status, lookingBack } = controller;
  /** @type {(kind: string, look: Omit<Command, 'run'>) => Command | false} */
  const command = (kind, look) => {
    const action = actions.find((name) => name.startsWith(kind));
    return action !== undefined && { ...look, run: () => controller.act(action) };
  };
  const accept = command('accept', { label: 'live.accept', kind: 'primary' });
  const decline = command('decline', { label: accept ? 'live.decline' : 'live.withdraw' });
  if (accept) return [accept, decline];
  return [
    decline || offer || command('ask-rematch', { label: 'rematch', icon: ICONS.rematch }),
    !lookingBack && command('claim-draw', { label: 'claim-draw', icon: ICONS.draw }),
    result !== null && !junior && status.ply > 0 && { label: 'review', icon: ICONS.review, run: review },
  ];
}

/** @type {(t: Translate, appBoard: AppBoard, remark?: string | null) => StatusLine} */
function describe(t, appBoard, remark) {
  const { controller, names } = appBoard;
  const { result, status, view, seats, lookingBack, history } = controller;
  if (result) {
    const detail = remark || (result.reason ? t(`result.${result.reason}`) : '');
    return { player: result.winner, headline: resultHeadline(t, result, controller), detail };
  }
  if (lookingBack) {
    const detail = t('status.move-of', { ply: view.ply, plies: history.length });
    return { player: view.turn, headline: t('status.looking-back'), detail };
  }
  const you = loneHuman(seats);
  const turn = status.turn === you ? 'you' : seats[status.turn - 1].level ? 'thinking' : 'turn';
  const isOut = you !== null && (status.leaving.includes(you) || !status.playing.includes(you));
  const note = isOut
    ? 'status.out'
    : status.repeated
      ? 'status.repeated'
      : controller.clocks?.stopped && 'status.clock-stopped';
  const detail = note ? t(note) : remark || aboutGame(t, appBoard);
  return { player: status.turn, headline: t(`status.${turn}`, { name: names[status.turn - 1] }), detail };
}

/** @type {(t: Translate, appBoard: AppBoard) => string} */
export function aboutGame(t, { controller: { seats, clocks, study, view, edition } }) {
  const levels = new Set(seats.flatMap(({ level }) => level ?? []));
  const board = edition === 'custom' ? `${view.size}×${view.size}` : t(`edition.${edition}`);
  const facts = [
    study.opening ? t(`opening.${study.opening}`) : board,
    levels.size === 1 && levelName(t, [...levels][0]),
    clocks?.control,
  ];
  return facts.filter(Boolean).join(' · ');
}
