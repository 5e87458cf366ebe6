/** What the screens without a board are made of. */

import { h } from '../ui/view.js';

/** @import { View } from '../ui/view.js' */

export const PAGE_STYLES = new URL('./pages.css', import.meta.url);

/** @type {(title: string, kind: string, ...body: View[]) => View} The title takes the focus when it appears. */
export const pageView = (title, kind, ...body) =>
  h('div', { class: ['page', kind] }, h('h2', { tabindex: -1, focus: true }, title), body);

/** @type {(title: string, ...body: View[]) => View} */
export const section = (title, ...body) => h('section', {}, h('h3', {}, title), body);

/**
 * One of the three pages of Me, with the way to the others.
 * @type {(tools: import('./screen.js').CommonTools, here: string, ...body: View[]) => View}
 */
export function mePage({ page: { t }, navigation }, here, ...body) {
  const tabs = ['me', 'library', 'coach'].map((name) =>
    h('button', { type: 'button', 'aria-current': name === here && 'page', onclick: () => navigation.go({ name }) },
      t(`me.${name}`),
    ),
  );
  const title = t(here === 'me' ? 'place.me' : here);
  return pageView(title, here, h('nav', { class: 'tabs', 'aria-label': t('place.me') }, tabs), body);
}
