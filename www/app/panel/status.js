/** One line on where the game stands, with whatever can be done about it. */

import { h, setText } from '../../board/dom.js';
import { levelOf, namesOf } from '../../game/seats.js';
import { isJunior } from '../app.js';
import { AFTER_GAME } from '../commands.js';
import { levelName, loneHuman, resultHeadline } from '../players.js';
import { emblem } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { commandButton } from './command-button.js';

/** @import { App } from '../app.js' */
/** @import { Command } from '../commands.js' */

/** @param {App} app */
const lookingBack = ({ controller }) => !controller.result && controller.view.node !== controller.status.node;

/** @type {Command} */
const RESUME = {
  label: 'resume',
  icon: ICONS.last,
  run: ({ controller }) => controller.study.select(controller.status.node),
  shown: lookingBack,
};

/** @type {Command} */
const CLAIM_DRAW = {
  label: 'claim-draw',
  icon: ICONS.draw,
  run: ({ controller }) => controller.claimDraw(),
  shown: (app) => app.controller.canClaimDraw && !lookingBack(app),
};

/** @type {(command: Command) => Command} */
const onceOver = (command) => ({
  ...command,
  shown: (app) => app.controller.result !== null && (command.shown?.(app) ?? true),
});

/** @param {App} app */
export function statusOf(app) {
  const badge = h('span', { class: 'badge' });
  const headline = h('strong');
  const detail = h('span');
  const actions = [CLAIM_DRAW, ...AFTER_GAME.map(onceOver)].map((command) => commandButton(app, command, 'plain'));
  const offers = h('div', { class: 'offers' }, ...actions);
  // It stays on the status's own line, so that the move list does not shift under a click.
  const resume = commandButton(app, RESUME, 'plain');
  const element = h('div', { class: 'status' }, badge, h('p', {}, headline, detail), resume, offers);
  app.watch(() => {
    const { view, study } = app.controller;
    const { player, words } = describe(app);
    badge.replaceChildren(emblem(player ? view.players[player - 1].side : null, isJunior(study)));
    setText(headline, words[0]);
    setText(detail, words[1]);
    offers.hidden = actions.every(({ hidden }) => hidden);
    element.classList.toggle('over', app.controller.result !== null);
  });
  return element;
}

/**
 * @param {App} app
 * @returns {{ player: number | null, words: [headline: string, detail: string] }}
 */
function describe(app) {
  const { controller, t } = app;
  const { result, status, view, seats } = controller;
  if (result) {
    const reason = result.reason ? t(`result.${result.reason}`) : '';
    return { player: result.winner, words: [resultHeadline(t, result, controller), reason] };
  }
  if (lookingBack(app)) {
    const place = t('status.move-of', { ply: view.ply, plies: controller.history.length });
    return { player: view.turn, words: [t('status.looking-back'), place] };
  }
  const name = namesOf(t, controller)[status.turn - 1];
  const turn = status.turn === loneHuman(seats) ? 'you' : levelOf(seats[status.turn - 1]) ? 'thinking' : 'turn';
  const detail = controller.canClaimDraw ? t('status.repeated') : aboutGame(app);
  return { player: status.turn, words: [t(`status.${turn}`, { name }), detail] };
}

/** @param {App} app */
function aboutGame({ controller, t }) {
  const { seats, clocks, study, view } = controller;
  const levels = new Set(seats.flatMap((seat) => levelOf(seat) ?? []));
  const classic = view.size === 9 && seats.length !== 3;
  const edition = isJunior(study) ? t('edition.junior') : classic ? t('edition.classic') : `${view.size}×${view.size}`;
  const facts = [
    study.opening ? t('status.opening', { name: study.opening }) : edition,
    levels.size === 1 && levelName(t, [...levels][0]),
    clocks && `${Number((clocks.base / 60).toFixed(2))}+${clocks.increment}`,
  ];
  return facts.filter(Boolean).join(' · ');
}
