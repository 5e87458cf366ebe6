/** One line on where the game stands, with whatever can be done about it. */

import { levelName, loneHuman } from '../../game/players.js';
import { commandButtons } from '../../page/commands.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { badge } from '../../views/emblem.js';

/** @import { Translate } from '../../i18n/translate.js' */
/** @import { AppBoard } from '../../page/app-board.js' */
/** @import { Command } from '../../page/commands.js' */
/** @import { Venue, VenueState } from './game-screen.js' */
/** @typedef {{ headline: string, detail?: string, player?: number | null, troubled?: boolean }} StatusLine */

/** @type {(venue: Venue, state: VenueState) => import('../../ui/view.js').Tag} */
export function statusView({ page: { t }, appBoard }, { news, remark, offer = false, waysOut = [] }) {
  const { controller, junior } = appBoard;
  const { lookingBack, view, status, actions } = controller;
  const { headline, detail, player, troubled } = news ?? describe(t, appBoard, remark);
  const resume = { label: 'resume', icon: ICONS.last, run: () => controller.study.select(status.node) };
  const claim = { label: 'claim-draw', icon: ICONS.draw, run: () => controller.act('claim-draw') };
  const answers = answersTo(controller);
  const offers = commandButtons(
    t, answers.length > 0 ? answers : [offer, ...waysOut, !lookingBack && actions.includes('claim-draw') && claim],
  );
  return h(
    'div',
    { class: ['status', troubled && 'troubled', offers.length > 0 && 'crowded', waysOut.some(Boolean) && 'deserted'] },
    badge(player ? view.players[player - 1].side : null, junior),
    // The board tells screen readers of every move, but not of what happens far away.
    h('p', { role: remark !== undefined && 'status' }, h('strong', {}, headline), h('span', {}, detail)),
    // Resume stays on the status's own line, so that the move list does not shift under a click.
    commandButtons(t, [lookingBack && !news && resume]),
    offers.length > 0 && h('div', { class: 'offers' }, offers),
  );
}

/** @type {(controller: AppBoard['controller']) => Command[]} What can be done about an offer that is open. */
export function answersTo(controller) {
  const [accept, decline] = ['accept', 'decline'].map((kind) =>
    controller.actions.find((name) => name.startsWith(kind)),
  );
  return [
    ...(accept ? [{ label: 'live.accept', kind: 'primary', run: () => controller.act(accept) }] : []),
    ...(decline ? [{ label: accept ? 'live.decline' : 'live.withdraw', run: () => controller.act(decline) }] : []),
  ];
}

/** @type {(t: Translate, appBoard: AppBoard, remark?: string | null) => StatusLine} */
function describe(t, appBoard, remark) {
  const { controller, names } = appBoard;
  const { status, view, seats, lookingBack, history } = controller;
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
