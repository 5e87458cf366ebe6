/** What there is to say about a live game just now. The most pressing thing wins. */

import { errorMessage } from '../../i18n/errors.js';
import { resultHeadline } from '../../game/players.js';
import { describeScore, describeSetup, nameOf } from './describe.js';

/** @import { Translate } from '../../i18n/translate.js' */
/** @import { Game, Offer } from '../../game/live/server.js' */
/** @typedef {{ player: number | null, headline: string, detail: string }} StatusLine `player` is whom it is about. */

/** @param {Offer | null | undefined} offer */
export const isOpen = (offer) => Boolean(offer && !offer.declined);

/** @type {(offer: Offer | null | undefined, player: number | null) => boolean} */
export const awaitsAnswer = (offer, player) => isOpen(offer) && player !== null && !offer?.agreed.includes(player);

/** @param {import('../../game/controller.js').Controller} controller */
export const isLookingBack = ({ result, view, status }) => !result && view.node !== status.node;

/** @type {(live: Pick<import('./live.js').Live, 'session' | 'appBoard'>) => boolean} Whether this player can still win. */
export function isContender({ session: { game, player }, appBoard }) {
  if (game?.status !== 'playing' || !player) return false;
  return appBoard.controller.status.playing.includes(player) && !game.players[player - 1]?.resigned;
}

/** @type {(t: Translate, live: import('./live.js').Live) => StatusLine} */
export function statusLineOf(t, live) {
  const { game, player, failure, offline, pending } = live.session;
  /** @type {(headline: string, detail?: string, about?: number | null) => StatusLine} */
  const say = (headline, detail = '', about = null) => ({ player: about, headline, detail });
  if (failure) return say(t('live.failed'), errorMessage(t, failure));
  if (!game) return say(t('live.connecting'), offline ? t('live.trying') : '');
  if (offline) return say(t('live.reconnecting'), t(pending ? 'live.move-waits' : 'live.safe'));
  if (game.status === 'waiting') {
    return say(player ? t('live.waiting') : t('live.invited'), describeSetup(t, game), player);
  }

  const { controller } = live.appBoard;
  const { result, status, view } = controller;
  const named = (/** @type {number} */ number) => ({ name: nameOf(t, game, number) });
  if (result) {
    const { winner, reason } = result;
    const facts = game.round > 1 ? describeScore(t, game) : t(`result.${reason}`);
    return say(resultHeadline(t, result, controller), offerNews(t, game, 'rematch', player) ?? facts, winner);
  }
  const { takeback } = game;
  if (takeback && awaitsAnswer(takeback, player) && isContender(live)) {
    return say(t('live.takeback.asks', named(takeback.by)), '', takeback.by);
  }
  if (isLookingBack(controller)) {
    return say(t('status.looking-back'), t('status.move-of', { ply: view.ply, plies: status.ply }), view.turn);
  }
  const headline = status.turn === player ? t('status.you') : t('status.turn', named(status.turn));
  return say(headline, offerNews(t, game, 'takeback', player) ?? remarkOnPlay(t, game, live), status.turn);
}

/** @type {(t: Translate, game: Game, kind: 'takeback' | 'rematch', player: number | null) => string | null} */
function offerNews(t, game, kind, player) {
  const offer = game[kind];
  if (!offer) return null;
  if (offer.declined) {
    const isNews = offer.declined !== offer.by && offer.declined !== player;
    return isNews ? t(`live.${kind}.declined`, { name: nameOf(t, game, offer.declined) }) : null;
  }
  if (player && offer.agreed.includes(player)) return `${t('live.offer-waits')} ${absence(t, game, player) ?? ''}`;
  return t(`live.${kind}.asks`, { name: nameOf(t, game, offer.by) });
}

/** @type {(t: Translate, game: Game, live: import('./live.js').Live) => string} */
function remarkOnPlay(t, game, live) {
  const { player } = live.session;
  if (player && !isContender(live)) return t('live.out');
  if (game.repeated) return t('status.repeated');
  const facts = game.round > 1 ? describeScore(t, game) : describeSetup(t, game);
  return absence(t, game, player) ?? (player ? facts : `${t('live.watching')} · ${facts}`);
}

/** @type {(t: Translate, game: Game, player: number | null) => string | null} */
function absence(t, game, player) {
  const index = game.players.findIndex(
    (seat, index) => seat && !seat.connected && index + 1 !== player && (game.status === 'over' || !seat.resigned),
  );
  return index < 0 ? null : t('live.away', { name: nameOf(t, game, index + 1) });
}
