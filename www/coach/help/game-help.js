/** Help in a game: everyone's shortest route, what a previewed fence would do to them, and a hint. */

import { isJunior } from '../../app/app.js';
import { button, emblem, setEnabled } from '../../app/ui/controls.js';
import { h, setText } from '../../board/dom.js';
import { EngineClient } from '../../engine/client.js';
import { namesOf } from '../../game/seats.js';
import { moveMark, routeMarks, together } from '../shared/marks.js';
import { adopt, wordsOf } from '../shared/part.js';
import { reasonWords } from './reason.js';
import { helpSheet } from './styles.js';
import { words } from './words/index.js';

/** @import { App } from '../../app/app.js' */
/** @import { Report } from '../../engine/protocol.js' */

const BULB = 'M9 18h6m-5 3h4M9 15c0-2-3-2.5-3-6a6 6 0 0 1 12 0c0 3.5-3 4-3 6z';
const HINT_TIME = 800;

/**
 * @param {App} app
 * @param {AbortSignal} signal ends the help
 */
export default async function showHelp(app, signal) {
  const t = await wordsOf(app, words);
  if (signal.aborted) return;
  adopt(helpSheet);
  new GameHelp(app, t).start(signal);
}

class GameHelp {
  #app;
  #t;
  #engine;
  /** @type {string | null} */
  #previewed = null;
  /** @type {{ position: string, asking: AbortController, report?: Report } | null} */
  #hint = null;
  #lengths = h('ul', { 'aria-atomic': 'true' });
  #advice = h('p', { role: 'status' });
  #button = button('', () => this.#app.run(() => this.#ask()), { icon: BULB });
  #element = h('div', { class: 'game-help' }, this.#lengths, this.#button, this.#advice);

  /**
   * @param {App} app
   * @param {import('../shared/part.js').Words} t
   */
  constructor(app, t) {
    this.#app = app;
    this.#t = t;
    this.#engine = new EngineClient({ onFault: (fault) => app.report(fault) });
  }

  /** @param {AbortSignal} signal */
  start(signal) {
    const { board, extras } = this.#app;
    const preview = (/** @type {Event} */ event) => {
      this.#previewed = Object(event).detail.move;
      this.#show();
    };
    extras.prepend(this.#element);
    board.addEventListener('preview', preview, { signal });
    this.#app.watch(() => this.#show(), signal);
    signal.addEventListener('abort', () => {
      this.#dropHint();
      this.#engine.dispose();
      this.#element.remove();
      board.overlay = {};
    });
  }

  async #ask() {
    const { startPosition, history, view } = this.#app.controller;
    if (this.#hint) return;
    const asking = new AbortController();
    this.#hint = { position: view.position, asking };
    this.#show();
    try {
      const request = { position: startPosition, moves: history.slice(0, view.ply), movetime: HINT_TIME };
      const report = await this.#engine.search(request, { signal: asking.signal });
      if (asking.signal.aborted) return;
      this.#hint = { position: view.position, asking, report };
    } catch (error) {
      if (asking.signal.aborted) return;
      this.#dropHint();
      this.#app.report(error);
    }
    this.#show();
  }

  #dropHint() {
    this.#hint?.asking.abort();
    this.#hint = null;
  }

  #show() {
    const { controller, board } = this.#app;
    const { view, study, seats, result } = controller;
    const t = this.#t;
    if (this.#hint?.position !== view.position || view.result) this.#dropHint();
    const report = this.#hint?.report;
    // The board tells of a preview's end only after the game has changed.
    const previewed = this.#previewed && view.fenceMoves.includes(this.#previewed) ? this.#previewed : undefined;
    const routes = study.routes(previewed);
    const added = routes.map((route, index) => (route?.length ?? 0) - (view.players[index].distance ?? 0));
    /** @type {(length: number, index: number) => string} */
    const label = (length, index) => (added[index] ? `${length - added[index]}+${added[index]}` : String(length));
    const advised = report ? moveMark(view, report.best) : {};
    board.overlay = view.result ? {} : together(routeMarks(view, routes, label), advised);

    this.#showLengths(previewed ? added : null);
    const advice = report && `${report.best} · ${reasonWords(t, report.reason, namesOf(this.#app.t, controller))}`;
    setText(this.#advice, advice ?? (this.#hint ? t('hint.thinking') : ''));
    setText(/** @type {HTMLElement} */ (this.#button.lastChild), t('hint'));
    setEnabled(this.#button, !view.result && (result !== null || seats[view.turn - 1] === 'human'));
    this.#element.classList.toggle('advising', this.#hint !== null && !previewed);
    this.#element.classList.toggle('previewing', Boolean(previewed));
    this.#element.classList.toggle('crowded', seats.length > 2);
  }

  /** @param {number[] | null} added to each route by the fence that is previewed */
  #showLengths(added) {
    const { controller } = this.#app;
    const t = this.#t;
    const names = namesOf(this.#app.t, controller);
    const items = controller.view.players.flatMap(({ side, distance }, index) => {
      if (distance === null) return [];
      const change = added?.[index];
      const values = { name: names[index], steps: t('steps', { count: distance }), after: distance + (change ?? 0) };
      const sentence = t(added ? 'length.after' : 'length', values);
      const shown = { 'aria-hidden': 'true' };
      return h(
        'li',
        { title: sentence },
        h('span', { class: 'badge' }, emblem(side, isJunior(controller.study))),
        h('b', shown, String(distance)),
        h(change ? 'b' : 'span', { ...shown, class: change ? 'change' : 'hint' }, added ? `+${change}` : ''),
        h('span', { class: 'unseen' }, sentence),
      );
    });
    this.#lengths.setAttribute('aria-label', t('lengths'));
    // Someone who previews a fence by keyboard hears what it does.
    this.#lengths.setAttribute('aria-live', added ? 'polite' : 'off');
    this.#lengths.replaceChildren(...items);
  }
}
