/** The server for live games, as docs/server.md describes it. Nothing else in the page makes a request to it. */

import { linkTo } from '../../ui/address.js';
import { codedError } from '../../ui/errors.js';

/** @import { About, Joined, LiveGame } from '../../wasm/quoridor-web.js' */
/** @import { ActionRequest, JoinRequest, MoveRequest, SetupRequest } from '../../wasm/quoridor-web.js' */

const PATIENCE_MS = 10_000;

/** @param {string} text A code as someone typed it, or a whole invitation. */
export const readCode = (text) => (/#live=([^&\s]*)/.exec(text)?.[1] ?? text).replace(/[^a-z0-9]/gi, '').toUpperCase();

/** @param {string} code */
export const isCode = (code) => code.length === 8;

/** @param {string} code In two halves, which are easier to read out. */
export const shownCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** @param {unknown} error Whether the same request may well succeed later. */
export const isPassing = (error) => ['server-unreachable', 'server-busy'].includes(Object(error).code);

/** Errors are in the page's words for live games, where it has any. */
const LIVE = { where: 'live' };

export const noSuchGame = () => codedError('no-such-game', 'No game has that code', LIVE);
const noServer = () => codedError('no-server', 'This site has no server for live games');
const unreachable = () => codedError('server-unreachable', 'The server does not answer');

export class Server {
  #address;
  #named;

  /** The one that the site was built to use, or else the site's own. */
  static ofSite() {
    const named = document.querySelector('meta[name=quoridor-server]')?.getAttribute('content');
    return new Server(named ?? linkTo(''), Boolean(named));
  }

  /**
   * @param {string} address
   * @param {boolean} named Whether a server is known to be there, so that a strange reply is only a passing fault.
   */
  constructor(address, named) {
    this.#address = address;
    this.#named = named;
  }

  /** @returns {Promise<About>} Rejects with `no-server` if there is none. */
  async about() {
    const about = await this.#request('server');
    if (about.name !== 'quoridor-server') throw noServer();
    return about;
  }

  /** @type {(setup: Partial<SetupRequest>) => Promise<LiveGame>} */
  create = (setup) => this.#request(setup.open ? 'games?open' : 'games', { body: setup });

  /** @type {() => Promise<LiveGame[]>} */
  openGames = () => this.#request('games');

  /** @type {(code: string, token?: string) => Promise<LiveGame>} */
  game = (code, token) => this.#request(`games/${code}`, { token });

  /** @type {(code: string, seat: Partial<JoinRequest>) => Promise<Joined>} */
  join = (code, seat) => this.#request(`games/${code}/players`, { body: seat });

  /** @type {(code: string, token: string, move: MoveRequest) => Promise<LiveGame>} */
  play = (code, token, move) => this.#request(`games/${code}/moves`, { token, body: move });

  /** @type {(code: string, token: string, action: ActionRequest) => Promise<LiveGame>} */
  act = (code, token, action) => this.#request(`games/${code}/actions`, { token, body: action });

  /** @type {(code: string, token: string) => Promise<number | null>} */
  seatOf = async (code, token) => {
    try {
      return (await this.#request(`games/${code}/players/me`, { token })).player;
    } catch (error) {
      if (Object(error).code === 'bad-token') return null;
      throw error;
    }
  };

  /** @type {(code: string, token?: string) => WebSocket} */
  socket = (code, token) =>
    new WebSocket(this.#url(`games/${code}/socket`).replace(/^http/, 'ws'), token ? ['quoridor', token] : []);

  /** @type {(code: string, site: string) => string} */
  qrAddress = (code, site) => this.#url(`games/${code}/qr?${new URLSearchParams({ site })}`);

  /** @param {string} route */
  #url(route) {
    return new URL(`api/${route}`, this.#address).href;
  }

  /** @type {(route: string, options?: { token?: string, body?: object }) => Promise<any>} */
  async #request(route, { token, body } = {}) {
    if (!/^https?:/.test(this.#address)) throw noServer();
    let response, reply;
    try {
      response = await fetch(this.#url(route), {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: token ? { authorization: `Bearer ${token}` } : {},
        cache: 'no-store',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      reply = await response.json().catch((error) => (error instanceof SyntaxError ? null : Promise.reject(error)));
    } catch {
      throw unreachable();
    }
    const { ok, status, headers } = response;
    if (ok && reply) {
      this.#named = true;
      return reply;
    }
    if (typeof reply?.code !== 'string') throw this.#named || status >= 500 ? unreachable() : noServer();
    const seconds = Number(headers.get('retry-after')) || 1;
    if (status === 429 || status === 503) throw codedError('server-busy', reply.message, { seconds });
    throw status === 408 || status >= 500 ? unreachable() : codedError(reply.code, reply.message, LIVE);
  }
}
