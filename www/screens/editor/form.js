/** The editor's fields: all of a position that cannot be pointed at on the board. */

import { RACK_SIZES } from '../../game/editions.js';
import { button, field, fields, numberChoices, select } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { emblem } from '../../views/emblem.js';
import { SIZES, startingDraft } from './draft.js';

/** @import { Draft } from './draft.js' */

const PLAYER_COUNTS = [2, 3, 4];

/**
 * @param {Pick<import('../../page/screen.js').CommonTools, 'page' | 'wasm'> & { junior: boolean }} tools
 * @param {{ draft: Draft, pawn: number }} state
 * @param {Record<'put' | 'replace', (draft: Draft) => void>} editor What `replace` throws away can be brought back.
 */
export function editorFields({ page: { t }, wasm, junior }, state, { put, replace }) {
  const { draft } = state;
  const { size, players } = draft;
  /** @type {(size: number, players: number) => unknown} */
  const restart = (size, players) => replace(startingDraft(wasm, size, players));
  /**
   * @type {(choices: import('../../ui/controls.js').Choice[], value: number, change: (value: number) => unknown,
   *   props?: object) => import('../../ui/view.js').View}
   */
  const menu = (choices, value, change, props) =>
    select(choices, String(value), (chosen) => change(Number(chosen)), props);

  const rows = players.map((player, index) => {
    const name = t('player', { number: index + 1 });
    const look = {
      'aria-pressed': String(state.pawn === index + 1),
      title: t('editor.pawn', { name }),
      picture: emblem(player.side, junior),
    };
    const pawn = button(name, () => (state.pawn = index + 1), look);
    const fill = (/** @type {number} */ fences) =>
      put({ ...draft, players: players.map((one) => (one === player ? { ...one, fences } : one)) });
    const racks = numberChoices(RACK_SIZES, (count) => t('editor.fences', { count }));
    return h('div', { class: 'editor-player' },
      pawn,
      menu(racks, player.fences, fill, { 'aria-label': t('editor.rack', { name }) }),
    );
  });
  const turns = numberChoices(players.map((_, index) => index + 1), (number) => t('player', { number }));
  const clear = button(t('editor.clear'), () => replace({ ...structuredClone(draft), fences: [] }));
  return fields(
    rows,
    field(t('editor.turn'), menu(turns, draft.turn, (turn) => put({ ...draft, turn }))),
    field(
      t('editor.size'),
      menu(numberChoices(SIZES, (side) => `${side}×${side}`), size, (side) => restart(side, players.length)),
    ),
    field(t('editor.players'), menu(numberChoices(PLAYER_COUNTS), players.length, (count) => restart(size, count))),
    h('div', { class: 'row' }, clear, button(t('editor.start'), () => restart(size, players.length))),
  );
}
