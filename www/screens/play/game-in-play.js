/** Keeps the game on the board and its entry in the library the same, and decides when its clocks and computers run. */

import { yourSeat } from '../../game/players.js';
import { todayTag } from '../../game/records.js';
import { codesOf, computer, PERSON } from '../../game/seats.js';
import { isFinal, isId, newEntry, newId, readUnrated } from '../../store/entry.js';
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
  /** What the controller held when it was last saved or restored, and which revision that was. */
  #held = { played: '', revision: '' };

  /** @param {import('./play.js').Tools} tools */
  constructor(tools) {
    const { page, appBoard } = (this.#tools = tools);
    const controller = (this.#controller = appBoard.controller);
    this.#drive();
    controller.addEventListener('replace', () => (this.#held.played = this.#playedText));
    controller.addEventListener('change', () => this.#save());
    // A tab that gives way has clocks that are behind those of the one that takes over.
    controller.addEventListener('pause', () => this.#shown?.runner.runs && controller.paused && this.#save());
    controller.addEventListener('gameover', askToKeepStorage);
    page.addEventListener('cover', () => this.#drive());
    appBoard.element.addEventListener('quoridor-change', () => this.#remember());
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

  get #place() {
    const { tab, last } = this.#tools.places;
    return (tab.read().game ? tab : last).read();
  }

  /** The game that was last on the board, if anything has happened in it. */
  async last() {
    const { game } = this.#place;
    return isId(game) ? this.#tools.games.get(game) : null;
  }

  /**
   * Takes up a game of the library, or without an id the one that was last on the board.
   * @param {string} id
   * @param {AbortSignal} signal Until then it is saved after every change.
   */
  async enter(id, signal) {
    const { page, games, places, appBoard } = this.#tools;
    const own = places.tab.read();
    const place = this.#place;
    const entry = await (id ? games.get(id) : this.last().catch((error) => void page.report(error)));
    if (signal.aborted) return;
    if (id && !entry?.seating) throw codedError('no-such-game', 'That game is not on this device');
    signal.addEventListener('abort', () => this.#leave());

    if (entry?.seating && this.#restore(entry)) this.#follow(entry);
    // A game that has not begun belongs to this tab alone.
    else this.#beginUnstarted(place.unstarted, own.game && entry === null ? own.game : newId());
    if (!id || id === place.game) appBoard.turnTo(place.orientation);
    else this.#faceYourSide();
    this.#remember();
  }

  /** The engine has been asked about the game. Once the game is over, that no longer matters. */
  noteHint() {
    if (this.entry && !this.entry.unrated && !isFinal(this.entry)) this.#write({ unrated: 'hint' });
  }

  /** @type {(unstarted: Partial<Content>, id: string) => void} */
  #beginUnstarted({ seating = null, record = '', undone = 0, unrated = null }, id) {
    const controller = this.#controller;
    const wasShown = this.#shown !== null;
    this.#unfollow();
    if (!seating || !this.#restore({ id, record, undone, seating }))
      controller.newGame(wasShown ? undefined : FIRST_GAME);
    // It belongs to today.
    controller.study.setTag('Date', todayTag().Date);
    this.#follow(newEntry(this.#tools.wasm, { ...this.#played, id, unrated: readUnrated(unrated) }), { draft: true });
  }

  /** @returns {Played} */
  get #played() {
    const { record, undone = 0, seats, resigned, clock, setup } = this.#controller.snapshot({ redo: true });
    return { record, undone, seating: { seats, clock, setup, ...(resigned && { resigned }) } };
  }

  get #playedText() {
    return JSON.stringify(this.#played);
  }

  #save() {
    const { entry } = this;
    const { key, status } = this.#controller;
    if (!entry) return;
    const played = this.#played;
    if (key !== entry.id) {
      this.#begin(played, status.ply > 0 || status.result ? 'start' : null);
      this.#faceYourSide();
    } else if (JSON.stringify(played) !== this.#held.played) {
      const reseated = String(played.seating?.seats) !== String(entry.seating?.seats);
      // A result is final, so whatever departs from a finished game is another game.
      const departs =
        isFinal(entry) && (reseated || newEntry(this.#tools.wasm, played).summary.line !== entry.summary.line);
      const why = played.undone > 0 ? 'undo' : reseated && !entry.summary.blank ? 'seat' : null;
      if (departs) this.#begin(played, reseated ? 'seat' : 'undo');
      else this.#write({ ...played, unrated: isFinal(entry) ? entry.unrated : (entry.unrated ?? why) });
    }
  }

  /** @param {Partial<Content>} changes */
  #write(changes) {
    this.#shown?.open.save(changes);
    this.#held = { played: this.#playedText, revision: this.entry?.revisions[0] ?? '' };
    this.#remember();
  }

  /**
   * For a game that is not the one whose entry was open.
   * @type {(played: Played, unrated: Content['unrated']) => void}
   */
  #begin(played, unrated) {
    this.#follow(newEntry(this.#tools.wasm, { ...played, unrated }), { draft: true });
    this.#write({});
  }

  /** @type {(entry: Entry, options?: { draft?: boolean }) => void} */
  #follow(entry, options) {
    const { games, tabs } = this.#tools;
    this.#unfollow();
    const following = new AbortController();
    const { signal } = following;
    const open = new OpenEntry(games, entry, (news) => this.#hear(news), { ...options, signal });
    const runner = new Runner(tabs, entry.id, () => this.#drive(), signal);
    this.#controller.key = entry.id;
    this.#held = { played: this.#playedText, revision: entry.revisions[0] };
    this.#shown = { open, runner, stop: () => following.abort() };
    this.#drive();
  }

  #unfollow() {
    this.#shown?.stop();
    this.#shown = null;
  }

  #leave() {
    this.#controller.pause();
    this.#unfollow();
  }

  /** @param {Entry | null} entry as another tab, a link or a backup has left it */
  #hear(entry) {
    const { page, wasm } = this.#tools;
    if (!entry) {
      this.#beginUnstarted({}, newId());
      this.#remember();
      page.toast(page.t('library.gone'));
      return;
    }
    const [ours, { ply }] = [newEntry(wasm, this.#played), this.#controller.view];
    const sameMoves = ours.line === entry.line;
    // Notes that were added elsewhere neither wind the clocks back nor move someone who is looking back.
    const clock = sameMoves && this.#shown?.runner.runs && entry.seating?.clock && ours.seating?.clock;
    this.#restore(clock && entry.seating ? { ...entry, seating: { ...entry.seating, clock } } : entry);
    if (sameMoves) this.#controller.goTo(ply);
  }

  /**
   * @param {Played & { id: string, revisions?: string[] }} entry One that cannot be played is told of, and left as it
   *   is.
   */
  #restore({ id, record, undone, seating, revisions = [] }) {
    if (!seating || (id === this.#controller.key && revisions[0] === this.#held.revision)) return true;
    try {
      this.#controller.restore({ record, undone, ply: 0, ...seating }, id);
      this.#held.revision = revisions[0];
      return true;
    } catch (error) {
      this.#tools.page.report(saveFault(error));
      return false;
    }
  }

  #drive() {
    this.#controller.pause(!this.#shown?.runner.runs || this.#tools.page.covered);
  }

  #faceYourSide() {
    const { appBoard, values } = this.#tools;
    const you = this.entry && yourSeat(this.entry.summary, values.coach.read().names);
    appBoard.turnTo(you ?? this.#controller.seats.findIndex(({ here }) => here) + 1);
  }

  #remember() {
    if (!this.#shown) return;
    const { entry, draft } = this.#shown.open;
    const { id, record, undone, seating, unrated } = entry;
    const unstarted = draft ? { record, undone, seating, unrated } : {};
    for (const value of Object.values(this.#tools.places)) {
      value.update({ game: id, orientation: this.#tools.appBoard.orientation, unstarted });
    }
  }
}
