/** An open analysis: what its panes share. Every edit is saved to its entry in the library. */

import { lossOf } from '../../views/advice/score.js';
import { mergeRecords, withTags } from '../../game/records.js';
import { fitSeats, parseSeats } from '../../game/seats.js';
import { commandButton } from '../../page/command-button.js';
import { flawWords } from '../../views/reasons.js';
import { computerNames } from '../../exchange/shareable.js';
import { yourSeat } from '../../game/players.js';
import { notesFrom, playedMoves, recordToStudy } from '../../store/notes.js';
import { OpenEntry } from '../../store/open-entry.js';
import { Reviewer } from './review/reviewer.js';
import { along, endOfPath, mainLine, nodeOf, pathTo } from '../../game/tree-paths.js';

/** @import { Entry } from '../../store/entry.js' */

const TABS = ['lines', 'moves', 'notes', 'openings', 'review'];

export class Analysis extends EventTarget {
  tab = 'lines';
  /** While an error is tried again or refuted, on a board of its own. */
  covered = false;
  /** @type {import('../../game/tree-paths.js').Tree} */
  tree = new Map();
  /** Changes whenever `tree` does. */
  record = '';
  /** Brings back the moves that were last deleted. @type {(() => void) | null} */
  undoDeletion = null;
  #open;
  /** The moves of the game itself. @type {string[]} */
  #played = [];
  /** While a record is put on the board, its changes are no edits. */
  #loading = false;

  /**
   * @param {Pick<import('./analysis.js').Tools, 'page' | 'wasm' | 'games' | 'navigation' | 'yourNames'>} tools
   * @param {import('../../page/app-board.js').AppBoard} appBoard
   * @param {{ entry: Entry, draft: boolean, signal: AbortSignal, onDeleted: () => void }} options
   */
  constructor({ page, wasm, games, navigation, yourNames }, appBoard, { entry, draft, signal, onDeleted }) {
    super();
    this.page = page;
    this.wasm = wasm;
    this.games = games;
    this.navigation = navigation;
    this.yourNames = yourNames;
    this.appBoard = appBoard;
    this.controller = appBoard.controller;
    this.signal = signal;
    const hear = (/** @type {Entry | null} */ news) => (news ? this.#take(news, this.path) : onDeleted());
    this.#open = new OpenEntry(games, entry, hear, { signal, draft });
    this.reviewer = new Reviewer({
      changed: () => this.refresh(),
      finished: (review) => this.#open.save({ review }),
      onFault: (error) => page.report(error),
    });
    this.#take(entry, null);

    appBoard.watch(() => this.#loading || this.#changed());
    document.addEventListener('visibilitychange', () => document.hidden || this.#open.catchUp(), { signal });
    signal.addEventListener('abort', () => this.reviewer.dispose());
  }

  get entry() {
    return this.#open.entry;
  }

  /** Whether it is in no library yet, because nothing has been done in it. */
  get draft() {
    return this.#open.draft;
  }

  get t() {
    return this.page.t;
  }

  /** The position shown. */
  get node() {
    return nodeOf(this.tree, this.controller.view.node);
  }

  get path() {
    return pathTo(this.tree, this.node.id);
  }

  get names() {
    return this.appBoard.names;
  }

  /** The player's own seat in the game, if that is known. */
  get you() {
    return yourSeat(this.entry.summary, this.yourNames());
  }

  /** @param {import('../../engine/protocol.js').JudgedMove} error The reason speaks to whoever made it. */
  reasonFor(error) {
    const { t, tree, reviewer, you, names } = this;
    const words = flawWords(t, error);
    const mover = along(tree, reviewer.findings?.moves ?? [])[error.ply + 1]?.player;
    return words && you && mover && mover !== you ? t('review.to', { name: names[mover - 1], words }) : words;
  }

  get junior() {
    return this.appBoard.junior;
  }

  get theme() {
    return this.page.boardTheme(this.junior);
  }

  /** The positions of the game itself, which stay whatever is edited. */
  get playedNodes() {
    return along(this.tree, this.#played);
  }

  /** Whether its main line is the entry's, so that its record is another copy of that. */
  get followsEntry() {
    return !this.entry.seating || String(mainLine(this.tree)) === String(this.#played);
  }

  /**
   * Changes the record in many steps at once.
   * @param {string} record
   * @param {number[]} [path] to the position that is then shown
   */
  rewrite(record, path = this.path) {
    this.#load(record, path);
    this.#changed();
  }

  /**
   * Brings an earlier record back, and keeps whatever has been added since.
   * @type {(record: string, path: number[]) => void}
   */
  bringBack(record, path) {
    this.rewrite(mergeRecords(this.wasm, record, this.record), path);
  }

  /** @param {string} tab */
  showTab(tab) {
    if (TABS.includes(tab)) this.tab = tab;
    this.refresh();
  }

  /** Reviews the main line unless that has been done, and shows the error that mattered most. */
  async review({ again = false } = {}) {
    const { reviewer, controller } = this;
    const moves = mainLine(this.tree);
    this.showTab('review');
    const { node } = controller.view;
    if (again || !reviewer.covers(moves)) await reviewer.run(controller.startPosition, moves);
    const turn = this.#weightiestError();
    // Someone who has begun to look round is left where they are.
    const waiting = !this.signal.aborted && this.tab === 'review' && controller.view.node === node;
    if (turn !== null && waiting) reviewer.goTo(this, turn + 1);
  }

  /**
   * A button whose words follow the language.
   * @param {string} label
   * @param {() => unknown} run A failure is told to the player.
   * @param {{ icon?: string, kind?: Parameters<typeof commandButton>[3], enabled?: () => boolean, signal?: AbortSignal
   *   }} [options]
   */
  button(label, run, { kind, signal, ...command } = {}) {
    const watched = {
      element: this.appBoard.element,
      watch: (/** @type {() => void} */ show) => this.watch(show, signal),
    };
    return commandButton(this.page, watched, { label, run, ...command }, kind);
  }

  /**
   * Calls `show` now and after every change.
   * @param {() => void} show
   */
  watch(show, signal = this.signal) {
    this.addEventListener('change', show, { signal });
    show();
  }

  refresh() {
    if (!this.signal.aborted) this.dispatchEvent(new Event('change'));
  }

  /** The ply at which the game turned, unless that was not the player's move and they have errors of their own. */
  #weightiestError() {
    const { reviewer, tree, you } = this;
    const turn = reviewer.findings?.turningPoint ?? null;
    const nodes = along(tree, reviewer.findings?.moves ?? []);
    const own = reviewer.errors.filter(({ ply }) => nodes[ply + 1]?.player === you);
    if (own.length === 0 || own.some(({ ply }) => ply === turn)) return turn;
    return own.sort((a, b) => lossOf(b) - lossOf(a))[0].ply;
  }

  #changed() {
    const { record, study } = this.controller;
    if (record !== this.record) {
      [this.record, this.tree] = [record, study.tree];
      this.page.run(() => this.#open.save(notesFrom(this.wasm, this.entry, record, this.path)));
    }
    this.refresh();
  }

  /** @type {(entry: Entry, path: number[] | null) => void} Shows an entry as it is in the library. */
  #take(entry, path) {
    const { wasm, t } = this;
    const { names } = entry.summary;
    const seats = entry.seating ? parseSeats(entry.seating.seats) : fitSeats([], names.length);
    this.appBoard.playedBy = { seats, names };
    this.#played = playedMoves(wasm, entry);
    this.reviewer.adopt(entry.review);
    this.#load(withTags(wasm, recordToStudy(wasm, entry), computerNames(t, seats, names)), path);
    [this.record, this.tree] = [this.controller.record, this.controller.study.tree];
    this.refresh();
  }

  /** @type {(record: string, path: number[] | null) => void} */
  #load(record, path) {
    const { controller, appBoard } = this;
    const { orientation } = appBoard;
    this.#loading = true;
    try {
      controller.load(record, { notation: 'modern', mode: 'analysis' });
      if (path) controller.study.select(endOfPath(controller.study.tree, path));
      appBoard.turnTo(orientation);
    } finally {
      this.#loading = false;
    }
  }
}
