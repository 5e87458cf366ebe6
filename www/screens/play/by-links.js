/** A game with a friend elsewhere, whose moves come and go as links. */

import { sendLink } from '../../exchange/send-link.js';
import { gameFragment, shareableOf } from '../../exchange/shareable.js';
import { FAR } from '../../game/seats.js';
import { linkForFriend } from '../../ui/address.js';

/** @import { Play } from './play.js' */

/** @param {Play} play Whether it is a friend's move, or the game was ended here. */
export function hasNewsToSend({ appBoard: { controller }, game }) {
  const { seats, result, status } = controller;
  return result ? seats.includes(FAR) && game.entry?.ending?.where === 'here' : seats[status.turn - 1] === FAR;
}

/** @param {Play} play */
export function sendGame(play) {
  const { page, wasm, appBoard, game } = play;
  const { result, status, names } = appBoard.controller;
  const name = names[status.turn - 1] || page.t('player', { number: status.turn });
  const link = linkForFriend(gameFragment(wasm, shareableOf(play, appBoard, game.entry)));
  return sendLink(page, { ...link, text: page.t(result ? 'links.over' : 'links.turn', { name }) });
}
