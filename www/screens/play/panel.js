/** What stands beside the board in a game: the status, the moves and the tools. */

import { commandButton } from '../../parts/command-button.js';
import { moveList } from '../../parts/move-list.js';
import { stepButtons } from '../../parts/steps.js';
import { h } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { mayUndo } from './by-links.js';
import { moveNotes } from './move-notes.js';
import { raceTrack } from './race-track.js';
import { ratingNote } from './rating-note.js';
import { statusOf } from './status.js';

const confirmResigning = onDemand(() => import('../../parts/resign.js'));
const showNewGame = onDemand(() => import('./new-game/new-game.js'));

/**
 * The tools that a child has no use for. In Junior they are in the menu.
 * @param {import('./play.js').Play} play
 */
export function rareCommands(play) {
  const { table, game } = play;
  const { controller } = table;
  return [
    { label: 'redo', icon: ICONS.redo, run: () => controller.redo(), enabled: () => controller.canRedo },
    { label: 'turn', icon: ICONS.turn, run: () => game.face(table.orientation + 1), enabled: () => true },
    { label: 'resign', icon: ICONS.flag, run: () => confirmResigning(play), enabled: () => controller.canResign },
  ];
}

/** @param {import('./play.js').Play} play */
export function gamePanel(play) {
  const { page, table, extras } = play;
  const { controller } = table;
  const undo = { label: 'undo', icon: ICONS.undo, run: () => controller.undo(), enabled: () => mayUndo(play) };
  const tools = [undo, ...rareCommands(play).map((command) => ({ ...command, shown: () => !table.junior }))].map(
    (command) => commandButton(page, table, command, 'tool'),
  );
  const newGame = commandButton(
    page,
    table,
    { label: 'new-game', icon: ICONS.plus, run: () => showNewGame(play) },
    'primary',
  );
  const moves = h('div', { class: 'moves' }, moveList(page, table), moveNotes(page, table), stepButtons(page, table));
  moves.append(raceTrack(table));
  const element = h(
    'div',
    { class: 'game-panel' },
    h('div', { class: 'card' }, statusOf(play), ratingNote(play), extras, moves),
    h('div', { class: 'tools' }, ...tools, newGame),
  );
  table.watch(() => element.classList.toggle('for-a-child', table.junior));
  return element;
}
