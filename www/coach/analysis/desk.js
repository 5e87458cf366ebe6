/** An open analysis: what its panes share. It is saved after every change. */

import { analysisPlace } from '../../app/analysis-commands.js';
import { namesOf } from '../../game/seats.js';
import { Reviewer } from '../review/reviewer.js';
import { endOfPath, mainLine, nodeOf, pathTo } from './records.js';
import { loadWords } from './words/index.js';

/** @import { Analysis, Folder } from './shelf.js' */

const TABS = ['lines', 'moves', 'notes', 'review'];

export class Desk extends EventTarget {
  tab = 'lines';
  /** The key of the title of what covers the analysis for now, such as the editor. @type {string | null} */
  aside = null;
  /** @type {import('./records.js').Tree} */
  tree = new Map();
  /** Changes whenever `tree` does. */
  record = '';
  orientation = 1;
  /** Brings back the moves that were last deleted. @type {(() => void) | null} */
  undoDeletion = null;
  #origin;

  /**
   * @param {import('../../app/app.js').App} app
   * @param {import('../../app/activity.js').Activity} activity
   * @param {{ folder: Folder, analysis: Analysis, t: import('../../i18n/translate.js').Translate, junior: boolean,
   *   open: (folder: Folder) => Promise<Desk> }} parts `open` puts another analysis in this one's place
   */
  constructor(app, activity, { folder, analysis, t, junior, open }) {
    super();
    const { controller, signal } = activity;
    this.app = app;
    this.activity = activity;
    this.controller = controller;
    this.signal = signal;
    this.folder = folder;
    this.t = t;
    this.junior = junior;
    this.open = open;
    this.#origin = { game: analysis.game, source: analysis.source };
    this.reviewer = new Reviewer(analysis.review, { changed: () => this.refresh(), onFault: (e) => app.report(e) });
    this.load(analysis.record, analysis.path);

    controller.addEventListener('beforereplace', () => (this.record = ''), { signal });
    controller.addEventListener('change', () => this.refresh(), { signal });
    app.watch(() => this.#followApp(), signal);
    signal.addEventListener('abort', () => {
      this.reviewer.dispose();
      analysisPlace.update({ analysis: '' });
      if (!folder.hasWork) folder.remove();
    });
  }

  /** The position shown. */
  get node() {
    return nodeOf(this.tree, this.controller.view.node);
  }

  get names() {
    return namesOf(this.t, this.controller);
  }

  get theme() {
    return this.app.boardTheme(this.junior);
  }

  /** @type {(record: string, path: number[]) => void} */
  load(record, path) {
    const { controller } = this;
    controller.load(record, { notation: 'modern', mode: 'analysis' });
    controller.seats = controller.seats.map(() => 'human');
    controller.study.select(endOfPath(controller.study.tree, path));
  }

  /**
   * Changes the record in many steps, and stays at the position shown.
   * @param {(record: string) => string} change
   */
  rewrite(change) {
    this.load(change(this.record), pathTo(this.tree, this.node.id));
  }

  /** @param {string} tab */
  showTab(tab) {
    if (TABS.includes(tab)) this.tab = tab;
    this.refresh();
  }

  /** Reviews the main line unless that has been done, and shows where the game turned. */
  async review() {
    const { reviewer, controller } = this;
    const moves = mainLine(this.tree);
    this.showTab('review');
    const { node } = controller.view;
    if (!reviewer.covers(moves)) await reviewer.run(controller.startPosition, moves);
    const turn = reviewer.findings?.turningPoint ?? null;
    // Someone who has begun to look round is left where they are.
    const waiting = !this.signal.aborted && this.tab === 'review' && controller.view.node === node;
    if (turn !== null && waiting) reviewer.goTo(this, turn + 1);
  }

  /** @param {number} player Shows the board from that player's side. */
  face(player) {
    this.orientation = this.controller.seats[player - 1] ? player : 1;
    this.activity.element.setAttribute('orientation', String(this.orientation));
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
    if (this.signal.aborted) return;
    const { record, study, view } = this.controller;
    if (record !== this.record) this.tree = study.tree;
    this.record = record;
    const review = this.reviewer.kept ?? {};
    this.folder.write({ ...this.#origin, record, path: pathTo(this.tree, view.node), review });
    const editing = this.aside === 'editor';
    analysisPlace.update({ game: this.app.keeper.id, analysis: this.folder.id, tab: this.tab, editing });
    this.dispatchEvent(new Event('change'));
  }

  async #followApp() {
    this.refresh();
    const { language } = this.app.t;
    if (language === this.t.language) return;
    const t = await loadWords(this.app.t);
    // English stands in for words that cannot be fetched; asking again would never end.
    if (language !== this.app.t.language || t.language !== language) return;
    this.t = t;
    this.app.refresh();
  }
}
