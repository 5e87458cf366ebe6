/** One line on where the game stands, with whatever can be done about it. */

import { FAR } from '../../game/seats.js';
import { commandButton } from '../../page/command-button.js';
import { emblem } from '../../views/emblem.js';
import { duelOf, levelName, loneHuman, resultHeadline } from '../../game/players.js';
import { portrait } from '../../views/portrait.js';
import { h, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { hasNewsToSend, sendGame } from './by-links.js';

/** @import { Controller } from '../../game/controller.js' */
/** @import { Translate } from '../../i18n/translate.js' */
/** @import { AppBoard } from '../../page/app-board.js' */

/** @param {Controller} controller */
const lookingBack = ({ result, view, status }) => !result && view.node !== status.node;

/** @param {import('./play.js').Play} play */
export function statusOf(play) {
  const { page, appBoard, game, navigation, analysis } = play;
  const { controller } = appBoard;
  const badge = h('span', { class: 'badge' });
  const headline = h('strong');
  const detail = h('span');
  const over = () => controller.result !== null;
  const toSend = () => hasNewsToSend(play) && !lookingBack(controller);
  const send = { label: 'share.send', icon: ICONS.share, run: () => sendGame(play), shown: toSend };
  const reviewable = () => over() && !appBoard.junior && controller.status.ply > 0;
  const review = () => navigation.go({ ...analysis(), tab: 'review', run: 'review' });
  const [resume, ...actions] = [
    {
      label: 'resume',
      icon: ICONS.last,
      run: () => controller.study.select(controller.status.node),
      shown: () => lookingBack(controller),
    },
    {
      label: 'claim-draw',
      icon: ICONS.draw,
      run: () => controller.claimDraw(),
      shown: () => controller.canClaimDraw && !lookingBack(controller),
    },
    { label: 'rematch', icon: ICONS.rematch, run: () => game.rematch(), shown: () => over() && !toSend() },
    { label: 'review', icon: ICONS.review, run: review, shown: reviewable },
  ].map((command) => commandButton(page, appBoard, command));
  actions.unshift(commandButton(page, appBoard, send, 'primary'));
  const offers = h('div', { class: 'offers' }, ...actions);
  const face = h('span', { class: 'face' });
  // Resume stays on the status's own line, so that the move list does not shift under a click.
  const element = h('div', { class: 'status' }, badge, h('p', {}, headline, detail), face, resume, offers);
  appBoard.watch(() => {
    const { view } = controller;
    const { player, words } = describe(page.t, appBoard);
    badge.replaceChildren(emblem(player ? view.players[player - 1].side : null, appBoard.junior));
    const level = duelOf(controller.seats)?.level;
    face.hidden = !level || over() || lookingBack(controller);
    if (level && face.dataset.level !== String(level)) face.replaceChildren(portrait(level));
    face.dataset.level = String(level);
    setText(headline, words[0]);
    setText(detail, words[1]);
    offers.hidden = actions.every(({ hidden }) => hidden);
    element.classList.toggle('over', over());
  });
  return element;
}

/**
 * @param {Translate} t
 * @param {AppBoard} appBoard
 * @returns {{ player: number | null, words: [headline: string, detail: string] }}
 */
function describe(t, appBoard) {
  const { controller } = appBoard;
  const { result, status, view, seats } = controller;
  if (result) {
    const reason = result.reason ? t(`result.${result.reason}`) : '';
    return { player: result.winner, words: [resultHeadline(t, result, controller), reason] };
  }
  if (lookingBack(controller)) {
    const place = t('status.move-of', { ply: view.ply, plies: controller.history.length });
    return { player: view.turn, words: [t('status.looking-back'), place] };
  }
  const name = appBoard.names[status.turn - 1];
  const turn = status.turn === loneHuman(seats) ? 'you' : seats[status.turn - 1].level ? 'thinking' : 'turn';
  const detail = controller.canClaimDraw
    ? t('status.repeated')
    : controller.clocks?.stopped
      ? t('status.clock-stopped')
      : seats.includes(FAR)
        ? t(seats[status.turn - 1] === FAR ? 'links.waiting' : 'links.your-move')
        : aboutGame(t, appBoard);
  return { player: status.turn, words: [t(`status.${turn}`, { name }), detail] };
}

/** @type {(t: Translate, appBoard: AppBoard) => string} */
function aboutGame(t, { controller, junior }) {
  const { seats, clocks, study, view } = controller;
  const levels = new Set(seats.flatMap(({ level }) => level ?? []));
  const classic = view.size === 9 && seats.length !== 3;
  const edition = junior ? t('edition.junior') : classic ? t('edition.classic') : `${view.size}×${view.size}`;
  const facts = [
    study.opening ? t(`opening.${study.opening}`) : edition,
    levels.size === 1 && levelName(t, [...levels][0]),
    clocks && `${Number((clocks.base / 60).toFixed(2))}+${clocks.increment}`,
  ];
  return facts.filter(Boolean).join(' · ');
}
