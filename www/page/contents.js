/** How far the lesson or a study has come: a thin bar, and where there is room a list of its chapters. */

import { h, icon } from '../ui/view.js';
import { TICK } from './exercise.js';

export const CONTENTS_STYLES = new URL('./contents.css', import.meta.url);

/**
 * @param {import('../i18n/translate.js').Translate} t
 * @param {{ title: string, passed: boolean }[]} chapters
 * @param {{ current: number | null, open: (index: number) => void }} state
 */
export function contents(t, chapters, { current, open }) {
  const segments = chapters.map(({ passed }, index) =>
    h('i', { class: index === current ? 'current' : passed && 'passed' }),
  );
  const rows = chapters.map(({ title, passed }, index) => {
    const button = h(
      'button',
      { type: 'button', 'aria-current': String(index === current), onclick: () => open(index) },
      h('b', { 'aria-hidden': true }, index + 1),
      h('span', {}, title),
      passed && h('i', { role: 'img', 'aria-label': t('chapter.done') }, icon(TICK)),
    );
    return h('li', {}, button);
  });
  return { bar: h('div', { class: 'lesson-bar' }, segments), list: h('ol', { class: 'chapters roomy' }, rows) };
}
