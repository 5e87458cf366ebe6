import { Feed } from './feed.js';
import { Outbox } from './outbox.js';

/** @import { Me } from '../../wasm/quoridor-web.js' */
/** @typedef {{ token: string, unsent: Record<string, import('../../wasm/quoridor-web.js').MoveRequest> }} Secret */
/** @typedef {{ read: () => Secret, update: (changes: Partial<Secret>) => unknown }} Secrets */
/** @typedef {{ seats: { code: string, token: string, kept: boolean }[] }} OldSeats */

/** A player with nothing under way may well be playing offline, so the tries slow down to this. */
const IDLE_RETRY_MS = 30_000;
const SYSTEMS = ['iPhone', 'iPad', 'Android', 'CrOS', 'Windows', 'Mac', 'Linux'];
const BROWSERS = ['Firefox', 'Edg', 'Chrome', 'Safari'];
const FULL_NAMES = /** @type {Record<string, string>} */ ({ CrOS: 'Chromebook', Edg: 'Edge' });

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Enough to tell a player's devices apart. */
const deviceName = () =>
  [SYSTEMS, BROWSERS]
    .flatMap((names) => names.find((name) => navigator.userAgent.includes(name)) ?? [])
    .map((name) => FULL_NAMES[name] ?? name)
    .join(' · ');

/** The player that this device is, with all their games. Fires `change`. It has no DOM. */
export class Identity extends EventTarget {
  /** @type {Me | null} Null until the server has said who that is. */
  me = null;
  #stored;
  #oldSeats;
  #heardAt = Date.now();
  #followed = '';

  /**
   * @param {import('./server.js').Server} server
   * @param {Secrets} stored
   * @param {{ read: () => OldSeats, update: (changes: OldSeats) => unknown }} oldSeats
   */
  constructor(server, stored, oldSeats) {
    super();
    this.server = server;
    this.#stored = stored;
    this.#oldSeats = oldSeats;
    this.outbox = new Outbox(server, stored);
    /** @type {Feed<Me>} */
    this.feed = new Feed({
      load: () => server.get('players/me', (this.#followed = this.token)),
      open: () => server.socket('players/me/socket', this.token),
      hear: (me) => {
        this.#heardAt = Date.now();
        this.#become(me);
      },
      changed: () => this.#become(this.feed.failure ? null : this.me),
      patience: () => (this.#isBusy ? 0 : Math.min(IDLE_RETRY_MS, (Date.now() - this.#heardAt) / 4)),
    });
  }

  /** Empty until this device has first played online. */
  get token() {
    return this.#stored.read().token;
  }

  /** Takes up what this device has had on the server. Without that, it asks nothing of it. */
  async resume() {
    this.outbox.resume();
    await this.bringSeats().catch(() => {});
    await this.follow();
  }

  /** Listens as the player of the stored token, unless it does already. */
  async follow() {
    if (this.token === this.#followed) return;
    this.#followed = this.token;
    this.feed.stop();
    if (this.token) await this.feed.connect();
    else this.#become(null);
  }

  /**
   * Makes this device a player, unless it is one.
   * @param {string} [name] theirs from now on
   */
  async enlist(name) {
    if (!this.me || !this.feed.isListening) {
      await this.#stored.update({ token: this.token || newToken() });
      const asked = this.server.post('players', { name, token: this.token, device: deviceName() });
      // It may be only the reply that was lost.
      await asked.catch(() => {}).then(() => this.feed.connect());
      if (!this.me) await asked;
    }
    if (name && this.me && name !== this.me.name) await this.edit({ name });
  }

  /** @param {Partial<import('../../wasm/quoridor-web.js').ProfileRequest>} changes */
  async edit(changes) {
    this.#become(await this.server.post('players/me', changes, this.token));
  }

  /** For when a request has just changed something, and the socket's word of it may be slower than the reply. */
  async refresh() {
    this.#become(await this.server.get('players/me', this.token));
  }

  /**
   * Gives the player the seats of this device's other tokens.
   * @param {string} [code] of the one game that is wanted, even if it is over
   */
  async bringSeats(code) {
    const { seats } = this.#oldSeats.read();
    const wanted = seats.filter((seat) => typeof seat?.token === 'string' && (code ? seat.code === code : !seat.kept));
    for (const token of new Set(wanted.map((seat) => seat.token))) {
      if (!this.me) await this.enlist();
      const brought = await this.server.post('players/me/seats', { token }, this.token);
      // A server that knows nothing of it may be the wrong one.
      if (brought.seats === 0 && wanted.some((seat) => seat.token === token && seat.code)) continue;
      const marked = this.#oldSeats
        .read()
        .seats.map((seat) => (seat?.token === token ? { ...seat, kept: true } : seat));
      this.#oldSeats.update({ seats: marked });
    }
  }

  /** @param {string} code Makes this device the player's who showed that code. Its own unfinished games come along. */
  async continueAs(code) {
    const [old, token] = [this.token, newToken()];
    await this.server.post('devices', { code, token, device: deviceName() });
    if (old)
      await this.#oldSeats.update({ seats: [...this.#oldSeats.read().seats, { code: '', token: old, kept: false }] });
    await this.#stored.update({ token });
    await this.feed.connect();
    await this.bringSeats();
  }

  async erase() {
    await this.server.delete('players/me', this.token);
    await Promise.all([this.#stored.update({ token: '', unsent: {} }), this.#oldSeats.update({ seats: [] })]);
    await this.follow();
  }

  get #isBusy() {
    const { games = [], seek, tournaments = [] } = this.me ?? {};
    return games.length > 0 || Boolean(seek) || tournaments.some(({ status }) => status !== 'over');
  }

  /** @param {Me | null} me */
  #become(me) {
    this.me = me;
    this.dispatchEvent(new Event('change'));
  }
}
