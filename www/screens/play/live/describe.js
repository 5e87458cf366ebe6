/** A live game in a few words. */

/** @import { Translate } from '../../../i18n/translate.js' */
/** @import { LiveGame as Game } from '../../../wasm/quoridor-web.js' */

/** @type {(t: Translate, game: Game, player: number) => string} */
export const nameOf = (t, { players }, player) => players[player - 1]?.name || t('player', { number: player });

/** @type {(t: Translate, game: Game) => string[]} Of those who have arrived. */
export const namesPresent = (t, game) =>
  game.players.flatMap((seat, index) => (seat ? nameOf(t, game, index + 1) : []));

/** @type {(t: Translate, game: Game) => string} */
export function describeSetup(t, { setup: { edition, size, players, clock } }) {
  const board = edition === 'custom' ? `${size}×${size}` : t(`edition.${edition}`);
  return [board, players > 2 && t('live.players', { players }), clock].filter(Boolean).join(' · ');
}

/** @type {(t: Translate, game: Game) => string} The wins in this series of rematches. */
export const describeScore = (t, game) =>
  game.players.map((seat, index) => `${nameOf(t, game, index + 1)}\u00a0${seat?.score ?? 0}`).join(' – ');
