/** One live game as this browser knows it. It keeps in touch with the server whatever happens, and has no DOM. */

import { withHeartbeat } from './heartbeat.js';
import { isCode, isPassing, noSuchGame } from './server.js';

/** @import { LiveAction, LiveGame as Game } from '../../wasm/quoridor-web.js' */

/** The clocks run again as soon as the server is back, so a page must not be long in noticing. */
const RETRY_MS = 1000;
/** Refusals that only say that someone else was quicker. The game itself then shows what happened. */
const OVERTAKEN = ['wrong-ply', 'no-offer', 'offer-pending', 'game-over', 'started'];

/** @param {Game | null} game */
const seatsTaken = (game) => game?.players.map(Boolean).join();

/** @param {unknown} error */
const retryTime = (error) => Number(Object(error).detail?.seconds) * 1000 || RETRY_MS;

/** Fires `change`, and `fault` with an error as its `detail` when the server refuses a move. */
export class Session extends EventTarget {
  /** @type {Game | null} Null until the server has answered. */
  game = null;
  /** @type {number | null} This browser's seat; null for someone who watches. */
  player = null;
  /** @type {{ ply: number, move: string } | null} A move that the server has yet to acknowledge. */
  pending = null;
  /** Whether touch with the server has been lost. */
  offline = false;
  /** @type {unknown} Why there is no such game to be had. */
  failure = null;

  #server;
  #seats;
  #signal;
  #heardAt = 0;
  /** Counts the attempts to connect, so that the last one wins. */
  #attempts = 0;
  /** @type {ReturnType<typeof withHeartbeat> | null} */
  #socket = null;
  /** @type {Partial<Record<'connect' | 'send' | 'flag', ReturnType<typeof setTimeout>>>} */
  #timers = {};

  /**
   * @param {{ server: import('./server.js').Server, seats: import('../../store/live-seats.js').LiveSeats }} tools
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor({ server, seats }, code, signal) {
    super();
    this.code = code;
    this.#server = server;
    this.#seats = seats;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#stop());
    if (isCode(code)) this.#connect();
    else this.failure = noSuchGame();
  }

  /** Each player's milliseconds left, now. */
  get clocks() {
    const { clocks = null, running } = this.game ?? {};
    const passed = Math.max(0, Date.now() - this.#heardAt);
    return clocks && clocks.map((left, index) => (index + 1 === running ? Math.max(0, left - passed) : left));
  }

  /** Makes sure of the connection at once, as after a sleep. */
  wake() {
    if (this.#socket) this.#socket.check();
    else if (this.offline && !this.failure) this.#connect();
  }

  /** @param {string} name */
  async join(name) {
    await this.#server.join(this.code, { name, token: await this.#seats.claim(this.code) });
    await this.#connect();
  }

  async leave() {
    if (await this.act('leave')) this.#seats.forget(this.code);
  }

  /** @param {string} move It is sent until the server has answered, which is safe: a move is played only once. */
  play(move) {
    if (!this.game || this.pending) return;
    this.pending = { ply: this.game.history.length, move };
    this.#changed();
    this.#socket?.check();
    this.#send();
  }

  /**
   * @param {LiveAction} action
   * @returns {Promise<boolean>} Whether it was done.
   */
  async act(action) {
    // A take-back is about the position in which it was asked for or answered.
    const ply = action.endsWith('takeback') ? (this.game?.history.length ?? null) : null;
    try {
      this.#take(await this.#server.act(this.code, this.#token ?? '', { action, ply }));
      return true;
    } catch (error) {
      if (OVERTAKEN.includes(Object(error).code)) return false;
      throw error;
    }
  }

  get #token() {
    return this.#seats.get(this.code)?.token;
  }

  /** Asks by plain requests first: they give the reason for a refusal, and carry a game where sockets are barred. */
  async #connect() {
    if (this.#signal.aborted) return;
    const attempt = ++this.#attempts;
    const token = this.#token;
    clearTimeout(this.#timers.connect);
    this.#closeSocket();
    try {
      // In this order, a seat that is taken between the two replies is noticed in the socket's first game.
      const game = await this.#server.game(this.code, token);
      const player = token ? await this.#server.seatOf(this.code, token) : null;
      if (attempt !== this.#attempts) return;
      this.player = player;
      this.offline = false;
      this.#show(this.game && this.game.version > game.version ? this.game : game);
      if (attempt === this.#attempts) this.#listen(player ? token : undefined);
    } catch (error) {
      if (attempt !== this.#attempts) return;
      if (!isPassing(error)) return this.#fail(error);
      this.offline = true;
      this.#later('connect', retryTime(error), () => this.#connect());
      this.#changed();
    }
  }

  /** @param {string} [token] */
  #listen(token) {
    let heard = false;
    this.#socket = withHeartbeat(this.#server.socket(this.code, token), {
      onMessage: (text) => {
        // A socket's first game is right even if it is older, as after a backup was restored.
        const isFirst = !heard;
        heard = true;
        this.#take(JSON.parse(text), isFirst);
      },
      onLost: () => {
        this.#socket = null;
        this.offline ||= heard;
        this.#later('connect', RETRY_MS, () => this.#connect());
        this.#changed();
      },
    });
  }

  async #send() {
    const { pending } = this;
    if (!pending) return;
    try {
      this.#take(await this.#server.play(this.code, this.#token ?? '', pending));
      if (pending !== this.pending) return;
    } catch (error) {
      if (pending !== this.pending) return;
      if (isPassing(error)) {
        this.offline = true;
        this.#later('send', retryTime(error), () => this.#send());
        return this.#changed();
      }
      if (!OVERTAKEN.includes(Object(error).code)) this.dispatchEvent(new CustomEvent('fault', { detail: error }));
    }
    this.pending = null;
    await this.#connect();
  }

  /** @param {Game} game A reply may have been overtaken by a later game on the socket. */
  #take(game, evenIfOlder = false) {
    const before = this.game;
    if (this.#signal.aborted || (before && game.version < before.version && !evenIfOlder)) return;
    this.offline = false;
    this.#show(game);
    // Another tab may have taken or left the seat, or the reply to joining was lost.
    const seated = this.player !== null && game.players[this.player - 1] !== null;
    if (seatsTaken(game) !== seatsTaken(before) && !seated && (this.player || this.#token)) this.#connect();
  }

  /** @param {Game} game */
  #show(game) {
    if (game !== this.game) this.#heardAt = Date.now();
    this.game = game;
    if (game.status !== 'playing' || game.history.length !== this.pending?.ply) this.pending = null;
    // Only the server ends a game on time. Should its word not come, it is asked.
    const left = game.running && this.clocks?.[game.running - 1];
    clearTimeout(this.#timers.flag);
    if (typeof left === 'number') this.#later('flag', left + RETRY_MS, () => this.#connect());
    this.#changed();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#stop();
    this.failure = error;
    this.pending = null;
    this.#changed();
  }

  /** @type {(name: 'connect' | 'send' | 'flag', milliseconds: number, action: () => void) => void} */
  #later(name, milliseconds, action) {
    clearTimeout(this.#timers[name]);
    if (!this.#signal.aborted) this.#timers[name] = setTimeout(action, milliseconds);
  }

  #closeSocket() {
    this.#socket?.close();
    this.#socket = null;
  }

  #stop() {
    this.#attempts++;
    this.#closeSocket();
    Object.values(this.#timers).forEach(clearTimeout);
  }

  #changed() {
    if (!this.#signal.aborted) this.dispatchEvent(new Event('change'));
  }
}
