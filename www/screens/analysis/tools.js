/** The analysis board's tools, and the dialog that has them all for a screen with little room. */

import { commandButtons, menuEntries } from '../../page/commands.js';
import { edition } from '../../page/screen.js';
import { ICONS } from '../../ui/icons.js';
import { playFromHere } from './play-from-here.js';

/** Labels for where there is little room. @type {Record<string, string>} */
const SHORT = { 'turn-board': 'turn', editor: 'editor.open' };

/** @param {import('./session.js').Analysis} analysis */
export function toolButtons(analysis) {
  const { page, t, appBoard, controller, navigation, junior } = analysis;
  const edit = () => navigation.go({ name: 'editor', position: controller.view.position, ...edition(junior) });
  const tools = [
    { label: 'turn-board', icon: ICONS.turn, run: () => appBoard.turnTo(appBoard.orientation + 1) },
    { label: 'editor', icon: ICONS.edit, run: edit },
    { label: 'play-on', icon: ICONS.play, run: () => playFromHere(analysis), enabled: controller.canMove },
  ];
  const analyses = {
    label: 'analyses',
    icon: ICONS.library,
    run: () => navigation.go({ name: 'library', value: 'analysed' }),
  };
  const showMore = () =>
    page.dialog('analysis-more', () => ({ title: t('analysis.title'), body: menuEntries(t, [...tools, analyses]) }));
  const short = tools.map((tool) => ({ ...tool, label: SHORT[tool.label] ?? tool.label }));
  return commandButtons(t, [...short, { label: 'more', icon: ICONS.more, run: showMore }], 'tool');
}
