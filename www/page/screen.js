/** What a screen is to the app, and the addresses by which screens reach each other. */

import { codesOf, computer, PERSON } from '../game/seats.js';
import { iconButton } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { h } from '../ui/view.js';

/** @import { Address } from '../ui/address.js' */
/** @import { View } from '../ui/view.js' */

/**
 * @typedef {object} CommonTools What every screen is handed, besides its own part of the store.
 * @property {import('./page.js').Page} page
 * @property {import('../game/types.js').Wasm} wasm
 * @property {import('../ui/address.js').Navigation} navigation
 *
 * @typedef {object} Visit One stay on a screen.
 * @property {Address} address
 * @property {(address: Address) => void} replace Tells where in the screen the player now is, for a reload or a link.
 * @property {AbortSignal} signal Aborted when the screen is left.
 *
 * @typedef {import('../store/receive.js').Received} Received
 *
 * @typedef {object} Screen
 * @property {HTMLElement} [board] A page has none.
 * @property {() => View} panel
 * @property {() => boolean} [isJunior]
 * @property {() => void} [start] Called once its board is on the page, and before its panel is drawn.
 * @property {(text: string, reading: { linked: boolean }) => Promise<Received | void>} [take]
 *   Takes a record that is pasted, dropped or opened. Without it, that goes to the game's board.
 * @property {(address: Address) => boolean} [follow] Goes to another of its addresses without being opened again, if it
 *   can.
 */

/** For a titled panel of the kind `filled`. */
export const FILLED_PANEL_STYLES = new URL('./filled-panel.css', import.meta.url);

/** @type {Address} */
export const PLAY = { name: 'play' };
/** @type {Address} */
export const TODAY = { name: 'today' };

/**
 * Where an entry of the library is opened.
 * @type {(entry: { id: string, seats: unknown }) => Address}
 */
export const addressOf = ({ id, seats }) => ({ name: seats ? 'play' : 'analysis', value: id });

/**
 * The analysis of a board whose moves are in no library. It is kept once it has been worked on.
 * @param {import('./app-board.js').AppBoard} appBoard
 * @returns {Address}
 */
export function analysisOfBoard({ controller, junior }) {
  return {
    name: 'analysis',
    position: controller.startPosition,
    moves: controller.history.join(' '),
    ...edition(junior),
  };
}

/** @param {boolean} junior */
export const edition = (junior) => ({ edition: junior ? 'junior' : '' });

/**
 * The address that starts a game against a level.
 * @type {(level: number, junior?: boolean) => Address}
 */
export const challenge = (level, junior = false) => ({
  name: 'play',
  seats: codesOf([PERSON, computer(level)]).join(),
  ...edition(junior),
});

/**
 * The panel of any screen but a game's, under a title and a way back. The title takes the focus when it appears.
 * @param {import('../i18n/translate.js').Translate} t
 * @param {{ title: string, kind: string, leave: () => unknown, leaveLabel?: string }} options
 * @param {View[]} body
 */
export function titledPanel(t, { title, kind, leave, leaveLabel = 'back' }, ...body) {
  const heading = h('h2', { id: 'activity-title', tabindex: -1, focus: true }, title);
  return h('section', { class: 'activity card', 'aria-labelledby': 'activity-title' },
    h('header', {}, iconButton(ICONS.leave, t(leaveLabel), leave), heading),
    h('div', { class: ['activity-body', kind] }, body),
  );
}
