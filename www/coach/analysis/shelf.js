/** Analyses as they are kept between visits, each under a key of its own. */

import { newId } from '../../app/storage/saved-game.js';

/** @import { App } from '../../app/app.js' */
/**
 * @typedef {object} Analysis
 * @property {string} game the id of the game that it began from; empty for a set-up position
 * @property {string} source the record that it began from
 * @property {string} record
 * @property {number[]} path to the position shown
 * @property {Partial<import('../review/reviewer.js').Findings>} review
 * @property {number} time of the last change
 */

const PREFIX = 'analysis/';
/** @type {Analysis} */
const BLANK = { game: '', source: '', record: '', path: [], review: {}, time: 0 };

/** One analysis in storage. */
export class Folder {
  #app;
  /** The record as last read or written here. */
  #known;

  /** @param {App} app */
  constructor(app, id = newId()) {
    this.#app = app;
    this.id = id;
    this.#known = this.read().record;
  }

  /** @returns {Analysis} */
  read() {
    return this.#stored.read();
  }

  /** @param {Omit<Analysis, 'time'>} analysis */
  write(analysis) {
    // Another tab has worked on it meanwhile: from here these are two analyses, and both are kept.
    if (this.read().record !== this.#known) this.id = newId();
    this.#stored.update({ ...analysis, time: Date.now() });
    this.#known = analysis.record;
  }

  remove() {
    this.#app.storage.remove(PREFIX + this.id);
    this.#known = '';
  }

  /** Whether it holds anything that the game itself does not. */
  get hasWork() {
    const { game, source, record, review } = this.read();
    return record !== '' && (!game || record !== source || 'judged' in review);
  }

  get #stored() {
    return this.#app.stored(PREFIX + this.id, BLANK);
  }
}

/** @param {App} app The analyses that hold work, the latest first. */
export function shelf(app) {
  return app.storage
    .keys(PREFIX)
    .map((key) => new Folder(app, key.slice(PREFIX.length)))
    .filter(({ hasWork }) => hasWork)
    .map((folder) => ({ folder, ...folder.read() }))
    .sort((a, b) => b.time - a.time);
}
