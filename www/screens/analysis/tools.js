/** The analysis board's tools, and the dialog that has them all for a screen with little room. */

import { edition } from '../../page/screen.js';
import { closeDialog } from '../../ui/dialog.js';
import { h } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { playFromHere } from './play-from-here.js';

/**
 * @param {import('./session.js').Analysis} analysis
 * @param {import('./panel.js').Choices} choices
 */
export function toolButtons(analysis, choices) {
  const { page, appBoard, controller, navigation } = analysis;
  const edit = () => navigation.go({ name: 'editor', position: controller.view.position, ...edition(appBoard.junior) });
  /**
   * `short` is a label for where there is little room.
   * @type {(import('../../page/screen.js').Command & { short?: string })[]}
   */
  const tools = [
    { label: 'turn-board', short: 'turn', icon: ICONS.turn, run: () => appBoard.turnTo(appBoard.orientation + 1) },
    { label: 'editor', short: 'editor.open', icon: ICONS.edit, run: edit },
    {
      label: 'play-on',
      icon: ICONS.play,
      run: () => playFromHere(analysis, choices),
      enabled: () => controller.canMove,
    },
  ];
  const analyses = {
    label: 'analyses',
    icon: ICONS.library,
    run: () => navigation.go({ name: 'library', value: 'analysed' }),
  };

  function showMore() {
    const { body, signal } = page.dialog(page.t('analysis.title'), 'analysis-more');
    const entries = [...tools, analyses].map(({ label, run, ...look }) => {
      const choose = () => {
        closeDialog();
        return run();
      };
      return analysis.button(label, choose, { ...look, kind: 'entry', signal });
    });
    body.append(h('div', { class: 'entries' }, ...entries));
  }

  return [...tools, { label: 'more', short: 'more', icon: ICONS.more, run: showMore }].map(
    ({ label, short = label, run, ...look }) => analysis.button(short, run, { ...look, kind: 'tool' }),
  );
}
