/** One live game as this browser knows it. It has no DOM. */

import { Feed } from './feed.js';
import { isCode, isPassing, noSuchGame, RETRY_MS } from './server.js';

/** @import { LiveAction, LiveGame as Game } from '../../wasm/quoridor-web.js' */

/** Refusals that only say that someone else was quicker. The game itself then shows what happened. */
const OVERTAKEN = ['wrong-ply', 'no-offer', 'offer-pending', 'game-over', 'started', 'paused', 'not-absent'];

/** @param {Game | null} game */
const seating = (game) => `${game?.players.map(Boolean)} ${game?.setup.seats}`;

/** Fires `change`, and `fault` with an error as its `detail` when the server refuses a move. */
export class Session extends EventTarget {
  /** @type {Game | null} Null until the server has answered. */
  game = null;
  /** @type {number | null} This browser's seat; null for someone who watches. */
  player = null;

  #identity;
  #signal;
  /** @type {Feed<Game>} */
  #feed;
  #heardAt = 0;
  /** When this page heard of the present position. Null if that came with its first look at the game. */
  #turnHeardAt = /** @type {number | null} */ (null);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #flagTimer;
  /** Who sat where when this browser's seat was asked for. */
  #seatedIn = '';
  /** @type {number | null} The seat that the player's own news last gave them. */
  #listedAs = null;

  /**
   * @param {import('./identity.js').Identity} identity
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(identity, code, signal) {
    super();
    this.code = code;
    this.#identity = identity;
    this.#signal = signal;
    const open = () => identity.server.socket(`games/${code}/socket`, this.player ? identity.token : undefined);
    const hear = (/** @type {Game} */ game, /** @type {boolean} */ isFresh) => this.#take(game, isFresh);
    this.#feed = new Feed({ load: () => this.#load(), open, hear, changed: () => this.#changed() }, signal);
    identity.outbox.addEventListener('answer', (event) => this.#answered(Object(event).detail), { signal });
    identity.addEventListener('change', () => this.#checkSeat(), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#flagTimer));
    this.#feed.connect();
  }

  get offline() {
    return this.#feed.offline;
  }

  /** Why there is no such game to be had. */
  get failure() {
    return this.#feed.failure;
  }

  /** A move that the server has yet to acknowledge. */
  get pending() {
    const move = this.#identity.outbox.get(this.code);
    return this.game?.status === 'playing' && move?.ply === this.game.history.length ? move : null;
  }

  /** Each player's milliseconds left, now. */
  get clocks() {
    const { clocks = null, running } = this.game ?? {};
    return clocks && clocks.map((left, index) => (index + 1 === running ? this.#countDown(left) : left));
  }

  /** The milliseconds until the player to move can be called absent, now. */
  get absentIn() {
    const wait = this.game?.absentIn ?? null;
    return wait === null ? null : this.#countDown(wait);
  }

  retry() {
    return this.#feed.connect();
  }

  /** @param {string} [name] Without one, strangers get the nickname. */
  async join(name) {
    const identity = this.#identity;
    await identity.enlist(name);
    // News of the start would outrun that of the seat, and show the player their own game as a watcher's.
    this.#feed.stop();
    try {
      await identity.server.post(`games/${this.code}/players`, { name, token: identity.token });
    } finally {
      await this.#feed.connect();
    }
  }

  /** Tells the server that the player has seen the game begin, which lets their clock run. */
  async attend() {
    if (!this.player || !this.game?.unseen.includes(this.player)) return;
    await this.#identity.server.get(`games/${this.code}`, this.#identity.token).then(
      (game) => this.#take(game), () => {},
    );
  }

  /** @param {string} move */
  play(move) {
    if (!this.game || this.pending) return;
    const thought = this.#turnHeardAt && Math.max(0, Date.now() - this.#turnHeardAt);
    this.#identity.outbox.add(this.code, { ply: this.game.history.length, move, thought });
    this.#changed();
    this.#feed.wake();
  }

  /**
   * @param {LiveAction} action
   * @returns {Promise<boolean>} Whether it was done.
   */
  async act(action) {
    const { server, token } = this.#identity;
    // These are about the position in which they were chosen.
    const ply = /takeback|absen/.test(action) ? (this.game?.history.length ?? null) : null;
    try {
      this.#take(await server.post(`games/${this.code}/actions`, { action, ply }, token));
      return true;
    } catch (error) {
      if (OVERTAKEN.includes(Object(error).code)) return false;
      throw error;
    }
  }

  async #load() {
    if (!isCode(this.code)) throw noSuchGame();
    const identity = this.#identity;
    await identity.bringSeats(this.code);
    const { server, token } = identity;
    // In this order, a seat that is taken between the two replies is noticed in the socket's first game.
    const game = await server.get(`games/${this.code}`, token);
    const unseated = (/** @type {unknown} */ error) =>
      Object(error).code === 'bad-token' ? {} : Promise.reject(error);
    const seat = token ? await server.get(`games/${this.code}/players/me`, token).catch(unseated) : {};
    this.player = seat.player ?? null;
    this.#seatedIn = seating(game);
    return this.game && this.game.version > game.version ? this.game : game;
  }

  /** Another tab may have taken or left the seat, a computer or another device may have it, or this one is removed. */
  #checkSeat() {
    const { me, feed } = this.#identity;
    if (!(me || feed.failure) || !this.game || this.game.status === 'over') return;
    const own = me?.games.find(({ code }) => code === this.code)?.player ?? null;
    if (own !== this.#listedAs && own !== this.player) this.#feed.connect();
    this.#listedAs = own;
  }

  /** @param {import('./outbox.js').Answer} answer */
  #answered({ code, game, error }) {
    if (code !== this.code) return;
    if (game) return this.#take(game);
    if (isPassing(error)) {
      this.#feed.offline = true;
      return this.#changed();
    }
    if (!OVERTAKEN.includes(Object(error).code)) this.dispatchEvent(new CustomEvent('fault', { detail: error }));
    this.#feed.connect();
  }

  /** @param {Game} game A reply may have been overtaken by a later game on the socket. */
  #take(game, evenIfOlder = false) {
    const before = this.game;
    if (this.#signal.aborted) return;
    this.#feed.offline = false;
    if (before && game.version < before.version && !evenIfOlder) return this.#changed();
    if (game !== before) this.#heardAt = Date.now();
    if (before && game.history.length !== before.history.length) this.#turnHeardAt = Date.now();
    this.game = game;
    if (!this.pending && this.#identity.outbox.get(this.code)) this.#identity.outbox.drop(this.code);
    // Only the server ends a game on time. Should its word not come, it is asked.
    const left = game.running && this.clocks?.[game.running - 1];
    clearTimeout(this.#flagTimer);
    if (typeof left === 'number') {
      this.#flagTimer = setTimeout(() => this.#feed.connect(), left + RETRY_MS);
    }
    this.#changed();
    if (seating(game) !== this.#seatedIn && this.#identity.token && !this.#keepsSeat(game)) this.#feed.connect();
  }

  /** @param {Game} game */
  #keepsSeat({ players, setup }) {
    return (
      this.player !== null && players[this.player - 1] !== null && !setup.seats?.[this.player - 1].startsWith('ai')
    );
  }

  /** @param {number} milliseconds as the server last said them */
  #countDown(milliseconds) {
    return Math.max(0, milliseconds - Math.max(0, Date.now() - this.#heardAt));
  }

  #changed() {
    if (!this.#signal.aborted) this.dispatchEvent(new Event('change'));
  }
}
