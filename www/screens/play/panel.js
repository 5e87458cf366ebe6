/** What stands beside the board in a game: the status, the moves and the tools. */

import { commandButton } from '../../page/command-button.js';
import { moveList } from '../../views/move-list.js';
import { stepButtons } from '../../views/steps.js';
import { h } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { mayUndo } from './by-links.js';
import { moveNotes } from './move-notes.js';
import { raceTrack } from './race-track.js';
import { ratingNote } from './rating-note.js';
import { statusOf } from './status.js';

const confirmResigning = onDemand(() => import('../../page/resign.js'));
const showNewGame = onDemand(() => import('./new-game/new-game.js'));

/**
 * The tools that a child has no use for. In Junior they are in the menu.
 * @param {import('./play.js').Play} play
 */
export function rareCommands(play) {
  const { appBoard, game } = play;
  const { controller } = appBoard;
  return [
    { label: 'redo', icon: ICONS.redo, run: () => controller.redo(), enabled: () => controller.canRedo },
    { label: 'turn', icon: ICONS.turn, run: () => game.turnTo(appBoard.orientation + 1), enabled: () => true },
    { label: 'resign', icon: ICONS.flag, run: () => confirmResigning(play), enabled: () => controller.canResign },
  ];
}

/** @param {import('./play.js').Play} play */
export function gamePanel(play) {
  const { page, appBoard, extras } = play;
  const { controller } = appBoard;
  const undo = { label: 'undo', icon: ICONS.undo, run: () => controller.undo(), enabled: () => mayUndo(play) };
  const tools = [undo, ...rareCommands(play).map((command) => ({ ...command, shown: () => !appBoard.junior }))].map(
    (command) => commandButton(page, appBoard, command, 'tool'),
  );
  const newGame = commandButton(
    page,
    appBoard,
    { label: 'new-game', icon: ICONS.plus, run: () => showNewGame(play) },
    'primary',
  );
  const moves = h('div', { class: 'moves' }, moveList(page, appBoard), moveNotes(page, appBoard), stepButtons(page, appBoard));
  moves.append(raceTrack(appBoard));
  const element = h(
    'div',
    { class: 'game-panel' },
    h('div', { class: 'card' }, statusOf(play), ratingNote(play), extras, moves),
    h('div', { class: 'tools' }, ...tools, newGame),
  );
  appBoard.watch(() => element.classList.toggle('for-a-child', appBoard.junior));
  return element;
}
