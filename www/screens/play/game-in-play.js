/** Keeps the game on the board and its entry in the library the same, and decides when its clocks and computers run. */

import { editionTag, todayTag } from '../../game/records.js';
import { codesOf, computer, PERSON } from '../../game/seats.js';
import { duelOf, numbered, yourSeat } from '../../game/players.js';
import { isId, newEntry, readUnrated } from '../../store/entry.js';
import { OpenEntry } from '../../store/open-entry.js';
import { saveFault } from '../../store/save-format.js';
import { askToKeepStorage } from '../../store/store.js';
import { Runner } from '../../store/tabs.js';
import { codedError } from '../../ui/errors.js';

/** @import { Content, Entry } from '../../store/entry.js' */
/** @typedef {Pick<Content, 'record' | 'undone' | 'seating'>} Played */

/** A newcomer meets the gentlest opponent. */
const FIRST_GAME = { seats: codesOf([PERSON, computer(1)]) };

export class GameInPlay {
  #tools;
  #controller;
  /** @type {{ open: OpenEntry, runner: Runner, stop: () => void } | null} Null while the screen is not in view. */
  #shown = null;
  /** The revision that the controller holds. */
  #revision = '';
  /** While we change the controller ourselves, its events are not news. */
  #quiet = false;
  #replaced = false;

  /** @param {Omit<import('./play.js').Tools, 'navigation'>} tools */
  constructor(tools) {
    const { page, appBoard } = (this.#tools = tools);
    const controller = (this.#controller = appBoard.controller);
    this.#drive();
    controller.addEventListener('beforereplace', () => {
      this.#save();
      this.#replaced = !this.#quiet;
    });
    controller.addEventListener('change', () => this.#save());
    controller.addEventListener('gameover', askToKeepStorage);
    page.addEventListener('cover', () => this.#drive());
    const takeOver = () => this.#shown?.runner.takeOver();
    controller.addEventListener('move', takeOver);
    for (const type of ['pointerdown', 'keydown', 'focus']) addEventListener(type, takeOver, true);
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => this.#save());
    for (const type of ['pageshow', 'visibilitychange'])
      addEventListener(type, () => document.hidden || this.#shown?.open.catchUp());
  }

  get entry() {
    return this.#shown?.open.entry ?? null;
  }

  /**
   * Takes up a game of the library, or without an id the one that was last on the board.
   * @param {string} id
   * @param {AbortSignal} signal Until then it is saved after every change.
   */
  async enter(id, signal) {
    const { games, places, appBoard } = this.#tools;
    const own = places.tab.read();
    const place = own.game ? own : places.last.read();
    const entry = id ? await games.get(id) : await games.get(place.game).catch((error) => this.#report(error));
    if (signal.aborted) return;
    if (id && !entry?.seating) throw codedError('no-such-game', 'That game is not on this device');
    signal.addEventListener('abort', () => this.#leave());

    if (entry?.seating && this.#restore(entry)) this.#follow(entry);
    // A game that has not begun belongs to today, and to this tab alone.
    else this.#beginUnstarted(place.unstarted, own.game && entry === null ? own.game : '');
    if (!id || id === place.game) appBoard.turnTo(place.orientation);
    else this.#faceYourSide();
    this.#remember();
  }

  /**
   * Starts a game. The one that it replaces stays in the library.
   * @param {import('../../game/types.js').Setup | undefined} setup
   * @param {boolean} junior
   */
  newGame(setup, junior) {
    this.#controller.newGame(setup);
    this.#label(junior);
  }

  rematch() {
    const { junior } = this.#tools.appBoard;
    const [first, ...others] = numbered(this.#controller);
    this.#controller.rematch();
    // Someone who is back in the seat of their own number needs no name.
    const usual = numbered({ seats: this.#controller.seats, names: [] });
    const names = [...others, first];
    this.#controller.names = String(names) === String(usual) ? [] : names;
    this.#label(junior);
  }

  /** The engine has been asked about the game. Once the game is over, that no longer matters. */
  noteHint() {
    const open = this.#shown?.open;
    if (!open || open.entry.unrated || open.entry.summary.result) return;
    open.save({ unrated: 'hint' });
    this.#revision = open.entry.revisions[0];
    this.#remember();
  }

  /** @param {number} player Shows the board from that player's side. */
  turnTo(player) {
    this.#tools.appBoard.turnTo(player);
    this.#remember();
  }

  /** @param {boolean} junior */
  #label(junior) {
    for (const [name, value] of Object.entries({ ...todayTag(), ...editionTag(junior) }))
      this.#controller.study.setTag(name, value ?? null);
  }

  /** @type {(unstarted: Partial<Content>, id: string) => void} */
  #beginUnstarted(unstarted, id) {
    const { wasm, appBoard } = this.#tools;
    const isThere = unstarted.seating && this.#restore({ record: '', undone: 0, seating: null, ...unstarted });
    this.#quietly(() => {
      if (!isThere) this.#controller.newGame(this.#shown ? undefined : FIRST_GAME);
      this.#label(appBoard.junior);
    });
    const unrated = readUnrated(unstarted.unrated ?? null);
    this.#follow(newEntry(wasm, { ...this.#played, unrated, ...(isThere && isId(id) && { id }) }), { draft: true });
  }

  /** @returns {Played} */
  get #played() {
    const { record, undone = 0, seats, clock, setup } = this.#controller.snapshot({ redo: true });
    return { record, undone, seating: { seats, clock, setup } };
  }

  #save() {
    if (this.#quiet || !this.#shown) return;
    const { open } = this.#shown;
    const played = this.#played;
    const { record, undone, seating, closed, summary } = open.entry;
    if (!this.#replaced && JSON.stringify(played) === JSON.stringify({ record, undone, seating })) return;
    const departs = closed && played.undone === 0 && newEntry(this.#tools.wasm, played).line !== summary.line;
    const reseated = String(played.seating?.seats) !== String(seating?.seats);
    if (this.#replaced || departs || (reseated && closed && summary.counts)) {
      this.#begin(played);
    } else {
      open.save({ ...played, ...this.#standing(open.entry, played.undone > 0, reseated) });
      this.#revision = open.entry.revisions[0];
    }
    this.#remember();
  }

  /**
   * What a change means for the ladder. A result that has counted is closed, so that no Undo can wipe it out.
   * @type {(entry: Entry, undone: boolean, reseated: boolean) => Partial<Content>}
   */
  #standing({ unrated, closed, summary }, undone, reseated) {
    if (closed || unrated) return {};
    if (undone) return { unrated: 'undo' };
    if (reseated && !summary.blank) return { unrated: 'seat' };
    const { result, seats } = this.#controller;
    return { closed: Boolean(result && summary.counts && duelOf(seats)) };
  }

  /** @param {Played} played A game that is not the one whose entry was open. */
  #begin(played) {
    const replaced = this.#replaced;
    this.#replaced = false;
    const { result, status } = this.#controller;
    const unrated = !replaced ? 'undo' : status.ply > 0 || result ? 'start' : null;
    const entry = newEntry(this.#tools.wasm, { ...played, unrated, closed: replaced && result !== null });
    this.#follow(entry, { draft: true }).save({});
    if (replaced) this.#faceYourSide();
  }

  /** @type {(entry: Entry, options?: { draft?: boolean }) => OpenEntry} */
  #follow(entry, options) {
    const { games, tabs } = this.#tools;
    this.#shown?.stop();
    const following = new AbortController();
    const { signal } = following;
    const open = new OpenEntry(games, entry, (news) => this.#hear(news), { ...options, signal });
    const runner = new Runner(tabs, entry.id, () => this.#quietly(() => this.#drive()), signal);
    this.#shown = { open, runner, stop: () => following.abort() };
    this.#revision = entry.revisions[0];
    this.#quietly(() => this.#drive());
    return open;
  }

  #leave() {
    this.#save();
    this.#shown?.stop();
    this.#shown = null;
    this.#drive();
  }

  /** @param {Entry | null} entry as another tab, a link or a backup has left it */
  #hear(entry) {
    const { page, appBoard, wasm } = this.#tools;
    if (!entry) {
      this.#shown?.stop();
      this.#beginUnstarted({}, '');
      this.#remember();
      page.toast(page.t('library.gone'));
      return;
    }
    const { orientation } = appBoard;
    const [ours, { ply }] = [newEntry(wasm, this.#played), this.#controller.view];
    const sameMoves = ours.line === entry.line;
    // Notes that were added elsewhere neither wind the clocks back nor move someone who is looking back.
    const clock = sameMoves && this.#shown?.runner.runs && entry.seating?.clock ? ours.seating?.clock : undefined;
    this.#restore(clock && entry.seating ? { ...entry, seating: { ...entry.seating, clock } } : entry);
    this.#quietly(() => {
      if (sameMoves) this.#controller.goTo(ply);
      appBoard.turnTo(orientation);
    });
  }

  /** @param {Played & { revisions?: string[] }} entry One that cannot be played is told of, and left as it is. */
  #restore({ record, undone, seating, revisions }) {
    if (revisions?.[0] === this.#revision) return true;
    try {
      if (seating) this.#quietly(() => this.#controller.restore({ record, undone, ply: 0, ...seating }));
      this.#revision = revisions?.[0] ?? '';
      return true;
    } catch (error) {
      this.#report(saveFault(error));
      return false;
    }
  }

  #drive() {
    const runs = Boolean(this.#shown?.runner.runs) && !this.#tools.page.covered;
    if (runs !== this.#controller.paused) return;
    if (runs) this.#controller.resume();
    else this.#controller.pause();
  }

  #faceYourSide() {
    const { appBoard, values } = this.#tools;
    const you = this.entry && yourSeat(this.entry.summary, values.coach.read().names);
    this.#quietly(() => appBoard.turnTo(you ?? this.#controller.seats.findIndex(({ here }) => here) + 1));
  }

  #remember() {
    if (!this.#shown) return;
    const { entry, draft } = this.#shown.open;
    const { record, undone, seating, unrated } = entry;
    const place = {
      game: entry.id,
      orientation: this.#tools.appBoard.orientation,
      unstarted: draft ? { record, undone, seating, unrated } : {},
    };
    for (const value of Object.values(this.#tools.places)) value.update(place);
  }

  /** @param {unknown} error */
  #report(error) {
    return void this.#tools.page.report(error);
  }

  /** @param {() => void} action */
  #quietly(action) {
    const quiet = this.#quiet;
    this.#quiet = true;
    try {
      action();
    } finally {
      this.#quiet = quiet;
    }
  }
}
