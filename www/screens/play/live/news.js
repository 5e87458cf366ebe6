/** What there is to say about a live game, beyond what is said of any game. The most pressing thing wins. */

import { errorMessage } from '../../../i18n/errors.js';
import { describeScore, describeSetup, nameOf } from '../../../page/online/describe.js';
import { aboutGame } from '../status.js';

/** @import { Translate } from '../../../i18n/translate.js' */
/** @import { LiveGame } from '../../../wasm/quoridor-web.js' */
/** @import { Live } from './live.js' */

/** @type {(live: Live) => import('../status.js').StatusLine | null} */
export function newsOf({ page: { t }, session: { game, player, failure, offline, pending }, appBoard }) {
  const troubled = offline || failure !== null;
  if (failure) return { headline: t('live.failed'), detail: errorMessage(t, failure), troubled };
  if (!game) return { headline: t('live.connecting'), detail: offline ? t('live.trying') : '', troubled };
  if (offline)
    return { headline: t('live.reconnecting'), detail: t(pending ? 'live.move-waits' : 'live.safe'), troubled };
  if (game.status === 'waiting')
    return { headline: t(player ? 'live.waiting' : 'live.invited'), detail: describeSetup(t, game.setup), player };
  if (game.result?.reason === 'aborted') return { headline: t('live.aborted'), detail: t('live.aborted.detail') };
  if (game.paused) return { headline: t('live.paused'), detail: t('live.paused.detail') };
  if (!game.takeback || !appBoard.controller.actions.includes('accept-takeback')) return null;
  return { headline: t('live.takeback.asks', { name: nameOf(t, game, game.takeback.by) }), player: game.takeback.by };
}

/** @type {(live: Live) => string | null} */
export function remarkOf({ page: { t }, session: { game, player }, appBoard }) {
  if (!game) return null;
  const score = game.round > 1 ? describeScore(t, game) : null;
  if (game.result) return offerNews(t, game, 'rematch', player) ?? score;
  const watching = player ? score : `${t('live.watching')} · ${standIn(t, game) ?? score ?? aboutGame(t, appBoard)}`;
  return offerNews(t, game, 'takeback', player) ?? absence(t, game, player) ?? watching ?? stakes(t, game);
}

/**
 * Whoever lost their seat comes back as a watcher, and should learn why.
 * @type {(t: Translate, game: LiveGame) => string | null}
 */
function standIn(t, game) {
  const player = game.players.findIndex((seat) => seat?.standIn) + 1;
  return player ? t('live.stand-in', { name: nameOf(t, game, player) }) : null;
}

/** @type {(t: Translate, game: LiveGame) => string | null} */
function stakes(t, { rated, players, setup }) {
  if (rated) return `${t('live.rated')} · ${players.map((seat) => seat?.rating).join(' – ')}`;
  return setup.clock?.endsWith('d') ? describeSetup(t, setup) : null;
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
  const { turn, unseen, replacing } = game;
  const wisher = replacing.find((one) => one !== player);
  if (wisher) return t('live.replace.asks', { name: nameOf(t, game, wisher) });
  if (turn && turn !== player && unseen.includes(turn)) return t('live.unseen', { name: nameOf(t, game, turn) });
  const index = game.players.findIndex(
    (seat, index) => seat && !seat.connected && index + 1 !== player && (game.status === 'over' || !seat.resigned),
  );
  return index < 0 ? null : t('live.away', { name: nameOf(t, game, index + 1) });
}
