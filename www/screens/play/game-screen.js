/** The screen of any game, whether it is played here or far away. The controller says what can be done in it. */

import { shareableOf } from '../../exchange/shareable.js';
import { commandButtons } from '../../page/commands.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { h } from '../../ui/view.js';
import { moveList } from '../../views/move-list.js';
import { stepButtons } from '../../views/steps.js';
import { moveNotes } from './move-notes.js';
import { raceTrack } from './race-track.js';
import { statusView } from './status.js';

/** @import { Command } from '../../page/commands.js' */
/** @import { View } from '../../ui/view.js' */

/**
 * @typedef {import('../../page/screen.js').CommonTools & VenueParts} Venue All that depends on where a game is played.
 * @typedef {object} VenueParts
 * @property {import('../../page/app-board.js').AppBoard} appBoard
 * @property {() => VenueState} state
 * @property {() => Promise<unknown> | void} review
 *
 * @typedef {object} VenueState
 * @property {import('./status.js').StatusLine | null} [news] It takes the place of the status.
 * @property {string | null} [remark] It takes the place of what the status says about the game.
 * @property {Command | false} [offer] It takes the place of a rematch.
 * @property {View} [extras] They go under the status.
 * @property {View} [lobby] It takes the place of the moves and of the game's tools.
 * @property {Command} undo
 * @property {Command} [other] A tool that a child has no use for.
 * @property {Command} exit The way out of this game.
 */

const confirmResigning = onDemand(() => import('./resign.js'));

/** @type {(venue: Venue) => Omit<import('../../page/screen.js').Screen, 'analysis'>} */
export function gameScreen(venue) {
  const { appBoard } = venue;
  return {
    board: appBoard.element,
    panel: () => gamePanel(venue),
    isJunior: () => appBoard.junior,
    shareable: () => shareableOf(venue, appBoard),
    hasMoves: () => appBoard.controller.status.ply > 0,
    commands: () => rareTools(venue, venue.state()).map((tool) => appBoard.junior && tool.enabled !== false && tool),
  };
}

/** @type {(venue: Venue, state: VenueState) => Command[]} In Junior they are in the menu. */
function rareTools(venue, { other }) {
  const { appBoard } = venue;
  const mayResign = appBoard.controller.actions.includes('resign');
  return [
    ...(other ? [other] : []),
    { label: 'turn', icon: ICONS.turn, run: () => appBoard.turnTo(appBoard.orientation + 1) },
    { label: 'resign', icon: ICONS.flag, run: () => confirmResigning(venue), enabled: mayResign },
  ];
}

/** @param {Venue} venue */
function gamePanel(venue) {
  const { t } = venue.page;
  const { controller, junior } = venue.appBoard;
  const state = venue.state();
  const moves = () =>
    junior ? raceTrack(controller) : [moveList(t, controller), moveNotes(t, controller), stepButtons(t, controller)];
  const tools = state.lobby ? [] : [state.undo, ...(junior ? [] : rareTools(venue, state))];
  return h('div', { class: ['game-panel', junior && 'for-a-child'] },
    h('div', { class: 'card' },
      statusView(venue, state),
      state.extras,
      state.lobby || h('div', { class: 'moves' }, moves()),
    ),
    h('div', { class: 'tools' }, commandButtons(t, [...tools, state.exit], 'tool')),
  );
}
