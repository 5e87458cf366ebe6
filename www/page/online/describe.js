/** A live game in a few words. */

import { characterName } from '../../game/players.js';
import { seatOf } from '../../game/seats.js';

/** @import { Translate } from '../../i18n/translate.js' */
/** @import { LiveSetup } from '../../wasm/quoridor-web.js' */
/** @typedef {Pick<import('../../wasm/quoridor-web.js').LiveGame, 'players' | 'setup'>} Game */

/** @type {(game: Game, player: number) => number | null} */
export const levelOf = ({ setup }, player) => seatOf(setup.seats?.[player - 1] ?? '')?.level ?? null;

/** @type {(t: Translate, game: Game, player: number) => string} */
export function nameOf(t, game, player) {
  const level = levelOf(game, player);
  return level ? characterName(t, level) : game.players[player - 1]?.name || t('player', { number: player });
}

/** @type {(t: Translate, game: Game, except?: number) => string[]} Of those who have arrived. */
export const namesPresent = (t, game, except) =>
  game.players.flatMap((seat, index) => (seat && index + 1 !== except ? nameOf(t, game, index + 1) : []));

/** @type {(t: Translate, setup: LiveSetup) => string} */
export function describeSetup(t, { edition, size, players, clock }) {
  const board = edition === 'custom' ? `${size}×${size}` : t(`edition.${edition}`);
  const time = clock?.endsWith('d') ? t('clock.days', { days: parseInt(clock) }) : clock;
  return [board, players > 2 && t('live.players', { players }), time].filter(Boolean).join(' · ');
}

/** @type {(t: Translate, game: Game) => string} The wins in this series of rematches. */
export const describeScore = (t, game) =>
  game.players.map((seat, index) => `${nameOf(t, game, index + 1)}\u00a0${seat?.score ?? 0}`).join(' – ');
