/**
 * What a screen lets the player do, as buttons or as the entries of a menu. `false` stands for one that is not offered.
 */

import { button } from '../ui/controls.js';
import { closeDialog } from '../ui/dialog.js';
import { h } from '../ui/view.js';

/** @import { Translate } from '../i18n/translate.js' */
/**
 * @typedef {object} Command
 * @property {string} label the key of its words
 * @property {() => unknown} run
 * @property {string} [icon]
 * @property {boolean} [enabled]
 * @property {string} [kind] of button
 */

/** @type {(t: Translate, commands: (Command | false)[], kind?: string) => import('../ui/view.js').Tag[]} */
export const commandButtons = (t, commands, kind) =>
  commands.flatMap((command) => {
    if (!command) return [];
    const { label, run, ...look } = command;
    return button(t(label), run, { key: label, kind, ...look });
  });

/** @type {(t: Translate, commands: (Command | false)[]) => import('../ui/view.js').Tag} Each closes its dialog. */
export function menuEntries(t, commands) {
  const closing = commands.map((command) => command && { ...command, run: () => (closeDialog(), command.run()) });
  return h('div', { class: 'entries' }, commandButtons(t, closing, 'entry'));
}
