/** Everything that the page offers, by where it is offered. What a command needs is loaded when it is run. */

import { ANALYSE, resumeAnalysis, REVIEW } from './analysis-commands.js';
import { followHelpSwitch, offerLesson, showLesson, showPuzzles } from './coach-start.js';
import { onDemand } from './on-demand.js';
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

export const showMenu = onDemand(() => import('./dialogs/menu.js'));
export const showShare = onDemand(() => import('./dialogs/share.js'));
export const showHelp = onDemand(() => import('./dialogs/help.js'));

/** @type {Command[]} Under the move list. */
export const TOOLS = [
  { label: 'undo', icon: ICONS.undo, run: (app) => app.controller.undo(), enabled: (app) => app.controller.canUndo },
  { label: 'redo', icon: ICONS.redo, run: (app) => app.controller.redo(), enabled: (app) => app.controller.canRedo },
  { label: 'turn', icon: ICONS.turn, run: (app) => app.keeper.turnBoard() },
  {
    label: 'resign',
    icon: ICONS.flag,
    run: onDemand(() => import('./dialogs/resign.js')),
    enabled: (app) => app.controller.canResign,
  },
];

/** @type {Command} */
export const NEW_GAME = { label: 'new-game', icon: ICONS.plus, run: onDemand(() => import('./dialogs/new-game.js')) };

/** @type {Command[]} Beside the result of a finished game. */
export const AFTER_GAME = [
  { label: 'rematch', icon: ICONS.rematch, run: (app) => app.rematch() },
  REVIEW,
];

/** @type {Command[][]} The menu's groups. An empty one is left out. */
export const MENU = [
  [
    { label: 'lesson', icon: ICONS.lesson, run: showLesson },
    { label: 'puzzles', icon: ICONS.puzzles, run: showPuzzles },
    ANALYSE,
    REVIEW,
  ],
  [
    { label: 'help', icon: ICONS.help, run: showHelp },
    { label: 'library', icon: ICONS.library, run: onDemand(() => import('./dialogs/library.js')) },
    { label: 'open', icon: ICONS.open, run: onDemand(() => import('./dialogs/open.js')) },
    {
      label: 'players',
      icon: ICONS.players,
      run: onDemand(() => import('./dialogs/players.js')),
      shown: (app) => !app.activity && !app.controller.result,
    },
    { label: 'embed', icon: ICONS.embed, run: onDemand(() => import('./dialogs/embed.js')) },
  ],
];

/** @type {{ setting: import('./preferences.js').Switch, label: string }[]} The menu's on-or-off settings. */
export const SWITCHES = [
  { setting: 'sound', label: 'sound' },
  { setting: 'gameHelp', label: 'game-help' },
];

/** @type {((app: App) => unknown)[]} Run once the page is whole. */
export const ON_START = [
  resumeAnalysis,
  offerLesson,
  followHelpSwitch,
];
