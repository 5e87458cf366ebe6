/** `<quoridor-game>`: the public face. Every name here is promised for good; see docs/embedding.md. */

import { BOARD_STYLES } from '../board/board.js';
import { grainPicture } from '../board/paint/wood.js';
import { fault } from '../engine/errors.js';
import { loadWasm } from '../engine/wasm.js';
import { worded } from '../i18n/errors.js';
import { h } from '../ui/dom.js';
import { codedError } from '../ui/errors.js';
import { guardSecondPresses } from '../ui/second-press.js';
import { adoptStyles } from '../ui/styles.js';
import { ATTRIBUTES, propertyOf } from './attributes.js';
import { Host } from './host.js';
import { internals, preparations } from './internals.js';
import { InheritedLanguage } from './language.js';
import { Notices } from './notices.js';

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
    this.dispatchEvent(new CustomEvent(`quoridor-${type}`, { detail, bubbles: true, composed: true }));
  };
  #notices = new Notices(() => this.#words.t, this.#emit);
  /** Holds the board's place while it loads, so that the page does not jump. */
  #placeholder = h('div', { class: 'board' });
  #game = h('div', { class: 'game' }, this.#notices.element, this.#placeholder);

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    root.append(this.#game);
    guardSecondPresses(this);
    this.#words.addEventListener('change', () => this.#translate());
    this.#ready = this.#load(root);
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
    if (name === 'autoplay' || (before ?? '') !== (value ?? '')) this.#host?.attributeChanged(name);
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
   */
  load(text, options) {
    this.#use((host) => host.load(text, options?.notation));
  }

  newGame() {
    this.#use((host) => host.newGame());
  }

  resign() {
    this.#use(({ controller }) => controller.resign());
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

  /** @param {ShadowRoot} root */
  async #load(root) {
    const loading = canDraw()
      ? Promise.all([loadWasm(), adoptStyles(root, BOARD_STYLES, STYLES)]).then(([wasm]) => wasm)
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
    this.#start(wasm.value, root);
    await Promise.all([preparations.get(this)?.(), this.#host?.extras.loaded]);
  }

  /** @type {(wasm: import('../engine/wasm.js').Wasm, root: ShadowRoot) => void} */
  #start(wasm, root) {
    const notices = this.#notices;
    const host = new Host(wasm, { element: this, root, words: this.#words, notices, emit: this.#emit });
    const { controller, board, controls } = host;
    host.start();
    this.#host = host;
    this.#placeholder.replaceWith(board.element, controls.element);
    this.#game.addEventListener('keydown', (event) => controls.onKey(event));
    if (this.#connected) host.resume();
    internals.set(this, {
      controller,
      board,
      hideControls() {
        notices.showsPassing = false;
        host.handOver();
      },
      amendScene(amend) {
        host.amendScene = amend;
        host.show();
      },
      hideResult() {
        host.showsResult = false;
        host.show();
      },
    });
    this.#translate();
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
      this.#host.persisted.settle();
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
