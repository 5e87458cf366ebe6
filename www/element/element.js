/** `<quoridor-game>`: the public element. Every name here is promised for good; see docs/embedding.md. */

import { BOARD_STYLES } from '../board/board.js';
import { grainPicture } from '../board/paint/wood.js';
import { fault } from '../engine/errors.js';
import { loadWasm } from '../engine/wasm.js';
import { worded } from '../i18n/errors.js';
import { codedError } from '../ui/errors.js';
import { guardSecondPresses } from '../ui/second-press.js';
import { adoptStyles } from '../ui/styles.js';
import { create } from '../ui/view.js';
import { ATTRIBUTES, propertyOf, read } from './attributes.js';
import { Embed } from './embed.js';
import { ownForm, readerFor } from './foreign.js';
import { InheritedLanguage } from './language.js';
import { Notices } from './notices.js';

/** @import { ElementParts, Host } from './host.js' */

const STYLES = new URL('./element.css', import.meta.url);

const canDraw = () =>
  'adoptedStyleSheets' in document &&
  'createConicGradient' in CanvasRenderingContext2D.prototype &&
  CSS.supports('height', '1svh');

/** A server or an edge runtime has no DOM, and may import this module all the same. */
const Base = globalThis.HTMLElement ?? Object;

export class QuoridorGame extends Base {
  static observedAttributes = ATTRIBUTES;

  /** @type {Host | null} null until loaded */
  #host = null;
  #ready;
  #connected = false;
  #language = new InheritedLanguage(this);
  #words = this.#language.words;
  /** @type {(type: string, detail: unknown) => void} */
  #emit = (type, detail) => {
    // What is set up while it loads is no news.
    if (type !== 'error' && !this.#host) return;
    this.dispatchEvent(new CustomEvent(`quoridor-${type}`, { detail, bubbles: true, composed: true }));
  };
  #notices = new Notices(() => this.#words.t, this.#emit);
  /** Holds the board's place while it loads, so that the page does not jump. */
  #placeholder = create('div', { class: 'board' });
  #game = create('div', { class: 'game' }, this.#notices.element, this.#placeholder);

  /** @param {(parts: ElementParts) => Host} [makeHost] How the app hands it a match. Any other page leaves it out. */
  constructor(makeHost = (parts) => new Embed(parts)) {
    super();
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    root.append(this.#game);
    guardSecondPresses(this);
    this.#words.addEventListener('change', () => this.#translate());
    this.#ready = this.#load(root, makeHost);
    // The failure is already shown and fired; a page need not also catch it.
    this.#ready.catch(() => {});
  }

  connectedCallback() {
    this.#adoptEarlyProperties();
    if (this.#connected || !this.isConnected) return;
    this.#connected = true;
    this.#language.watch();
    this.#host?.resume();
  }

  disconnectedCallback() {
    this.#connected = false;
    this.#language.unwatch();
    this.#host?.dispose();
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    // Only `autoplay` means something when it is empty.
    const host = this.#host;
    if (!host || (name !== 'autoplay' && (before ?? '') === (value ?? ''))) return;
    const follow = () => host.attributeChanged(name);
    const fetching = name === 'start-record' && readerFor(host.parts.wasm, value ?? '');
    if (fetching) fetching.then(follow, (error) => host.report(error));
    else follow();
  }

  /** @returns {Promise<void>} */
  get ready() {
    return this.#ready;
  }

  get position() {
    return this.#host?.controller.view.position ?? '';
  }

  get record() {
    return this.#host?.controller.record ?? '';
  }

  get history() {
    return this.#host?.controller.history ?? [];
  }

  get legalMoves() {
    return this.#host?.controller.legalMoves ?? [];
  }

  get result() {
    const result = this.#host?.controller.result;
    return result ? { winner: result.winner, reason: result.reason } : null;
  }

  /** @param {string} move */
  play(move) {
    this.#use(({ controller }) => controller.play(move));
  }

  undo() {
    this.#use((host) => host.undo());
  }

  /**
   * @param {string} text
   * @param {{ notation?: import('../game/types.js').Notation }} [options]
   * @returns {Promise<void> | void} A promise, if the reader of other sites' games has to be fetched.
   */
  load(text, options) {
    const load = () => this.#use((host) => host.load(...ownForm(host.parts.wasm, String(text), options?.notation)));
    const fetching = this.#use(({ parts }) => readerFor(parts.wasm, String(text)));
    return fetching ? fetching.then(load, (error) => Promise.reject(worded(this.#words.t, error))) : load();
  }

  newGame() {
    this.#use((host) => host.newGame());
  }

  resign() {
    this.#use(({ controller }) => {
      const sent = controller.act('resign');
      if (sent instanceof Promise) sent.catch((error) => this.#host?.report(error));
    });
  }

  /** @param {number} ply */
  goTo(ply) {
    this.#use(({ controller }) => controller.goTo(ply));
  }

  /** @param {{ movetime?: number, lines?: number, signal?: AbortSignal }} [options] */
  analyse({ movetime, lines, signal } = {}) {
    return this.#use(({ controller }) => controller.analyse({ movetime, lines, signal })).catch((error) => {
      throw error === signal?.reason ? error : worded(this.#words.t, error);
    });
  }

  /** @param {string} move */
  pointOf(move) {
    return this.#use(({ board }) => board.pointOf(String(move).trim().toLowerCase()));
  }

  /** @type {(root: ShadowRoot, makeHost: (parts: ElementParts) => Host) => Promise<void>} */
  async #load(root, makeHost) {
    const loading = canDraw()
      ? Promise.all([loadWasm(), adoptStyles(root, BOARD_STYLES, STYLES)]).then(async ([wasm]) => {
          this.#adoptEarlyProperties();
          await readerFor(wasm, read(this, 'start-record'));
          return wasm;
        })
      : Promise.reject(fault('unsupported-browser', 'cannot draw the board'));
    if (canDraw()) setTimeout(grainPicture);
    // The language is read a moment later, when a script that made the element has also placed it.
    const [wasm] = await Promise.allSettled([loading, Promise.resolve().then(() => this.#language.load())]);
    if (wasm.status === 'rejected') {
      this.#placeholder.remove();
      this.#notices.hold('load', wasm.reason);
      throw worded(this.#words.t, wasm.reason);
    }
    this.#adoptEarlyProperties();
    const parts = {
      element: this,
      root,
      wasm: wasm.value,
      words: this.#words,
      notices: this.#notices,
      emit: this.#emit,
    };
    const host = (this.#host = makeHost(parts));
    this.#placeholder.replaceWith(...host.nodes);
    if (this.#connected) host.resume();
    this.#translate();
    await host.start();
  }

  /** A property that was set before the element was defined hides the real one. */
  #adoptEarlyProperties() {
    for (const property of ATTRIBUTES.map(propertyOf).filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
  }

  #translate() {
    this.#game.lang = this.#words.t.language;
    this.#notices.show();
    this.#host?.show();
  }

  /**
   * @template T
   * @param {(host: Host) => T} action
   */
  #use(action) {
    try {
      if (!this.#host) throw codedError('not-ready', 'The game has not loaded yet');
      this.#host.beforeUse();
      return action(this.#host);
    } catch (error) {
      throw worded(this.#words.t, error);
    }
  }
}

for (const attribute of ATTRIBUTES) {
  Object.defineProperty(QuoridorGame.prototype, propertyOf(attribute), {
    configurable: true,
    get() {
      return this.getAttribute(attribute) ?? '';
    },
    set(value) {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}
