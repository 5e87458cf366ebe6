/** A game with a friend elsewhere, whose moves come and go as links. */

import { FAR } from '../../game/seats.js';
import { sendLink } from '../../exchange/send-link.js';
import { gameFragment, shareableOf } from '../../exchange/shareable.js';
import { linkTo } from '../../ui/address.js';

/** @import { Play } from './play.js' */

/** @param {Play} play Whether it is a friend's move, or the game was ended here. */
export function hasNewsToSend({ appBoard: { controller }, game }) {
  const { seats, result, status } = controller;
  if (!result) return seats[status.turn - 1] === FAR;
  if (!seats.includes(FAR) || game.entry?.closed) return false;
  return !result.winner || seats[result.winner - 1].here === (result.reason === 'goal');
}

/** @param {Play} play A friend's move is not ours to take back. In a closed game, Undo only looks back. */
export function mayUndo(play) {
  const { controller } = play.appBoard;
  return controller.canUndo && (!controller.seats.includes(FAR) || hasNewsToSend(play) || !!play.game.entry?.closed);
}

/** @param {Play} play */
export function sendGame(play) {
  const { page, wasm, appBoard, game } = play;
  const { result, status, names } = appBoard.controller;
  const name = names[status.turn - 1] || page.t('player', { number: status.turn });
  const url = linkTo(gameFragment(wasm, shareableOf(play, appBoard, game.entry)));
  return sendLink(page, { url, text: page.t(result ? 'links.over' : 'links.turn', { name }) });
}
