/** Help in a game: everyone's shortest route, what a previewed fence would do to them, and a hint. */

import { EngineClient } from '../../../engine/client.js';
import { badge } from '../../../views/emblem.js';
import { moveMark, routeMarks, together } from '../../../views/marks.js';
import { reasonWords } from '../../../views/reasons.js';
import { button } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';

const STYLES = new URL('./hints.css', import.meta.url);
const BULB = 'M9 18h6m-5 3h4M9 15c0-2-3-2.5-3-6a6 6 0 0 1 12 0c0 3.5-3 4-3 6z';
const HINT_TIME = 800;

/**
 * @param {import('../play.js').Play} play
 * @param {AbortSignal} signal ends the help
 * @returns {Promise<import('../play.js').Aid>}
 */
export default async function help({ page, appBoard, game }, signal) {
  const { controller } = appBoard;
  const engine = new EngineClient({ onFault: (fault) => page.report(fault) });
  /**
   * @type {{ position: string, asking: AbortController, report?: import('../../../engine/protocol.js').Report } | null}
   */
  let hint = null;

  function dropHint() {
    hint?.asking.abort();
    hint = null;
  }

  async function ask() {
    const { startPosition, history, view } = controller;
    if (hint) return;
    game.noteHint();
    const asking = new AbortController();
    const asked = (hint = { position: view.position, asking });
    try {
      const request = { position: startPosition, moves: history.slice(0, view.ply), movetime: HINT_TIME };
      Object.assign(asked, { report: await engine.search(request, { signal: asking.signal }) });
    } catch (error) {
      if (asking.signal.aborted) return;
      dropHint();
      throw error;
    }
  }

  /** Each route with the fence that is being aimed, and how many steps that adds. */
  function measure() {
    const routes = controller.study.routes(appBoard.supposed);
    return {
      routes,
      added: routes.map((route, index) => (route?.length ?? 0) - (controller.view.players[index].distance ?? 0)),
    };
  }

  function lengths() {
    const { t } = page;
    const { supposed, names, junior } = appBoard;
    const { added } = measure();
    const items = controller.view.players.map(({ side, distance }, index) => {
      if (distance === null) return null;
      const change = added[index];
      const values = { name: names[index], steps: t('steps', { count: distance }), after: distance + change };
      const sentence = t(supposed ? 'length.after' : 'length', values);
      return h('li', { title: sentence },
        badge(side, junior),
        h('b', { 'aria-hidden': true }, distance),
        supposed && h(change ? 'b' : 'span', { 'aria-hidden': true, class: change ? 'change' : 'hint' }, `+${change}`),
        h('span', { class: 'unseen' }, sentence),
      );
    });
    // Someone who previews a fence by keyboard hears what it does.
    return h(
      'ul', { 'aria-label': t('lengths'), 'aria-atomic': true, 'aria-live': supposed ? 'polite' : 'off' }, items,
    );
  }

  controller.addEventListener(
    'change', () => (hint?.position !== controller.view.position || controller.view.result) && dropHint(), { signal },
  );
  signal.addEventListener('abort', () => {
    dropHint();
    engine.dispose();
  });
  await page.prepare({ words: ['hints', 'reasons'], styles: [STYLES] });

  return {
    view() {
      const { t } = page;
      const { view, seats, result } = controller;
      const { supposed, names, junior } = appBoard;
      const report = hint?.report;
      const advice = report
        ? [!junior && report.best, reasonWords(t, report.reason, names)]
        : [hint && t('hint.thinking')];
      return h(
        'div',
        { class: ['game-help', supposed ? 'previewing' : hint && 'advising', seats.length > 2 && 'crowded'] },
        lengths(),
        button(t('hint'), ask, { icon: BULB, enabled: !view.result && (result !== null || seats[view.turn - 1].here) }),
        h('p', { role: 'status' }, advice.filter(Boolean).join(' · ')),
      );
    },
    overlay() {
      const { view } = controller;
      const { routes, added } = measure();
      /** @type {(length: number, index: number) => string} */
      const label = (length, index) => (added[index] ? `${length - added[index]}+${added[index]}` : String(length));
      return view.result
        ? {}
        : together(routeMarks(view, routes, label), hint?.report ? moveMark(view, hint.report.best) : {});
    },
  };
}
