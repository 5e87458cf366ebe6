/** The secret tokens of this browser's seats in live games. They are in no link and no backup. */

/**
 * @typedef {object} LiveSeat
 * @property {string} token
 * @property {boolean} kept The game is over, and has been put in the library.
 */

export const LIVE_SEATS_KEY = 'live-seats';
export const NO_SEATS = { seats: /** @type {(LiveSeat & { code: string })[]} */ ([]) };
const MOST_SEATS = 500;

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export class LiveSeats {
  #value;

  /** @param {import('./value.js').Value<typeof NO_SEATS>} value */
  constructor(value) {
    this.#value = value;
  }

  /** The latest first. */
  get all() {
    return this.#value.read().seats.filter((seat) => typeof seat?.code === 'string' && typeof seat.token === 'string');
  }

  /** @param {string} code */
  get(code) {
    return this.all.find((seat) => seat.code === code) ?? null;
  }

  /**
   * The token for a game, made if there is none. It is on disk before the server hears of it, so that neither a lost
   * reply nor a browser that is killed loses the seat.
   * @param {string} code
   */
  async claim(code, token = newToken()) {
    const known = this.get(code);
    if (!known) await this.#write([{ code, token, kept: false }, ...this.all]);
    return known?.token ?? token;
  }

  /** @param {string} code */
  markKept(code) {
    this.#write(this.all.map((seat) => (seat.code === code ? { ...seat, kept: true } : seat)));
  }

  /** @param {string} code */
  forget(code) {
    if (this.get(code)) this.#write(this.all.filter((seat) => seat.code !== code));
  }

  /** @param {LiveSeats['all']} seats Past the limit, finished games make room first. */
  #write(seats) {
    const inPlayFirst = [...seats].sort((a, b) => Number(a.kept) - Number(b.kept));
    return this.#value.update({ seats: inPlayFirst.slice(0, MOST_SEATS) });
  }
}
