/** Everything that the app keeps: games with their notes and reviews, progress and settings. It has no DOM. */

import { codedError } from '../ui/errors.js';
import { Database } from './database.js';
import { Games } from './games.js';
import { LiveSeats } from './live-seats.js';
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

  values = /** @type {Values} */ (
    Object.fromEntries(
      Object.entries(DEFAULTS).map(([key, defaults]) => {
        const onFault = () => this.#report(codedError('values-unsaved', 'Settings and progress cannot be saved'));
        return [key, new Value(this.local, key, defaults, onFault)];
      }),
    )
  );

  liveSeats = new LiveSeats(this.local, () => this.#report(codedError('seat-unsaved', 'The seat cannot be saved')));

  /** @type {Places} */
  places = { tab: new Value(this.#session, 'place', PLACE), last: new Value(this.local, 'place', PLACE) };
  analysisPlace = new Value(this.#session, 'analysis-place', ANALYSIS_PLACE);

  /** @param {import('../game/types.js').Wasm} wasm which the games need, and the settings do not */
  async openGames(wasm) {
    const onFault = (/** @type {unknown} */ error) => this.#report(error);
    const games = new Games(wasm, { database: this.#database, storage: this.local, tabs: this.tabs, onFault });
    await games.recover();
    return games;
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
