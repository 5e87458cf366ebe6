import { isPassing, retryTime } from './server.js';

/** @import { LiveGame, MoveRequest } from '../../wasm/quoridor-web.js' */
/** @typedef {{ code: string, game?: LiveGame, error?: unknown }} Answer */

/**
 * Moves on their way to the server. Each is stored and sent until it is answered, from whichever screen and after a
 * reload, which is safe: a move is played only once. Fires `answer` after each try, with an `Answer` as its `detail`.
 */
export class Outbox extends EventTarget {
  #server;
  #stored;

  /**
   * @param {import('./server.js').Server} server
   * @param {import('./identity.js').Secrets} stored
   */
  constructor(server, stored) {
    super();
    this.#server = server;
    this.#stored = stored;
  }

  /** Sends what an earlier visit has left. */
  resume() {
    for (const [code, move] of Object.entries(this.#stored.read().unsent)) this.#send(code, move);
  }

  /** @type {(code: string) => MoveRequest | null} */
  get = (code) => this.#stored.read().unsent[code] ?? null;

  /** @type {(code: string, move: MoveRequest) => void} */
  add(code, move) {
    this.#stored.update({ unsent: { ...this.#stored.read().unsent, [code]: move } });
    this.#send(code, move);
  }

  /** @param {string} code */
  drop(code) {
    const { unsent } = this.#stored.read();
    delete unsent[code];
    this.#stored.update({ unsent });
  }

  /** @type {(code: string, move: MoveRequest) => Promise<void>} */
  async #send(code, move) {
    const isWanted = () => JSON.stringify(this.get(code)) === JSON.stringify(move);
    if (!isWanted()) return;
    /** @type {Answer} */
    const answer = await this.#server.post(`games/${code}/moves`, move, this.#stored.read().token).then(
      (game) => ({ code, game }), (error) => ({ code, error }),
    );
    if (!isWanted()) return;
    if (isPassing(answer.error)) setTimeout(() => this.#send(code, move), retryTime(answer.error));
    else this.drop(code);
    this.dispatchEvent(new CustomEvent('answer', { detail: answer }));
  }
}
