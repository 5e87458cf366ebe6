/**
 * What a screen lets the player do, as buttons or as the entries of a menu. `false` stands for one that is not offered.
 */

import { button } from '../ui/controls.js';
import { closeDialog } from '../ui/dialog.js';
import { ICONS } from '../ui/icons.js';
import { onDemand } from '../ui/on-demand.js';
import { h } from '../ui/view.js';

/** @import { Shareable } from '../exchange/shareable.js' */
/** @import { Translate } from '../i18n/translate.js' */
/**
 * @typedef {object} Command
 * @property {string} label the key of its words
 * @property {() => unknown} run
 * @property {string} [icon]
 * @property {boolean} [enabled]
 * @property {string} [kind] of button
 * @property {Record<string, unknown>} [values] for its words
 * @property {import('../ui/view.js').View} [picture] in the place of an icon
 */

const showShare = onDemand(() => import('../exchange/share.js'));
const showExport = onDemand(() => import('../exchange/export.js'));

/** @type {(t: Translate, commands: (Command | false)[], kind?: string) => import('../ui/view.js').Tag[]} */
export const commandButtons = (t, commands, kind) =>
  commands.flatMap((command) => {
    if (!command) return [];
    const { label, values, run, ...look } = command;
    return button(t(label, values), run, { key: label, kind, ...look });
  });

/** @type {(page: import('./page.js').Page, commands: () => (Command | false)[]) => Command} Opens a list of others. */
export const moreCommand = (page, commands) => ({
  label: 'more',
  icon: ICONS.more,
  run: () =>
    page.dialog('more', () => {
      const closing = commands().map((command) => command && { ...command, run: () => (closeDialog(), command.run()) });
      return { title: page.t('more'), body: h('div', { class: 'entries' }, commandButtons(page.t, closing, 'entry')) };
    }),
});

/**
 * The ways of taking away what a screen shows.
 * @type {(tools: import('../exchange/shareable.js').Tools, shown: () => Shareable | Promise<Shareable>) => Command[]}
 */
export const shareCommands = (tools, shown) => [
  { label: 'share', icon: ICONS.share, run: async () => showShare(tools, await shown()) },
  { label: 'export', icon: ICONS.download, run: async () => showExport(tools, await shown()) },
];

/** @param {import('./app-board.js').AppBoard} appBoard */
export const flipCommand = (appBoard) => ({
  label: 'flip',
  icon: ICONS.turn,
  run: () => appBoard.turnTo(appBoard.orientation + 1),
});
