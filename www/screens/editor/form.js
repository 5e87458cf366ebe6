/** The editor's fields: all of a position that cannot be pointed at on the board. */

import { emblem } from '../../views/emblem.js';
import { button, field, numberChoices, select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { SIZES, startingDraft } from './draft.js';

/** @import { Draft } from './draft.js' */

const PLAYER_COUNTS = [2, 3, 4];
const RACKS = Array.from({ length: 11 }, (_, count) => count);

/**
 * @param {{ page: import('../../page/page.js').Page, wasm: import('../../game/types.js').Wasm, junior: boolean }}
 *   tools
 * @param {{ draft: Draft, pawn: number }} state changed in place
 * @param {{ changed: () => void, replace: (draft: Draft) => void, take: (text: string) => void }} editor
 */
export function editorForm({ page, wasm, junior }, state, { changed, replace, take }) {
  const element = h('div', { class: 'editor-form' });
  const text = h('input', { type: 'text', spellcheck: 'false', autocapitalize: 'off' });
  text.addEventListener('input', () => take(text.value));
  const fields = h('div', { class: 'fields' });
  element.append(fields, text);

  /** @type {(change: (value: number) => unknown) => (value?: string) => void} */
  const setting = (change) => (value) => {
    change(Number(value));
    changed();
  };
  /** @type {(size: number, players: number) => unknown} */
  const restart = (size, players) => replace(startingDraft(wasm, size, players));

  /** @type {(player: Draft['players'][number], index: number) => HTMLElement} */
  function playerRow(player, index) {
    const { t } = page;
    const name = t('player', { number: index + 1 });
    const pawn = button(name, setting(() => (state.pawn = index + 1)));
    pawn.prepend(emblem(player.side, junior));
    pawn.setAttribute('aria-pressed', String(state.pawn === index + 1));
    pawn.title = t('editor.pawn', { name });
    const racks = numberChoices(RACKS, (count) => t('editor.fences', { count }));
    const rack = select(racks, String(player.fences), setting((count) => (player.fences = count)));
    rack.setAttribute('aria-label', t('editor.rack', { name }));
    return h('div', { class: 'editor-player' }, pawn, rack);
  }

  function rows() {
    const { t } = page;
    const { draft } = state;
    const { size, players } = draft;
    const turns = numberChoices(players.map((_, index) => index + 1), (number) => t('player', { number }));
    const sizes = numberChoices(SIZES, (side) => `${side}×${side}`);
    const counts = numberChoices(PLAYER_COUNTS);
    return [
      ...players.map(playerRow),
      field(t('editor.turn'), select(turns, String(draft.turn), setting((turn) => (draft.turn = turn)))),
      field(t('editor.size'), select(sizes, String(size), setting((side) => restart(side, players.length)))),
      field(t('editor.players'), select(counts, String(players.length), setting((count) => restart(size, count)))),
      h(
        'div',
        { class: 'row' },
        button(t('editor.clear'), () => replace({ ...structuredClone(draft), fences: [] })),
        button(t('editor.start'), () => restart(size, players.length)),
      ),
    ];
  }

  return {
    element,
    /** @param {string} position */
    show(position) {
      const controls = () => [...fields.querySelectorAll('button, select')];
      // Counted from the end, as the number of players' rows may change.
      const focused = controls().reverse().indexOf(/** @type {Element} */ (document.activeElement));
      fields.replaceChildren(...rows());
      /** @type {HTMLElement | undefined} */ (controls().reverse()[focused])?.focus();
      text.setAttribute('aria-label', page.t('editor.text'));
      if (document.activeElement !== text) text.value = position;
    },
  };
}
