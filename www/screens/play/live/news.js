/** What there is to say about a live game, beyond what is said of any game. The most pressing thing wins. */

import { errorMessage } from '../../../i18n/errors.js';
import { aboutGame } from '../status.js';
import { describeScore, describeSetup, nameOf } from './describe.js';

/** @import { Translate } from '../../../i18n/translate.js' */
/** @import { LiveGame, Offer } from '../../../wasm/quoridor-web.js' */
/** @import { Live } from './live.js' */

/** @type {(offer: Offer | null, player: number | null) => boolean} */
export const awaitsAnswer = (offer, player) =>
  offer?.declined === null && player !== null && !offer.agreed.includes(player);

/** @type {(live: Live) => import('../status.js').StatusLine | null} */
export function newsOf({ page: { t }, session: { game, player, failure, offline, pending }, appBoard }) {
  const troubled = offline || failure !== null;
  if (failure) return { headline: t('live.failed'), detail: errorMessage(t, failure), troubled };
  if (!game) return { headline: t('live.connecting'), detail: offline ? t('live.trying') : '', troubled };
  if (offline)
    return { headline: t('live.reconnecting'), detail: t(pending ? 'live.move-waits' : 'live.safe'), troubled };
  if (game.status === 'waiting')
    return { headline: t(player ? 'live.waiting' : 'live.invited'), detail: describeSetup(t, game), player };
  if (!game.takeback || !appBoard.controller.actions.includes('accept-takeback')) return null;
  return { headline: t('live.takeback.asks', { name: nameOf(t, game, game.takeback.by) }), player: game.takeback.by };
}

/** @type {(live: Live) => string | null} */
export function remarkOf({ page: { t }, session: { game, player }, appBoard }) {
  if (!game) return null;
  const score = game.round > 1 ? describeScore(t, game) : null;
  if (game.result) return offerNews(t, game, 'rematch', player) ?? score;
  const watching = player ? score : `${t('live.watching')} · ${score ?? aboutGame(t, appBoard)}`;
  return offerNews(t, game, 'takeback', player) ?? absence(t, game, player) ?? watching;
}

/** @type {(t: Translate, game: LiveGame, kind: 'takeback' | 'rematch', player: number | null) => string | null} */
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

/** @type {(t: Translate, game: LiveGame, player: number | null) => string | null} */
function absence(t, game, player) {
  const index = game.players.findIndex(
    (seat, index) => seat && !seat.connected && index + 1 !== player && (game.status === 'over' || !seat.resigned),
  );
  return index < 0 ? null : t('live.away', { name: nameOf(t, game, index + 1) });
}
