/** The rules. Each diagram is a real position, so the lit squares are those that the rules allow. */

import { h } from '../../ui/view.js';
import { diagram } from '../../views/diagram.js';
import { hint } from '../../ui/controls.js';

/** @import { Overlay } from '../../board/types.js' */
/** @import { WasmGame } from '../../game/types.js' */

const REFUSED = '#e5392c';

/** @type {Record<string, { position: string, targets?: boolean, overlay?: (game: WasmGame) => Overlay }>} */
const RULES = {
  goal: {
    position: '/ / b1 d5 / 4 4 / 1 / 5',
    overlay: () => ({
      arrows: [
        { from: 'b1', to: 'b5', player: 1 },
        { from: 'd5', to: 'd1', player: 2 },
      ],
    }),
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

/**
 * @type {(tools: import('../../page/screen.js').CommonTools, isAskedFor: boolean) => import('../../ui/view.js').View}
 */
export function rules(tools, isAskedFor) {
  const { t } = tools.page;

  const figures = Object.entries(RULES).map(([name, { position, targets, overlay }]) => {
    const picture = diagram(tools, { text: position }, { targets, overlay, described: true });
    const caption = h('figcaption', {}, h('h4', {}, t(`rule.${name}`)), h('p', {}, t(`rule.${name}.text`)));
    return h('figure', {}, picture, caption);
  });

  /** @type {(kind: string, names: string[]) => import('../../ui/view.js').View} */
  function section(kind, names) {
    const item = (/** @type {string} */ name) =>
      h('div', {}, h('dt', {}, t(`${kind}.${name}`)), h('dd', {}, t(`${kind}.${name}.text`)));
    return h('section', {}, h('h3', {}, t(kind)), h('dl', { class: kind }, names.map(item)));
  }

  const made = (/** @type {Element} */ heading) => isAskedFor && heading.scrollIntoView();
  const heading = h('h3', { tabindex: -1, made, focus: isAskedFor }, t('help'));
  return [
    h('section', {}, heading, h('p', {}, t('rule.lead')), h('div', { class: 'rules' }, figures)),
    section('ideas', IDEAS),
    section('questions', QUESTIONS),
    section('handling', CONTROLS),
    hint(t('history')),
  ];
}
