/** Lays out the analysis panel: all at once where there is room, and else one pane at a time. */

import { stepButtons } from '../../views/steps.js';
import { h, setLabel, setText } from '../../ui/dom.js';
import { onDemand } from '../../ui/on-demand.js';
import { reviewPane } from './review/pane.js';
import { LiveAnalysis } from '../../views/advice/live-analysis.js';
import { toolButtons } from './tools.js';
import { notesPane } from './notes.js';
import { treePane } from './tree-pane.js';

/** @import { Analysis } from './session.js' */

/** @typedef {import('../../store/store.js').Values['analysis']} Choices */

const fillExplorer = onDemand(() => import('./openings/explorer.js'));

/** Where the panel has room for every pane at once, as in analysis.css. */
const ROOMY = '(min-aspect-ratio: 11/10) and (min-height: 640px)';
/** The panes that are then shown together. */
const TOGETHER = ['lines', 'moves', 'notes'];

/**
 * @param {Analysis} analysis
 * @param {{ choices: Choices, address: () => import('../../ui/address.js').Address }} screen
 */
export function analysisPanel(analysis, { choices, address }) {
  const { page, appBoard, navigation, signal } = analysis;
  const { gauge, lines } = enginePanes(analysis, choices);
  /** @param {'retry' | 'why'} key */
  const opener = (key) => (/** @type {number} */ ply) => navigation.push({ ...address(), [key]: String(ply) });
  const review = reviewPane(analysis, { tryAgain: opener('retry'), showWhy: opener('why') });
  const panes = {
    lines,
    moves: treePane(analysis),
    notes: notesPane(analysis),
    openings: openingsPane(analysis),
    review,
  };
  const tabs = Object.keys(panes).map((name) => {
    const element = analysis.button(`tab.${name}`, () => analysis.showTab(name), { kind: 'quiet' });
    return { name, element };
  });
  const tabBar = h('div', { class: 'analysis-tabs' }, ...tabs.map(({ element }) => element));
  const tools = h('div', { class: 'analysis-tools' }, ...toolButtons(analysis, choices));
  const foot = h('div', { class: 'analysis-foot' }, stepButtons(page, appBoard), tools);

  const roomy = matchMedia(ROOMY);
  roomy.addEventListener('change', () => analysis.refresh(), { signal });
  analysis.watch(() => {
    const reviewing = analysis.tab === 'review';
    for (const { name, element } of tabs) {
      const shown =
        name === analysis.tab || (roomy.matches && [name, analysis.tab].every((tab) => TOGETHER.includes(tab)));
      panes[/** @type {keyof typeof panes} */ (name)].hidden = !shown;
      element.hidden = roomy.matches && (name === 'lines' || name === 'notes');
      element.setAttribute('aria-pressed', String(shown));
    }
    gauge.hidden = reviewing || (!roomy.matches && ['notes', 'openings'].includes(analysis.tab));
  });
  return h('div', { class: 'analysis' }, tabBar, gauge, ...Object.values(panes), foot);
}

/** @param {Analysis} analysis The explorer and its book are fetched when it is first shown. */
function openingsPane(analysis) {
  const element = h('div', { class: 'openings', tabindex: '0', role: 'group' });
  let isAsked = false;
  analysis.watch(() => {
    element.setAttribute('aria-label', analysis.t('tab.openings'));
    if (isAsked || analysis.tab !== 'openings') return;
    isAsked = true;
    fillExplorer(analysis, element).catch((error) => {
      analysis.page.report(error);
      analysis.showTab('lines');
      isAsked = false;
    });
  });
  return element;
}

/**
 * The bar with the engine's switch, and the best lines. Also decides what is drawn on the board.
 * @param {Analysis} analysis
 * @param {Choices} choices
 */
function enginePanes(analysis, choices) {
  const { page, appBoard, controller, reviewer, signal } = analysis;
  const reviewShown = () => analysis.tab === 'review' && reviewer.follows(controller);
  const live = new LiveAnalysis(controller, {
    draw(overlay) {
      if (analysis.tab !== 'openings') appBoard.board.overlay = reviewShown() ? reviewer.drawing(controller) : overlay;
    },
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
    const wanted = power.checked && !analysis.covered && !reviewer.running && !reviewShown() && !document.hidden;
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
