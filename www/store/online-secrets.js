/** This device's secrets for playing online. They are in no link and no backup. */

/** How the keys of both values begin. */
export const SECRET_KEYS = 'live-';

export const ONLINE = {
  /** It is on disk before a server hears of it, and is never dropped because one does not know it. */
  token: '',
  /** For each player that this device has been, how many of their finished games it has put in the library. */
  kept: /** @type {Record<string, number>} */ ({}),
  /** The codes of the latest of those games, by their ids in the library. */
  codes: /** @type {Record<string, string>} */ ({}),
  /** Moves that the server has yet to acknowledge, by game. */
  unsent: /** @type {Record<string, import('../wasm/quoridor-web.js').MoveRequest>} */ ({}),
  /** Which of its addresses this machine's invitations carry. */
  address: '',
};

/**
 * Other tokens that this device has had: one for each seat before there were players, and its own before it became
 * another player's. One is `kept` once it has nothing more to bring.
 */
export const OLD_SEATS = { seats: /** @type {{ code: string, token: string, kept: boolean }[]} */ ([]) };
