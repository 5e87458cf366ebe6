/** An open analysis: what its panes share. Every edit is saved to its entry in the library. */

import { lossOf } from '../../views/advice/score.js';
import { mergeRecords, withTags } from '../../game/records.js';
import { fitSeats, parseSeats } from '../../game/seats.js';
import { flawWords } from '../../views/reasons.js';
import { computerNames } from '../../exchange/shareable.js';
import { yourSeat } from '../../game/players.js';
import { notesFrom, playedMoves, recordToStudy } from '../../store/notes.js';
import { OpenEntry } from '../../store/open-entry.js';
import { Reviewer } from './review/reviewer.js';
import { along, endOfPath, mainLine, nodeOf, pathTo } from '../../game/tree-paths.js';

/** @import { Entry } from '../../store/entry.js' */

export const TABS = ['lines', 'moves', 'notes', 'openings', 'review'];

export class Analysis {
  tab = 'lines';
  /** The review shows its summary for as long as this position is on the board. @type {number | null} */
  summaryAt = null;
  /** Brings back the moves that were last deleted. @type {(() => void) | null} */
  undoDeletion = null;
  #open;
  /** The moves of the game itself. @type {string[]} */
  #played = [];
  /** What the board held when it was last saved or loaded. */
  #record = '';

  /**
   * @param {import('./analysis.js').Tools} tools
   * @param {import('../../page/app-board.js').AppBoard} appBoard
   * @param {{ entry: Entry, draft: boolean, signal: AbortSignal, onDeleted: () => void }} options
   */
  constructor({ page, wasm, games, navigation, choices, yourNames }, appBoard, { entry, draft, signal, onDeleted }) {
    this.page = page;
    this.wasm = wasm;
    this.games = games;
    this.navigation = navigation;
    this.choices = choices;
    this.yourNames = yourNames;
    this.appBoard = appBoard;
    this.controller = appBoard.controller;
    this.signal = signal;
    const hear = (/** @type {Entry | null} */ news) => (news ? this.#take(news, this.path) : onDeleted());
    this.#open = new OpenEntry(games, entry, hear, { signal, draft });
    this.reviewer = new Reviewer({
      changed: () => page.redraw(),
      finished: (review) => this.#open.save({ review }),
      onFault: (error) => page.report(error),
    });
    this.controller.mode = 'analysis';
    this.#take(entry, null);

    this.controller.addEventListener('change', () => this.#save());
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

  get tree() {
    return this.controller.study.tree;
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

  /** A game has one review, of the moves that were played, whatever has been promoted since. */
  get movesToReview() {
    return this.entry.seating ? this.#played : mainLine(this.tree);
  }

  /** Whether its main line is the entry's, so that its record is another copy of that. */
  get followsEntry() {
    return !this.entry.seating || String(mainLine(this.tree)) === String(this.#played);
  }

  /**
   * Changes the record in many steps at once.
   * @param {string} record
   * @param {number[] | null} [path] to the position that is then shown
   */
  rewrite(record, path = this.path) {
    this.controller.together(() => {
      this.controller.load(record, 'modern');
      if (path) this.controller.study.select(endOfPath(this.tree, path));
    });
  }

  /**
   * Brings an earlier record back, and keeps whatever has been added since.
   * @type {(record: string, path: number[]) => void}
   */
  bringBack(record, path) {
    this.rewrite(mergeRecords(this.wasm, record, this.controller.record), path);
  }

  /** The id of the position that the moves to review lead to. */
  get reviewEnd() {
    return along(this.tree, this.movesToReview).at(-1)?.id ?? 0;
  }

  /** Has it reviewed unless that has been done. */
  async review({ again = false } = {}) {
    const { reviewer, controller, movesToReview: moves } = this;
    this.tab = 'review';
    controller.study.select((this.summaryAt = this.reviewEnd));
    if (again || !reviewer.covers(moves)) await reviewer.run(controller.startPosition, moves);
  }

  /** The judged moves that the record still has, each with its place in the tree. */
  get judged() {
    const { findings } = this.reviewer;
    const nodes = along(this.tree, findings?.moves ?? []);
    return (findings?.judged ?? []).map((move) => ({ ...move, node: nodes[move.ply + 1] })).filter(({ node }) => node);
  }

  /** The engine is not told who resigned or ran out of time. If it blames the winner, it is the loser's worst error. */
  get turningPoint() {
    const winner = this.entry.summary.result?.winner;
    const errors = this.judged.filter(({ judgement, node }) => judgement && node.player !== winner);
    const named = errors.find(({ ply }) => ply === this.reviewer.findings?.turningPoint);
    return (named ?? errors.sort((a, b) => lossOf(b) - lossOf(a))[0])?.ply;
  }

  #save() {
    const { record } = this.controller;
    if (record === this.#record) return;
    this.#record = record;
    this.page.run(() => this.#open.save(notesFrom(this.wasm, this.entry, record, this.path)));
  }

  /** @type {(entry: Entry, path: number[] | null) => void} Shows an entry as it is in the library. */
  #take(entry, path) {
    const { wasm, t } = this;
    const { names } = entry.summary;
    const seats = entry.seating ? parseSeats(entry.seating.seats) : fitSeats([], names.length);
    this.appBoard.playedBy = { seats, names };
    this.#played = playedMoves(wasm, entry);
    this.reviewer.adopt(entry.review);
    this.controller.together(() => {
      this.rewrite(withTags(wasm, recordToStudy(wasm, entry), computerNames(t, seats, names)), path);
      this.#record = this.controller.record;
    });
  }
}
