/**
 * Keeps the address, the history and the screen in step.
 *
 * A dialog gets an entry in the history, so that Back closes it. Closing it any other way leaves that entry behind,
 * spent, because going back takes time and would race whatever the dialog began. The next step forward reuses a spent
 * entry, and Back skips it.
 */

import { PLAY } from '../page/screen.js';
import { fragmentOf, linkTo, parseFragment } from '../ui/address.js';
import { closeDialog } from '../ui/dialog.js';

/** @import { Screen, Visit } from '../page/screen.js' */
/** @import { Address } from '../ui/address.js' */

/**
 * @typedef {object} Routes
 * @property {Record<string, () => Promise<(visit: Visit) => Promise<Screen>>>} screens Each fetches its code, and gives
 *   its opener.
 * @property {Record<string, (address: Address) => Promise<unknown>>} dialogs Those that have addresses, over any
 *   screen.
 * @property {() => Promise<Address>} home Where Play leads, and where a visit begins.
 * @property {boolean} isReload Whether this tab has shown a game before, which the bare address then shows again.
 *
 * @typedef {{ index: number, under?: string }} State A dialog's entry has the fragment of the screen `under` it.
 */

/** The history of a page that holds the app in a frame is not ours to add to. */
const OWNS_HISTORY = self === top;

export class Router {
  /** @type {Screen | null} Null while one is opening. */
  screen = null;
  #page;
  #frame;
  /** @type {Routes} */
  #routes = { screens: {}, dialogs: {}, home: async () => PLAY, isReload: false };
  /** @type {(link: string) => Promise<Address | null>} */
  #openLink = async () => null;
  /** The address of the screen. */
  #address = PLAY;
  /** @type {Address | null} That of the dialog over it, if it has one. */
  #dialog = null;
  /** @type {State} */
  #state = { index: 0 };
  #visit = new AbortController();
  /** Counts the requests for a screen, so that the last one wins. */
  #requests = 0;
  /** True while the browser has moved and we follow. */
  #following = false;

  /**
   * @param {import('../page/page.js').Page} page
   * @param {import('./frame.js').Frame} frame
   */
  constructor(page, frame) {
    this.#page = page;
    this.#frame = frame;
  }

  /**
   * @param {Routes} routes
   * @param {(link: string) => Promise<Address | null>} openLink takes in a link that holds a game, and says where it is
   */
  start(routes, openLink) {
    this.#routes = routes;
    this.#openLink = openLink;
    addEventListener('popstate', () => this.#arrive(this.#state));
    this.#page.addEventListener('cover', () => {
      this.#dialog = null;
      if (!this.#following) this.#write(this.#page.covered ? 'dialog' : 'replace');
    });
    return this.#arrive(null);
  }

  get address() {
    return this.#address;
  }

  async goHome() {
    const request = this.#requests;
    const home = await this.#routes.home();
    // Another place may have been chosen while the library was read.
    if (request === this.#requests) await this.go(home);
  }

  /** @param {Address} address */
  knows({ name }) {
    return Object.hasOwn(this.#routes.screens, name) || Object.hasOwn(this.#routes.dialogs, name);
  }

  /** @param {Address} address Like `push`, it resolves once the place is in view. */
  go(address) {
    if (Object.hasOwn(this.#routes.dialogs, address.name)) return this.#openDialog(address);
    return this.#move(address, address.name === this.#address.name ? 'replace' : 'push');
  }

  /** @param {Address} address */
  push(address) {
    return this.#move(address, 'push');
  }

  /** @param {Address} fallback */
  back(fallback) {
    const screensBefore = this.#state.index - (this.#state.under === undefined ? 0 : 1);
    if (screensBefore === 0 || !OWNS_HISTORY) return this.#move(fallback, 'replace');
    this.#frame.busy = true;
    return history.back();
  }

  /** @type {(address: Address, how: 'push' | 'replace') => Promise<void>} */
  #move(address, how) {
    closeDialog();
    const before = this.#address;
    this.#address = address;
    this.#write(how);
    return this.#open(address, before);
  }

  /** @param {State | null} from The entry that the browser has just left; null at the start. */
  async #arrive(from) {
    const [before, hadDialog, fragment] = [this.#address, this.#page.covered, location.hash];
    const state = (this.#state = Number.isInteger(history.state?.index)
      ? history.state
      : { index: from ? from.index + 1 : 0 });
    this.#frame.busy = false;
    this.#following = true;
    closeDialog();
    this.#following = false;

    const named = parseFragment(fragment);
    const isArrival = !from && !fragment && !this.#routes.isReload;
    const wanted = this.knows(named) ? named : isArrival ? await this.#routes.home() : PLAY;
    if (from?.under !== undefined && state.index === from.index - 1 && wanted.name === before.name) {
      this.#write('replace');
      if (!hadDialog) history.back();
    } else if (Object.hasOwn(this.#routes.dialogs, wanted.name)) {
      state.under ??= fragmentOf(before);
      if (!this.screen || state.under !== fragmentOf(before)) await this.#open(parseFragment(state.under), before);
      await this.#openDialog(wanted);
    } else {
      const linked = await this.#openLink(fragment);
      // A fragment that means nothing here, or a link that is refused, leaves the screen as it is.
      if (!linked && this.screen && fragment.length > 1 && !this.knows(named)) this.#write('replace');
      else await this.#open(linked ?? wanted, before);
    }
  }

  /** @param {Address} address */
  async #openDialog(address) {
    await this.#page.run(() => this.#routes.dialogs[address.name](address));
    if (this.#page.covered) this.#dialog = address;
    this.#write('replace');
  }

  /**
   * @param {Address} address
   * @param {Address} before where to stay if the screen cannot be fetched
   */
  async #open(address, before) {
    const request = ++this.#requests;
    this.#address = address;
    this.#frame.busy = address.name !== before.name;
    if (address.name === before.name && this.screen?.follow?.(address)) return this.#write('replace');
    try {
      const open = await this.#routes.screens[address.name]();
      if (request !== this.#requests) return undefined;
      this.#visit.abort();
      this.screen = null;
      const { signal } = (this.#visit = new AbortController());
      /** @param {Address} place */
      const replace = (place) => {
        if (request < this.#requests && place.name !== this.#address.name) return;
        this.#address = place;
        this.#write('replace');
      };
      const screen = await open({ address, signal, replace: (place) => signal.aborted || replace(place) });
      if (signal.aborted) return undefined;
      this.#frame.show((this.screen = screen), address.name);
    } catch (error) {
      if (request !== this.#requests) return undefined;
      this.#frame.busy = false;
      this.#page.report(error);
      if (this.screen) this.#address = before;
      else if (fragmentOf(address) !== fragmentOf(PLAY)) await this.#open(PLAY, address);
    }
    return this.#write('replace');
  }

  /** @param {'push' | 'replace' | 'dialog'} how */
  #write(how) {
    const { index, under } = this.#state;
    const adds = how !== 'replace' && under === undefined && OWNS_HISTORY;
    const screen = fragmentOf(this.#address);
    const isDialogs = how === 'dialog' || (how === 'replace' && under !== undefined);
    this.#state = { index: index + Number(adds), ...(isDialogs && { under: screen }) };
    const fragment = this.#dialog ? fragmentOf(this.#dialog) : screen;
    try {
      history[adds ? 'pushState' : 'replaceState'](
        this.#state, '', linkTo(fragment === fragmentOf(PLAY) ? '' : fragment),
      );
    } catch {
      // Some frames have no address to change, and Safari allows only so many changes a second. The screen still
      // changes.
    }
  }
}
