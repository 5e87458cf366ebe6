/** How to play. Each diagram is a real position, so the lit squares are those that the rules allow. */

import { h } from '../../ui/view.js';
import { diagram } from '../../views/diagram.js';
import { button, hint } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';

/** @import { Overlay } from '../../board/types.js' */
/** @import { WasmGame } from '../../game/types.js' */

const STYLES = new URL('./help.css', import.meta.url);
const REFUSED = '#e5392c';

/** @type {Record<string, { position: string, targets?: boolean, overlay?: (game: WasmGame) => Overlay }>} */
const RULES = {
  goal: {
    position: '/ / b1 d5 / 4 4 / 1 / 5',
    overlay: () => ({ arrows: [{ from: 'b1', to: 'b5', player: 1 }, { from: 'd5', to: 'd1', player: 2 }] }),
  },
  step: { position: '/ / c2 c5 / 4 4 / 1 / 5', targets: true },
  fence: {
    position: 'b2 / c1 / c2 e4 / 3 3 / 1 / 5',
    overlay: (game) => ({ routes: [{ squares: ['c2', ...(game.routes()[0] ?? [])], player: 1 }] }),
  },
  path: {
    position: '/ a1c1 / c1 c5 / 3 3 / 2 / 5',
    overlay: (game) => ({
      fences: [{ move: 'b2h', colour: REFUSED }],
      squares: game.refusal('b2h', false)?.region?.map((at) => ({ at, colour: REFUSED })),
      labels: [{ at: 'b2h', text: '✕', colour: REFUSED }],
    }),
  },
  jump: { position: '/ / c2 c3 / 4 4 / 1 / 5', targets: true },
  'side-step': { position: 'c3 / / c2 c3 / 4 3 / 1 / 5', targets: true },
};
const QUESTIONS = ['trap', 'move', 'empty', 'diagonal', 'five', 'pass', 'draw', 'junior'];
const IDEAS = ['spend', 'double', 'trace', 'count'];
const CONTROLS = ['pawn', 'fence', 'keys', 'page'];

/** @param {import('../../page/screen.js').CommonTools} tools */
export default async function showHelp(tools) {
  const { page, navigation } = tools;
  await page.prepare({ styles: [STYLES] });
  const { t } = page;

  const figures = Object.entries(RULES).map(([name, { position, targets, overlay }]) => {
    const picture = diagram(tools, { text: position }, { targets, overlay, described: true });
    const caption = h('figcaption', {}, h('h3', {}, t(`rule.${name}`)), h('p', {}, t(`rule.${name}.text`)));
    return h('figure', {}, picture, caption);
  });

  /** @type {(kind: string, names: string[]) => import('../../ui/view.js').View} */
  function section(kind, names) {
    const item = (/** @type {string} */ name) =>
      h('div', {}, h('dt', {}, t(`${kind}.${name}`)), h('dd', {}, t(`${kind}.${name}.text`)));
    return h('section', {}, h('h3', {}, t(kind)), h('dl', { class: kind }, names.map(item)));
  }

  const body = [
    h('p', { class: 'lead' }, t('rule.lead')),
    h('div', { class: 'rules' }, figures),
    section('ideas', IDEAS),
    section('questions', QUESTIONS),
    section('handling', CONTROLS),
    hint(t('history')),
  ];
  const footer = [
    button(t('lesson.junior'), () => navigation.go({ name: 'lesson', edition: 'junior' }), { icon: ICONS.star }),
    button(t('lesson'), () => navigation.go({ name: 'lesson' }), { icon: ICONS.lesson, kind: 'primary' }),
  ];
  page.dialog('help', () => ({ title: t('help'), body, footer, isLong: true }));
}
