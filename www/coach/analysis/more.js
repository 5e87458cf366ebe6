/** The analysis board's tools, and the dialog that has them all, with the analyses that are kept. */

import { showShare } from '../../app/commands.js';
import { withGame } from '../../app/storage/saved-game.js';
import { button, iconButton, setEnabled } from '../../app/ui/controls.js';
import { closeDialog } from '../../app/ui/dialog.js';
import { ICONS } from '../../app/ui/icons.js';
import { h } from '../../board/dom.js';
import { editPosition } from './editor/editor.js';
import { deskButton, DRAWINGS } from './labels.js';
import { playFromHere } from './play-from-here.js';
import { shelf } from './shelf.js';

/** @import { Desk } from './desk.js' */
/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} [short] a label for where there is little room
 * @property {string} icon
 * @property {(desk: Desk) => unknown} run
 * @property {(desk: Desk) => boolean} [enabled]
 */

const MOVES_QUOTED = 8;

/** @type {Tool[]} */
export const TOOLS = [
  { label: 'turn-board', short: 'turn', icon: ICONS.turn, run: (desk) => desk.face(desk.orientation + 1) },
  { label: 'editor', short: 'editor.open', icon: DRAWINGS.edit, run: editPosition },
  { label: 'play-on', icon: DRAWINGS.play, run: playFromHere, enabled: ({ controller }) => controller.canMove },
];

/** @type {Tool} */
const SHARE = { label: 'share', icon: ICONS.share, run: ({ app }) => showShare(app) };

/** @type {(desk: Desk, tool: Tool, kind: 'tool' | 'entry', signal?: AbortSignal) => HTMLElement} */
export function toolButton(desk, { label, short = label, icon, run, enabled }, kind, signal) {
  const act = () => {
    closeDialog();
    return run(desk);
  };
  const element = deskButton(desk, kind === 'tool' ? short : label, act, { icon, kind, signal });
  desk.watch(() => setEnabled(element, enabled?.(desk) ?? true), signal);
  return element;
}

/** @param {Desk} desk */
export function showMore(desk) {
  const { app, t } = desk;
  const { body, signal } = app.dialog(t('analysis.title'), 'analyses');
  const entries = [...TOOLS, SHARE].map((tool) => toolButton(desk, tool, 'entry', signal));
  const heading = h('h3', { tabindex: '-1' }, t('shelf'));
  const list = h('ul', { class: 'shelf' });
  const fill = () => list.replaceChildren(...shelf(app).map((kept) => shelfRow(desk, kept, changed)));
  function changed() {
    fill();
    heading.focus();
  }
  fill();
  const kept = h('div', {}, heading, h('p', { class: 'hint' }, t('shelf.hint')), list);
  body.append(h('div', { class: 'entries' }, ...entries), kept);
}

/** @type {(desk: Desk, kept: ReturnType<typeof shelf>[number], changed: () => void) => HTMLElement} */
function shelfRow(desk, { folder, ...analysis }, changed) {
  const { app, t } = desk;
  const isOpen = folder.id === desk.folder.id;
  const open = () => {
    closeDialog();
    return isOpen || desk.open(folder);
  };
  const date = new Date(analysis.time).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
  const entry = button(summary(desk, analysis.record), () => app.run(open), { kind: 'entry' });
  entry.append(h('small', {}, isOpen ? t('shelf.open') : date));
  const remove = iconButton(ICONS.bin, t('shelf.delete'), () => {
    folder.remove();
    changed();
    const run = () => {
      folder.write(analysis);
      changed();
    };
    app.toast(t('shelf.deleted'), { action: { label: t('undo'), run } });
  });
  remove.hidden = isOpen;
  return h('li', {}, entry, remove);
}

/** @type {(desk: Desk, record: string) => string} */
function summary({ app, t }, record) {
  try {
    return withGame(app.wasm, { text: record }, (game) => {
      const moves = game.mainLine();
      const quoted = moves.slice(0, MOVES_QUOTED).join(' ') + (moves.length > MOVES_QUOTED ? ' …' : '');
      return [game.setup().position && t('shelf.position'), quoted].filter(Boolean).join(' · ') || t('shelf.start');
    });
  } catch {
    return t('shelf.damaged');
  }
}
