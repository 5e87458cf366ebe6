import { damagedSave, decodeSave } from '../../game/save-format.js';
import { SaveSlot } from '../../game/save-slot.js';
import { LastingStorage } from './lasting-storage.js';
import { isBlank, keyOf, newId, slotOf, withGame } from './saved-game.js';
import { Stored } from './stored.js';

const NOWHERE = { game: '', orientation: 1 };

/**
 * Saves the game in play after every change. A game that replaces it gets a save of its own, so the old one
 * stays in the library. Tabs that show the same game keep in step, and part if they ever disagree.
 *
 * Fires `switch` when another game has come to the board.
 */
export class Keeper extends EventTarget {
  #app;
  #id = newId();
  #slot;
  /** Where this tab was, for a reload; and where any tab was last, for a new one. */
  #places;
  /** While a save is put into the controller, its events are not news. */
  #restoring = false;
  #replaced = false;
  /** Aborted when this tab takes the game back from another. @type {AbortController | null} */
  #watching = null;

  /** @param {import('../app.js').App} app */
  constructor(app) {
    super();
    this.#app = app;
    this.#slot = new SaveSlot(slotOf(this.#id), app.storage);
    const storages = [new LastingStorage(() => sessionStorage), app.storage];
    this.#places = storages.map((storage) => new Stored(storage, 'place', NOWHERE));
  }

  /** The id of the game in play. */
  get id() {
    return this.#id;
  }

  /** Takes up the last game, and saves from then on. */
  start() {
    const { controller, storage } = this.#app;
    const place = this.#places.map((stored) => stored.read()).find(({ game }) => storage.get(keyOf(game)) !== null);
    if (place && this.open(place.game)) this.face(place.orientation);
    if (this.#blank) this.#renew();

    controller.addEventListener('beforereplace', () => this.#restoring || this.#beginAnother());
    controller.addEventListener('change', () => this.#restoring || this.#changed());
    controller.addEventListener('move', () => this.#takeBack());
    for (const type of ['pointerdown', 'keydown', 'focus']) addEventListener(type, () => this.#takeBack(), true);
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#followOtherTab());
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => this.#saveClocks());
    this.#save();
  }

  /**
   * Brings a saved game to the board. One that cannot be read is set aside, and the player is told.
   * @param {string} id
   */
  open(id) {
    const { controller, storage } = this.#app;
    if (id === this.#id) return true;
    const slot = new SaveSlot(slotOf(id), storage);
    const leave = () => this.#leave();
    controller.addEventListener('beforereplace', leave);
    const restored = this.#restore(slot);
    controller.removeEventListener('beforereplace', leave);
    if (!restored) {
      this.#app.report(faultIn(storage.get(keyOf(id)) ?? ''));
      storage.setAside(keyOf(id));
      return false;
    }
    this.#id = id;
    this.#slot = slot;
    this.#arrived();
    return true;
  }

  /** @param {number} player Shows the board from that player's side. */
  face(player) {
    const orientation = this.#app.controller.seats[player - 1] ? player : 1;
    this.#app.element.setAttribute('orientation', String(orientation));
    this.#rememberPlace();
  }

  turnBoard() {
    this.face(this.#orientation + 1);
  }

  get #orientation() {
    return Number(this.#app.element.getAttribute('orientation') ?? 1);
  }

  get #blank() {
    return withGame(this.#app.wasm, { text: this.#app.controller.record }, isBlank);
  }

  /** A game that has not begun belongs to today, and to this tab alone. */
  #renew() {
    this.#app.storage.remove(keyOf(this.#id));
    this.#moveTo(newId());
    this.#app.label();
  }

  #beginAnother() {
    this.#leave();
    this.#moveTo(newId());
    this.#replaced = true;
  }

  /** @param {string} id */
  #moveTo(id) {
    this.#id = id;
    this.#slot = new SaveSlot(slotOf(id), this.#app.storage);
  }

  #leave() {
    const { storage, element } = this.#app;
    // The next game may have fewer players to face.
    if (this.#orientation > 2) element.removeAttribute('orientation');
    if (this.#slot.foreign) return;
    if (this.#blank) storage.remove(keyOf(this.#id));
    else this.#saveClocks();
  }

  #changed() {
    this.#save();
    if (!this.#replaced) return;
    this.#replaced = false;
    this.#arrived();
  }

  #arrived() {
    this.#takeBack();
    this.face(this.#app.controller.seats.indexOf('human') + 1);
    this.dispatchEvent(new Event('switch'));
  }

  #save() {
    // Another tab has just played on differently: from here these are two games.
    if (this.#slot.foreign) this.#moveTo(newId());
    this.#slot.save(this.#app.controller);
    this.#rememberPlace();
  }

  #saveClocks() {
    if (this.#app.controller.clocks?.running && !this.#slot.foreign) this.#slot.save(this.#app.controller);
  }

  #rememberPlace() {
    for (const place of this.#places) place.update({ game: this.#id, orientation: this.#orientation });
  }

  /** @param {SaveSlot} slot */
  #restore(slot) {
    return this.#quietly(() => slot.restore(this.#app.controller));
  }

  /** @type {<T>(action: () => T) => T} */
  #quietly(action) {
    this.#restoring = true;
    try {
      return action();
    } finally {
      this.#restoring = false;
    }
  }

  /** Shows the other tab's moves, and leaves the clocks and the computers to it until this tab is used again. */
  #followOtherTab() {
    if (!this.#slot.foreign || !this.#restore(this.#slot)) return;
    const { controller } = this.#app;
    const yourMove = document.hasFocus() && controller.seats[controller.status.turn - 1] === 'human';
    if (yourMove) return this.#takeBack();
    if (this.#watching) return;
    const { signal } = (this.#watching = new AbortController());
    this.#quietly(() => this.#app.holdUntil(signal));
  }

  #takeBack() {
    const watching = this.#watching;
    this.#watching = null;
    if (watching) this.#quietly(() => watching.abort());
  }
}

/** @param {string} text a save that could not be restored */
function faultIn(text) {
  try {
    decodeSave(text);
  } catch (error) {
    return error;
  }
  return damagedSave();
}
