/** The server for live games, as docs/server.md describes it. Nothing else in the page makes a request to it. */

import { linkTo } from '../../ui/address.js';
import { codedError } from '../../ui/errors.js';

const PATIENCE_MS = 10_000;

/** @param {string} text A code as someone typed it, or a whole invitation. */
export const readCode = (text) => (/#\w+=([^&\s]*)/.exec(text)?.[1] ?? text).replace(/[^a-z0-9]/gi, '').toUpperCase();

/** @param {string} code */
export const isCode = (code) => code.length === 8;

/** @param {string} code In fours, which are easier to read out. */
export const shownCode = (code) => code.replace(/(.{4})(?=.)/g, '$1-');

/** @param {unknown} error Whether the same request may well succeed later. */
export const isPassing = (error) => ['server-unreachable', 'server-busy'].includes(Object(error).code);

/** Errors are in the page's words for live games, where it has any. */
const LIVE = { where: 'live' };

export const noSuchGame = () => codedError('no-such-game', 'No game has that code', LIVE);
const noServer = () => codedError('no-server', 'This site has no server for live games');
const unreachable = () => codedError('server-unreachable', 'The server does not answer');

/** Routes are those under `api/`. Their types are declared in Rust's `wire`. */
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

  /** @returns {Promise<import('../../wasm/quoridor-web.js').About>} Rejects with `no-server` if there is none. */
  async about() {
    const about = await this.get('server');
    if (about.name !== 'quoridor-server') throw noServer();
    return about;
  }

  /** @type {(route: string, token?: string) => Promise<any>} */
  get = (route, token) => this.#request('GET', route, token);

  /** @type {(route: string, body: object, token?: string) => Promise<any>} */
  post = (route, body, token) => this.#request('POST', route, token, body);

  /** @type {(route: string, token: string) => Promise<any>} */
  delete = (route, token) => this.#request('DELETE', route, token);

  /** @type {(route: string, token?: string) => WebSocket} */
  socket = (route, token) => new WebSocket(this.url(route).replace(/^http/, 'ws'), token ? ['quoridor', token] : []);

  /** @param {string} route */
  url(route) {
    return new URL(`api/${route}`, this.#address).href;
  }

  /** @type {(method: string, route: string, token?: string, body?: object) => Promise<any>} */
  async #request(method, route, token, body) {
    if (!/^https?:/.test(this.#address)) throw noServer();
    // The page round a frame could steer a player's presses.
    if (self !== top) throw codedError('framed', 'Online play needs a page of its own');
    let response, reply;
    try {
      response = await fetch(this.url(route), {
        method,
        body: body && JSON.stringify(body),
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

/** The clocks run again as soon as the server is back, so a page must not be long in noticing. */
export const RETRY_MS = 1000;

/** @param {unknown} error How long to wait before trying again. */
export const retryTime = (error) => Number(Object(error).detail?.seconds) * 1000 || RETRY_MS;
