/** Lays out the analysis panel: all at once where there is room, and else one pane at a time. */

import { along } from '../../game/tree-paths.js';
import { button, checkbox, hint } from '../../ui/controls.js';
import { onDemand } from '../../ui/on-demand.js';
import { h, labelled } from '../../ui/view.js';
import { LiveAnalysis } from '../../views/advice/live-analysis.js';
import { drawnWords } from '../../views/drawings.js';
import { together } from '../../views/marks.js';
import { moveTree } from '../../views/move-tree.js';
import { stepButtons } from '../../views/steps.js';
import { notesPane } from './notes.js';
import { Pencil } from './pencil.js';
import { reviewPane } from './review/pane.js';
import { MARKS } from './review/reviewer.js';
import { TABS } from './session.js';
import { toolButtons } from './tools.js';

/** @import { Analysis } from './session.js' */
/** @import { View } from '../../ui/view.js' */

const openExplorer = onDemand(() => import('./openings/explorer.js'));

/** Where the panel has room for every pane at once, as in analysis.css. */
const ROOMY = '(min-aspect-ratio: 11/10) and (min-height: 640px)';
/** The panes that are then shown together. */
const TOGETHER = ['lines', 'moves', 'notes'];

/**
 * Also decides when the engine thinks, and what is drawn on the board.
 * @type {(analysis: Analysis, open: import('./review/pane.js').Open) => () => View}
 */
export function analysisPanel(analysis, open) {
  const { page, appBoard, controller, reviewer, choices, signal } = analysis;
  const redraw = () => page.redraw();
  const roomy = matchMedia(ROOMY);
  const live = new LiveAnalysis(controller, { changed: redraw, onFault: (error) => page.report(error) });
  const pencil = new Pencil(analysis);
  const shownPanes = () => (roomy.matches && TOGETHER.includes(analysis.tab) ? TOGETHER : [analysis.tab]);
  /** @type {Awaited<ReturnType<typeof openExplorer>> | undefined} */
  let explorer;
  const showsReview = () => analysis.tab === 'review' && reviewer.follows(controller);
  const think = () =>
    live.follow(
      choices.read().engine && !appBoard.element.hidden && !reviewer.running && !showsReview() && !document.hidden,
    );

  roomy.addEventListener('change', redraw, { signal });
  document.addEventListener('visibilitychange', redraw, { signal });
  signal.addEventListener('abort', () => live.search.dispose());
  // The board is drawn first, and must not show the lines of the position before.
  appBoard.overlay = () => {
    think();
    if (!shownPanes().includes('notes')) pencil.take(null);
    if (pencil.isInHand) return pencil.overlay();
    if (analysis.tab === 'openings') return together(explorer?.overlay() ?? {}, pencil.overlay());
    return together(showsReview() ? reviewer.drawing(controller) : live.overlay(page.t), pencil.overlay());
  };

  /** The explorer and its book are fetched when it is first shown. */
  async function fetchExplorer() {
    try {
      explorer ??= await openExplorer(analysis);
    } catch (error) {
      analysis.tab = 'lines';
      throw error;
    }
  }

  /** @type {Record<string, () => View>} */
  const panes = {
    lines: () => linesPane(analysis, live),
    moves: () =>
      moveTree(page.t, controller, {
        label: page.t('moves'),
        marks: marksOf(analysis),
        empty: hint(page.t('tree.empty')),
      }),
    notes: notesPane(analysis, pencil),
    openings() {
      const props = { class: 'openings', tabindex: 0, role: 'group', 'aria-label': page.t('tab.openings') };
      return h('div', { ...props, made: () => page.run(fetchExplorer) }, explorer?.view());
    },
    review: () => reviewPane(analysis, open),
  };

  return () => {
    const { t, tab, theme } = analysis;
    const shown = shownPanes();
    const tabs = TABS.filter((name) => !roomy.matches || !['lines', 'notes'].includes(name)).map((name) =>
      button(t(`tab.${name}`), () => (analysis.tab = name), {
        key: name,
        kind: 'quiet',
        'aria-pressed': String(shown.includes(name)),
      }),
    );
    const power = checkbox(choices.read().engine, (engine) => choices.update({ engine }), {
      role: 'switch',
      ...labelled(t('engine')),
    });
    const hasGauge = tab !== 'review' && (roomy.matches || !['notes', 'openings'].includes(tab));
    return h('div', { class: 'analysis' },
      h('div', { class: 'analysis-tabs' }, tabs),
      hasGauge && h('div', { class: 'analysis-gauge' }, live.bar({ t, theme }), power),
      TABS.map((name) => shown.includes(name) && panes[name]()),
      h('div', { class: 'unseen', 'aria-live': 'polite' }, drawnWords(t, analysis.node.drawn)),
      h('div', { class: 'analysis-foot' },
        stepButtons(t, controller),
        h('div', { class: 'analysis-tools' }, toolButtons(analysis)),
      ),
    );
  };
}

/** @type {(analysis: Analysis, live: LiveAnalysis) => View} */
function linesPane({ t, theme, names, controller, reviewer, choices }, live) {
  const { view, study, legalMoves } = controller;
  const over = legalMoves.length === 0;
  const caption = [
    study.opening && t(`opening.${study.opening}`),
    !over && t('status.turn', { name: names[view.turn - 1] }),
  ];
  const why = over ? 'error.game-over' : reviewer.running ? 'engine.busy' : !choices.read().engine && 'engine.off';
  const lines = why ? hint(t(why), { class: 'hint analysis-off' }) : live.lines({ t, theme });
  return h('div', { class: 'analysis-lines' }, hint(caption.filter(Boolean).join(' · ')), lines);
}

/** @param {Analysis} analysis */
function marksOf({ tree, reviewer: { findings } }) {
  const reviewed = along(tree, findings?.moves ?? []);
  return new Map(
    findings?.judged.map(({ ply, judgement }) => [reviewed[ply + 1]?.id, judgement ? MARKS[judgement] : '']),
  );
}
