/** Everything that the app keeps: games with their notes and reviews, progress and settings. It has no DOM. */

import { codedError } from '../ui/errors.js';
import { Database } from './database.js';
import { Games } from './games.js';
import { OLD_SEATS, ONLINE, SECRET_KEYS } from './online-secrets.js';
import { SafeStorage } from './safe-storage.js';
import { Tabs } from './tabs.js';
import { Value } from './value.js';
import { ANALYSIS_PLACE, DEFAULTS, PLACE } from './values.js';

/** @typedef {{ [Key in keyof typeof DEFAULTS]: Value<(typeof DEFAULTS)[Key]> }} Values */
/** @typedef {{ tab: Value<typeof PLACE>, last: Value<typeof PLACE> }} Places This tab's, and that of any tab last. */

/** Fires `fault`, whose `detail` is an error, when something cannot be kept or read. */
export class Store extends EventTarget {
  local = new SafeStorage();
  #session = new SafeStorage(() => sessionStorage);
  /** It opens while the wasm loads. */
  #database = new Database();
  tabs = new Tabs();

  /** @type {Map<string, Pick<Value<any>, 'recover'>>} */
  #mirrored = new Map();

  values = /** @type {Values} */ (
    Object.fromEntries(Object.entries(DEFAULTS).map(([key, usual]) => [key, this.#value(key, usual, 'values-unsaved')]))
  );

  secrets = {
    online: this.#value(`${SECRET_KEYS}player`, ONLINE, 'seat-unsaved'),
    oldSeats: this.#value(`${SECRET_KEYS}seats`, OLD_SEATS, 'seat-unsaved'),
  };

  /** @type {Places} */
  places = { tab: new Value(this.#session, 'place', PLACE), last: this.#value('place', PLACE) };
  analysisPlace = new Value(this.#session, 'analysis-place', ANALYSIS_PLACE);

  /**
   * Takes up whatever a crash has left, and gives the library.
   * @param {import('../game/types.js').Wasm} wasm which the games need, and the settings do not
   */
  async open(wasm) {
    const onFault = (/** @type {unknown} */ error) => this.#report(error);
    const games = new Games(wasm, { database: this.#database, storage: this.local, tabs: this.tabs, onFault });
    const [mirrored] = await Promise.all([this.#database.values().catch(() => []), games.recover()]);
    for (const [key, text] of mirrored) this.#mirrored.get(key)?.recover(text);
    return games;
  }

  /**
   * @template {Record<string, unknown>} Fields
   * @param {string} key
   * @param {Fields} defaults
   * @param {string} [fault] the code that tells the player that it cannot be saved
   */
  #value(key, defaults, fault) {
    const value = new Value(this.local, key, defaults, {
      onFault: () => fault && this.#report(codedError(fault, `${key} cannot be saved`)),
      mirror: (name, text) => this.#database.putValue(name, text),
    });
    this.#mirrored.set(key, value);
    return value;
  }

  /** @param {unknown} error */
  #report(error) {
    this.dispatchEvent(new CustomEvent('fault', { detail: error }));
  }
}

/**
 * Asks the browser not to clear this site when it runs short of room. Firefox asks the player, so this waits for a
 * reason.
 */
export const askToKeepStorage = () => void navigator.storage?.persist?.().catch(() => {});
