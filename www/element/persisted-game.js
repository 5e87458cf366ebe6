/** Keeps an embed's game under its `persist` key, and the game that "New game" has just replaced. */

import { SaveSlot } from '../store/save-slot.js';

/** @import { Snapshot } from '../game/types.js' */

export class PersistedGame {
  /** Whether the key has changed among the attributes that are being set. */
  switching = false;
  #controller;
  #onFault;
  /** @type {SaveSlot | null} */
  #slot = null;
  /** The replaced game, if there is no key or no room for it. @type {Snapshot | null} */
  #unstored = null;
  /** @type {(() => void) | null} */
  #stopSaving = null;
  #onPage = false;

  /**
   * @param {import('../game/controller.js').Controller} controller
   * @param {(error: unknown) => void} onFault
   */
  constructor(controller, onFault) {
    this.#controller = controller;
    this.#onFault = onFault;
  }

  get hasKey() {
    return this.#slot !== null;
  }

  /** What Undo brings back, until a person moves in the new game. */
  get replaced() {
    return this.#slot?.replaced ?? this.#unstored;
  }

  set replaced(game) {
    // While saving is held, the key may be another game's.
    const stored = this.#stopSaving && this.#slot?.keepReplaced(game);
    this.#unstored = stored ? null : game;
  }

  /**
   * Takes up the game saved under a key, and says whether there was one.
   * @param {string | undefined} key
   */
  open(key) {
    this.hold();
    this.switching = true;
    this.#slot = key ? new SaveSlot(key) : null;
    this.#unstored = null;
    return this.#slot?.restore(this.#controller) ?? false;
  }

  /** Attributes are set one by one. Nothing is saved until the last, or a game could end up under another's key. */
  hold() {
    this.#stopSaving?.();
    this.#stopSaving = null;
    queueMicrotask(() => this.settle());
  }

  settle() {
    this.switching = false;
    if (this.#onPage) this.#stopSaving ??= this.#slot?.follow(this.#controller, this.#onFault) ?? null;
  }

  resume() {
    this.#onPage = true;
    // Another tab or element may have played on meanwhile.
    if (this.#slot?.foreign) this.#slot.restore(this.#controller);
  }

  dispose() {
    this.settle();
    this.#onPage = false;
    this.hold();
  }
}
