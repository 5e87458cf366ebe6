/** Lays out the analysis panel: all at once where there is room, and else one pane at a time. */

import { stepButtons } from '../../app/panel/steps.js';
import { h, setLabel, setText } from '../../board/dom.js';
import { reviewPane } from '../review/pane.js';
import { deskButton, DRAWINGS } from './labels.js';
import { LiveAnalysis } from './live/live.js';
import { showMore, TOOLS, toolButton } from './more.js';
import { notesPane } from './notes.js';
import { ROOMY } from './styles.js';
import { treePane } from './tree.js';

/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
export function fillPanel(desk) {
  const { app, activity, controller, signal } = desk;
  const { gauge, lines } = enginePanes(desk);
  const panes = { lines, moves: treePane(desk), notes: notesPane(desk), review: reviewPane(desk) };
  const tabs = Object.keys(panes).map((name) => {
    const element = deskButton(desk, `tab.${name}`, () => desk.showTab(name), { kind: 'quiet' });
    return { name, element };
  });
  const tabBar = h('div', { class: 'desk-tabs' }, ...tabs.map(({ element }) => element));
  const more = deskButton(desk, 'more', () => showMore(desk), { icon: DRAWINGS.more, kind: 'tool' });
  const tools = h('div', { class: 'desk-tools' }, ...TOOLS.map((tool) => toolButton(desk, tool, 'tool')), more);
  const foot = h('div', { class: 'desk-foot' }, stepButtons(app, controller, signal), tools);
  activity.panel.classList.add('desk-body');
  activity.panel.append(h('div', { class: 'desk' }, tabBar, gauge, ...Object.values(panes), foot));

  const roomy = matchMedia(ROOMY);
  roomy.addEventListener('change', () => desk.refresh(), { signal });
  desk.watch(() => {
    const reviewing = desk.tab === 'review';
    for (const { name, element } of tabs) {
      const shown = name === desk.tab || (roomy.matches && !reviewing && name !== 'review');
      panes[/** @type {keyof typeof panes} */ (name)].hidden = !shown;
      element.hidden = roomy.matches && (name === 'lines' || name === 'notes');
      element.setAttribute('aria-pressed', String(shown));
    }
    gauge.hidden = reviewing || (!roomy.matches && desk.tab === 'notes');
  });
}

/**
 * The bar with the engine's switch, and the best lines. Also decides what is drawn on the board.
 * @param {Desk} desk
 */
function enginePanes(desk) {
  const { app, activity, controller, reviewer, signal } = desk;
  const setting = app.stored('analysis', { engine: true });
  const reviewShown = () => desk.tab === 'review' && reviewer.follows(controller);
  const live = new LiveAnalysis(controller, {
    draw: (overlay) => (activity.board.overlay = reviewShown() ? reviewer.drawing(controller) : overlay),
    onFault: (error) => app.report(error),
  });
  const power = h('input', { type: 'checkbox', role: 'switch' });
  power.checked = setting.read().engine;
  power.addEventListener('change', () => {
    setting.update({ engine: power.checked });
    desk.refresh();
  });
  const caption = h('p', { class: 'hint' });
  const off = h('p', { class: 'hint desk-off' });

  desk.watch(() => {
    const { t } = desk;
    const { view, study, legalMoves } = controller;
    const wanted = power.checked && !desk.aside && !reviewer.running && !reviewShown() && !document.hidden;
    live.show({ t, theme: desk.theme, wanted });
    setLabel(power, t('engine'));
    const over = legalMoves.length === 0;
    const turn = over ? '' : t('status.turn', { name: desk.names[view.turn - 1] });
    const opening = study.opening && t('status.opening', { name: study.opening });
    setText(caption, [opening, turn].filter(Boolean).join(' · '));
    setText(off, t(over ? 'error.game-over' : reviewer.running ? 'engine.busy' : 'engine.off'));
    off.hidden = power.checked && !over && !reviewer.running;
    live.list.hidden = !off.hidden;
  });
  document.addEventListener('visibilitychange', () => desk.refresh(), { signal });
  signal.addEventListener('abort', () => live.dispose());
  return {
    gauge: h('div', { class: 'desk-gauge' }, live.bar, live.note, power),
    lines: h('div', { class: 'desk-lines' }, caption, live.list, off),
  };
}
