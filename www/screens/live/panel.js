/** What stands beside a live board: where the game stands, and then the waiting room or the moves and the tools. */

import { commandButton } from '../../page/command-button.js';
import { emblem } from '../../views/emblem.js';
import { moveList } from '../../views/move-list.js';
import confirmResigning from '../../page/resign.js';
import { stepButtons } from '../../views/steps.js';
import { setShown } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { showInvitation } from './invitation.js';
import { awaitsAnswer, isContender, isLookingBack, isOpen, statusLineOf } from './status-line.js';
import { waitingRoom } from './waiting-room.js';

/** @import { Live } from './live.js' */

/** @type {(live: Live, signal: AbortSignal) => HTMLElement} */
export function livePanel(live, signal) {
  const { page, session, appBoard } = live;
  const room = waitingRoom(live);
  const moves = h('div', { class: 'moves' }, moveList(page, appBoard, signal), stepButtons(page, appBoard));
  const tools = h('div', { class: 'tools' }, ...toolButtons(live));
  const element = h('div', { class: 'live' }, statusLine(live), room, moves, tools);
  appBoard.watch(() => {
    const { game, failure } = session;
    const waiting = game?.status === 'waiting';
    setShown(room, waiting && !failure, appBoard.element);
    moves.hidden = tools.hidden = !game || waiting;
  });
  return element;
}

/** @param {Live} live */
function statusLine(live) {
  const { page, session, appBoard } = live;
  const badge = h('span', { class: 'badge' });
  const [headline, detail] = [h('strong'), h('span')];
  const buttons = offerButtons(live);
  const offers = h('div', { class: 'offers' }, ...buttons);
  const element = h('div', { class: 'status' }, badge, h('p', { role: 'status' }, headline, detail), offers);
  appBoard.watch(() => {
    const line = statusLineOf(page.t, live);
    const side = line.player ? appBoard.controller.view.players[line.player - 1].side : null;
    badge.replaceChildren(emblem(side, appBoard.junior));
    setText(headline, line.headline);
    setText(detail, line.detail);
    offers.hidden = buttons.every(({ hidden }) => hidden);
    element.classList.toggle('troubled', session.offline || session.failure !== null);
  });
  return element;
}

/** @param {Live} live */
function offerButtons(live) {
  const { page, navigation, session, appBoard, review } = live;
  const { controller } = appBoard;
  const isOver = () => session.game?.status === 'over';
  /** The offer that can be made now, if this player has a say in it. */
  const kind = () => (isContender(live) ? 'takeback' : isOver() && session.player ? 'rematch' : null);
  const offer = () => {
    const name = session.offline ? null : kind();
    return name && session.game?.[name];
  };
  const isAsked = () => awaitsAnswer(offer(), session.player);
  const decline = () => session.act(`decline-${kind()}`);
  const resume = () => controller.study.select(controller.status.node);
  const mayClaim = () => isContender(live) && Boolean(session.game?.repeated) && !session.pending && !isAsked();
  const accept = { label: 'live.accept', run: () => session.act(`accept-${kind()}`), shown: isAsked };
  const others = [
    { label: 'live.decline', run: decline, shown: isAsked },
    { label: 'live.withdraw', run: decline, shown: () => isOpen(offer()) && !isAsked() },
    { label: 'resume', icon: ICONS.last, run: resume, shown: () => isLookingBack(controller) && !isOpen(offer()) },
    { label: 'claim-draw', icon: ICONS.draw, run: () => session.act('claim-draw'), shown: mayClaim },
    {
      label: 'rematch',
      icon: ICONS.rematch,
      run: () => session.act('ask-rematch'),
      shown: () => kind() === 'rematch' && !isOpen(offer()),
    },
    {
      label: 'review',
      icon: ICONS.review,
      run: review,
      shown: () => isOver() && controller.status.ply > 0 && !isAsked(),
    },
    { label: 'friend', run: () => navigation.go({ name: 'friend' }), shown: () => session.failure !== null },
  ];
  return [commandButton(page, appBoard, accept, 'primary'), ...others.map((other) => commandButton(page, appBoard, other))];
}

/** @param {Live} live */
function toolButtons(live) {
  const { page, session, appBoard } = live;
  const { controller } = appBoard;
  const isSeated = () => session.player !== null;
  const mayAskTakeback = () => {
    const offer = session.game?.takeback;
    const wasRefused = offer?.by === session.player && offer.declined !== session.player;
    return isContender(live) && controller.canUndo && !isOpen(offer) && !wasRefused;
  };
  return [
    {
      label: 'live.takeback',
      icon: ICONS.undo,
      run: () => session.act('ask-takeback'),
      shown: isSeated,
      enabled: mayAskTakeback,
    },
    { label: 'turn', icon: ICONS.turn, run: () => appBoard.turnTo(appBoard.orientation + 1) },
    {
      label: 'resign',
      icon: ICONS.flag,
      run: () => confirmResigning(live, () => session.act('resign')),
      shown: isSeated,
      enabled: () => isContender(live) && !session.pending,
    },
    { label: 'live.invite', icon: ICONS.link, run: () => showInvitation(live) },
  ].map((command) => commandButton(page, appBoard, command, 'tool'));
}
