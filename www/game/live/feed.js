import { withHeartbeat } from './heartbeat.js';
import { isPassing, RETRY_MS, retryTime } from './server.js';

/**
 * @template Value
 * @typedef {object} Source
 * @property {() => Promise<Value>} load A plain request gives the reason for a refusal, and works where sockets are
 *   barred.
 * @property {() => WebSocket} open
 * @property {(value: Value, isFresh: boolean) => void} hear A socket's first value is fresh: it is right even if it is
 *   older than the last, as after a backup was restored.
 * @property {() => void} changed is told when `offline` or `failure` has
 * @property {() => number} [patience] the least wait between two tries
 */

/**
 * Keeps in touch with one thing on the server, whatever happens: a game, a player or a tournament.
 * @template Value
 */
export class Feed {
  /** Whether touch with the server has been lost. */
  offline = false;
  /** @type {unknown} Why there is no such thing to be had. */
  failure = null;

  #source;
  #signal;
  /** Counts the attempts to connect, so that the last one wins. */
  #attempts = 0;
  /** @type {ReturnType<typeof withHeartbeat> | null} */
  #socket = null;
  #isHeard = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Source<Value>} source
   * @param {AbortSignal} [signal]
   */
  constructor(source, signal) {
    this.#source = source;
    this.#signal = signal;
    signal?.addEventListener('abort', () => this.stop());
    for (const type of ['online', 'pageshow', 'visibilitychange']) {
      globalThis.addEventListener?.(type, () => document.hidden || this.wake(), { signal });
    }
  }

  /** Whether a socket brings the news. */
  get isListening() {
    return this.#socket !== null && this.#isHeard;
  }

  /** Makes sure of the connection at once, as after a sleep. */
  wake() {
    if (this.#socket) this.#socket.check();
    else if (this.offline || this.failure) this.connect();
  }

  /** Starts afresh, and resolves once the server has answered or has failed to. */
  async connect() {
    if (this.#signal?.aborted) return;
    this.stop();
    const attempt = this.#attempts;
    try {
      const value = await this.#source.load();
      if (attempt !== this.#attempts) return;
      [this.offline, this.failure] = [false, null];
      this.#source.hear(value, false);
      if (attempt === this.#attempts) this.#listen();
    } catch (error) {
      if (attempt !== this.#attempts) return;
      [this.offline, this.failure] = isPassing(error) ? [true, null] : [false, error];
      if (this.offline) this.#retry(retryTime(error));
      this.#source.changed();
    }
  }

  stop() {
    this.#attempts++;
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }

  #listen() {
    this.#isHeard = false;
    this.#socket = withHeartbeat(this.#source.open(), {
      onMessage: (text) => {
        const isFirst = !this.#isHeard;
        [this.#isHeard, this.offline] = [true, false];
        this.#source.hear(JSON.parse(text), isFirst);
      },
      onLost: () => {
        this.#socket = null;
        this.offline ||= this.#isHeard;
        this.#retry(RETRY_MS);
        this.#source.changed();
      },
    });
  }

  /** @param {number} wait */
  #retry(wait) {
    this.#timer = setTimeout(() => this.connect(), Math.max(wait, this.#source.patience?.() ?? 0));
  }
}
