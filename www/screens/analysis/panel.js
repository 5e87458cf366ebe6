/** Lays out the analysis panel: all at once where there is room, and else one pane at a time. */

import { stepButtons } from '../../parts/steps.js';
import { h, setLabel, setText } from '../../ui/dom.js';
import { reviewPane } from './review/pane.js';
import { LiveAnalysis } from '../../element/advice/live-analysis.js';
import { toolButtons } from './tools.js';
import { notesPane } from './notes.js';
import { treePane } from './tree-pane.js';

/** @import { Analysis } from './session.js' */

/** @typedef {import('../../store/store.js').Values['analysis']} Choices */

/** Where the panel has room for every pane at once, as in analysis.css. */
const ROOMY = '(min-aspect-ratio: 11/10) and (min-height: 640px)';

/**
 * @param {Analysis} analysis
 * @param {{ choices: Choices, address: () => import('../../ui/address.js').Address }} screen
 */
export function analysisPanel(analysis, { choices, address }) {
  const { page, table, navigation, signal } = analysis;
  const { gauge, lines } = enginePanes(analysis, choices);
  const retry = (/** @type {number} */ ply) => navigation.push({ ...address(), retry: String(ply) });
  const panes = { lines, moves: treePane(analysis), notes: notesPane(analysis), review: reviewPane(analysis, retry) };
  const tabs = Object.keys(panes).map((name) => {
    const element = analysis.button(`tab.${name}`, () => analysis.showTab(name), { kind: 'quiet' });
    return { name, element };
  });
  const tabBar = h('div', { class: 'analysis-tabs' }, ...tabs.map(({ element }) => element));
  const tools = h('div', { class: 'analysis-tools' }, ...toolButtons(analysis, choices));
  const foot = h('div', { class: 'analysis-foot' }, stepButtons(page, table), tools);

  const roomy = matchMedia(ROOMY);
  roomy.addEventListener('change', () => analysis.refresh(), { signal });
  analysis.watch(() => {
    const reviewing = analysis.tab === 'review';
    for (const { name, element } of tabs) {
      const shown = name === analysis.tab || (roomy.matches && !reviewing && name !== 'review');
      panes[/** @type {keyof typeof panes} */ (name)].hidden = !shown;
      element.hidden = roomy.matches && (name === 'lines' || name === 'notes');
      element.setAttribute('aria-pressed', String(shown));
    }
    gauge.hidden = reviewing || (!roomy.matches && analysis.tab === 'notes');
  });
  return h('div', { class: 'analysis' }, tabBar, gauge, ...Object.values(panes), foot);
}

/**
 * The bar with the engine's switch, and the best lines. Also decides what is drawn on the board.
 * @param {Analysis} analysis
 * @param {Choices} choices
 */
function enginePanes(analysis, choices) {
  const { page, table, controller, reviewer, signal } = analysis;
  const reviewShown = () => analysis.tab === 'review' && reviewer.follows(controller);
  const live = new LiveAnalysis(controller, {
    draw: (overlay) => (table.board.overlay = reviewShown() ? reviewer.drawing(controller) : overlay),
    onFault: (error) => page.report(error),
  });
  const power = h('input', { type: 'checkbox', role: 'switch' });
  power.checked = choices.read().engine;
  power.addEventListener('change', () => {
    choices.update({ engine: power.checked });
    analysis.refresh();
  });
  const caption = h('p', { class: 'hint' });
  const off = h('p', { class: 'hint analysis-off' });

  analysis.watch(() => {
    const { t } = analysis;
    const { view, study, legalMoves } = controller;
    const wanted = power.checked && !analysis.retrying && !reviewer.running && !reviewShown() && !document.hidden;
    live.show({ t, theme: analysis.theme, wanted });
    setLabel(power, t('engine'));
    const over = legalMoves.length === 0;
    const turn = over ? '' : t('status.turn', { name: analysis.names[view.turn - 1] });
    const opening = study.opening && t(`opening.${study.opening}`);
    setText(caption, [opening, turn].filter(Boolean).join(' · '));
    setText(off, t(over ? 'error.game-over' : reviewer.running ? 'engine.busy' : 'engine.off'));
    off.hidden = power.checked && !over && !reviewer.running;
    live.list.hidden = !off.hidden;
  });
  document.addEventListener('visibilitychange', () => analysis.refresh(), { signal });
  signal.addEventListener('abort', () => live.dispose());
  return {
    gauge: h('div', { class: 'analysis-gauge' }, live.bar, live.note, power),
    lines: h('div', { class: 'analysis-lines' }, caption, live.list, off),
  };
}
