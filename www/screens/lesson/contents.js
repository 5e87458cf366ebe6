/** How far the lesson has come: a thin bar, and where there is room a list of its chapters. */

import { TICK } from '../../page/exercise.js';
import { h, icon } from '../../ui/view.js';
import { CHAPTERS } from '../../progress/chapters.js';

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {{ current: number | null, passed: string[], open: (index: number) => void }} state
 */
export function contents(t, { current, passed, open }) {
  const segments = CHAPTERS.map(({ name }, index) =>
    h('i', { class: index === current ? 'current' : passed.includes(name) && 'passed' }),
  );
  const rows = CHAPTERS.map(({ name }, index) => {
    const button = h(
      'button',
      { type: 'button', 'aria-current': String(index === current), onclick: () => open(index) },
      h('b', { 'aria-hidden': true }, index + 1),
      h('span', {}, t(`chapter.${name}`)),
      passed.includes(name) && h('i', { role: 'img', 'aria-label': t('chapter.done') }, icon(TICK)),
    );
    return h('li', {}, button);
  });
  return { bar: h('div', { class: 'lesson-bar' }, segments), list: h('ol', { class: 'chapters roomy' }, rows) };
}
