/** What stands beside the board in a game: the status, the moves and the tools. */

import { h } from '../../board/dom.js';
import { NEW_GAME, TOOLS } from '../commands.js';
import { commandButton } from './command-button.js';
import { moveList } from './move-list.js';
import { moveNotes } from './move-notes.js';
import { statusOf } from './status.js';
import { stepButtons } from './steps.js';

/** @param {import('../app.js').App} app */
export function gamePanel(app) {
  const { controller } = app;
  app.extras.className = 'extras';
  const moves = h('div', { class: 'moves' }, moveList(app, controller), moveNotes(app), stepButtons(app, controller));
  const tools = TOOLS.map((command) => commandButton(app, command, 'tool'));
  return h(
    'div',
    { class: 'game-panel' },
    h('div', { class: 'card' }, statusOf(app), app.extras, moves),
    h('div', { class: 'tools' }, ...tools, commandButton(app, NEW_GAME, 'primary')),
  );
}
