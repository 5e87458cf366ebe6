/** How far the lesson has come: a thin bar, and where there is room a list of its chapters. */

import { h, icon, setText } from '../../ui/dom.js';
import { TICK } from '../../page/exercise.js';
import { CHAPTERS } from './chapters.js';

/** @param {(index: number) => void} open */
export function contents(open) {
  const rows = CHAPTERS.map((_, index) => {
    const [name, tick] = [h('span'), h('i', { role: 'img' }, icon(TICK))];
    const button = h('button', { type: 'button' }, h('b', { 'aria-hidden': 'true' }, String(index + 1)), name, tick);
    button.addEventListener('click', () => open(index));
    return { button, name, tick, segment: h('i') };
  });
  return {
    bar: h('div', { class: 'lesson-bar' }, ...rows.map(({ segment }) => segment)),
    list: h('ol', { class: 'chapters roomy' }, ...rows.map(({ button }) => h('li', {}, button))),
    /** @type {(t: import('../../i18n/translate.js').Translate, current: number | null, passed: string[]) => void} */
    show(t, current, passed) {
      rows.forEach(({ button, name, tick, segment }, index) => {
        setText(name, t(`chapter.${CHAPTERS[index].name}`));
        button.setAttribute('aria-current', String(index === current));
        tick.setAttribute('aria-label', t('chapter.done'));
        tick.hidden = !passed.includes(CHAPTERS[index].name);
        segment.className = index === current ? 'current' : tick.hidden ? '' : 'passed';
      });
    },
  };
}
