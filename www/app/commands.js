/** Everything that the page offers, by where it is offered. What a command needs is loaded when it is run. */

import { gameError } from '../game/errors.js';
import { ICONS } from './ui/icons.js';

/** @import { App } from './app.js' */

/**
 * @typedef {object} Command
 * @property {string} label the key of its words
 * @property {string} icon
 * @property {(app: App) => unknown} run
 * @property {(app: App) => boolean} [shown]
 * @property {(app: App) => boolean} [enabled]
 */

/**
 * Runs a function of a module that is fetched when first needed.
 * @template {unknown[]} Rest
 * @param {() => Promise<{ default: (app: App, ...rest: Rest) => unknown }>} load
 * @returns {(app: App, ...rest: Rest) => Promise<unknown>}
 */
export const onDemand = (load) => async (app, ...rest) => {
  const module = await load().catch(() => {
    throw gameError('load-failed', 'A part of the game could not be loaded');
  });
  return module.default(app, ...rest);
};

export const showMenu = onDemand(() => import('./dialogs/menu.js'));

/** @type {Command[]} Under the move list. */
export const TOOLS = [
  { label: 'undo', icon: ICONS.undo, run: (app) => app.controller.undo(), enabled: (app) => app.controller.canUndo },
  { label: 'redo', icon: ICONS.redo, run: (app) => app.controller.redo(), enabled: (app) => app.controller.canRedo },
  { label: 'turn', icon: ICONS.turn, run: (app) => app.keeper.turnBoard() },
];

/** @type {Command} */
export const NEW_GAME = { label: 'new-game', icon: ICONS.plus, run: (app) => app.controller.newGame() };

/** @type {Command[]} Beside the result of a finished game. */
export const AFTER_GAME = [
  { label: 'rematch', icon: ICONS.rematch, run: (app) => app.rematch() },
];

/** @type {Command[][]} The menu's groups. An empty one is left out. */
export const MENU = [
];

/** @type {{ setting: import('./preferences.js').Switch, label: string }[]} The menu's on-or-off settings. */
export const SWITCHES = [
  { setting: 'sound', label: 'sound' },
];

/** @type {((app: App) => unknown)[]} Run once the page is whole. */
export const ON_START = [
];
