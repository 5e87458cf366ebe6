/** Help in a game: everyone's shortest route, what a previewed fence would do to them, and a hint. */

import { EngineClient } from '../../../engine/client.js';
import { emblem } from '../../../views/emblem.js';
import { moveMark, routeMarks, together } from '../../../views/marks.js';
import { reasonWords } from '../../../views/reasons.js';
import { button, setButtonText, setEnabled } from '../../../ui/controls.js';
import { h, setText } from '../../../ui/dom.js';

/** @import { Report } from '../../../engine/protocol.js' */
/** @import { Play } from '../play.js' */

const STYLES = new URL('./hints.css', import.meta.url);
const BULB = 'M9 18h6m-5 3h4M9 15c0-2-3-2.5-3-6a6 6 0 0 1 12 0c0 3.5-3 4-3 6z';
const HINT_TIME = 800;

/**
 * @param {Play} play
 * @param {AbortSignal} signal ends the help
 */
export default async function showHelp(play, signal) {
  await play.page.prepare({ words: ['hints', 'reasons'], styles: [STYLES] });
  if (!signal.aborted) new GameHelp(play).start(play.extras, signal);
}

class GameHelp {
  #page;
  #appBoard;
  #game;
  #engine;
  /** @type {string | null} */
  #previewed = null;
  /** @type {{ position: string, asking: AbortController, report?: Report } | null} */
  #hint = null;
  #lengths = h('ul', { 'aria-atomic': 'true' });
  #advice = h('p', { role: 'status' });
  #button = button('', () => this.#page.run(() => this.#ask()), { icon: BULB });
  #element = h('div', { class: 'game-help' }, this.#lengths, this.#button, this.#advice);

  /** @param {Pick<Play, 'page' | 'appBoard' | 'game'>} play */
  constructor({ page, appBoard, game }) {
    this.#game = game;
    this.#page = page;
    this.#appBoard = appBoard;
    this.#engine = new EngineClient({ onFault: (fault) => page.report(fault) });
  }

  /** @type {(extras: HTMLElement, signal: AbortSignal) => void} */
  start(extras, signal) {
    const { board } = this.#appBoard;
    const preview = (/** @type {Event} */ event) => {
      this.#previewed = Object(event).detail.move;
      this.#show();
    };
    extras.prepend(this.#element);
    board.addEventListener('preview', preview, { signal });
    this.#appBoard.watch(() => this.#show(), signal);
    signal.addEventListener('abort', () => {
      this.#dropHint();
      this.#engine.dispose();
      this.#element.remove();
      board.overlay = {};
    });
  }

  async #ask() {
    const { startPosition, history, view } = this.#appBoard.controller;
    if (this.#hint) return;
    this.#game.noteHint();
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
      this.#page.report(error);
    }
    this.#show();
  }

  #dropHint() {
    this.#hint?.asking.abort();
    this.#hint = null;
  }

  #show() {
    const { controller, board } = this.#appBoard;
    const { view, study, seats, result } = controller;
    const { t } = this.#page;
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
    const reason = report && reasonWords(t, report.reason, this.#appBoard.names);
    const advice = report && !this.#appBoard.junior ? `${report.best} · ${reason}` : reason;
    setText(this.#advice, advice ?? (this.#hint ? t('hint.thinking') : ''));
    setButtonText(this.#button, t('hint'));
    setEnabled(this.#button, !view.result && (result !== null || seats[view.turn - 1].here));
    this.#element.classList.toggle('advising', this.#hint !== null && !previewed);
    this.#element.classList.toggle('previewing', Boolean(previewed));
    this.#element.classList.toggle('crowded', seats.length > 2);
  }

  /** @param {number[] | null} added to each route by the fence that is previewed */
  #showLengths(added) {
    const { controller } = this.#appBoard;
    const { t } = this.#page;
    const { names } = this.#appBoard;
    const items = controller.view.players.flatMap(({ side, distance }, index) => {
      if (distance === null) return [];
      const change = added?.[index];
      const values = { name: names[index], steps: t('steps', { count: distance }), after: distance + (change ?? 0) };
      const sentence = t(added ? 'length.after' : 'length', values);
      const shown = { 'aria-hidden': 'true' };
      return h(
        'li',
        { title: sentence },
        h('span', { class: 'badge' }, emblem(side, this.#appBoard.junior)),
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
