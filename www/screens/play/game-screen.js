/** The screen of any game, whether it is played here or far away. The controller says what can be done in it. */

import { commandButtons, flipCommand, moreCommand, shareCommands } from '../../page/commands.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { h } from '../../ui/view.js';
import { moveList } from '../../views/move-list.js';
import { stepButtons } from '../../views/steps.js';
import { moveNotes } from './move-notes.js';
import { raceTrack } from './race-track.js';
import { resultSheet } from './result.js';
import { statusView } from './status.js';

/** @import { Command } from '../../page/commands.js' */
/** @import { View } from '../../ui/view.js' */

/**
 * @typedef {import('../../page/screen.js').CommonTools & VenueParts} Venue All that depends on where a game is played.
 * @typedef {object} VenueParts
 * @property {import('../../page/app-board.js').AppBoard} appBoard
 * @property {() => VenueState} state
 * @property {() => import('../../exchange/shareable.js').Shareable} shareable
 * @property {() => Promise<unknown> | void} review
 *
 * @typedef {object} VenueState
 * @property {import('./status.js').StatusLine | null} [news] It takes the place of the status.
 * @property {string | null} [remark] It takes the place of what the status says about the game.
 * @property {Command | false} [offer] The next step, where that is not a rematch.
 * @property {(Command | false)[]} [waysOut] What can be done about a rival who is not there.
 * @property {() => unknown} [rematch] In the place of the controller's own.
 * @property {View} [figures] What a result has come to.
 * @property {View} [extras] They go under the status.
 * @property {View} [lobby] It takes the place of the moves and of the game's tools.
 * @property {(Command | false)[]} steps Back and forth.
 * @property {(Command | false)[]} more
 * @property {Command} exit The way out of this game.
 */

const confirmResigning = onDemand(() => import('./resign.js'));

/** @type {(venue: Venue) => import('../../page/screen.js').Screen} */
export const gameScreen = (venue) => ({
  board: venue.appBoard.element,
  panel: () => gamePanel(venue),
  isJunior: () => venue.appBoard.junior,
});

/** @param {Venue} venue */
function gamePanel(venue) {
  const { page, appBoard } = venue;
  const { t } = page;
  const { controller, junior } = appBoard;
  const { result, actions, status } = controller;
  const state = venue.state();
  const [share, exporting] = shareCommands(venue, venue.shareable);
  const resign = actions.includes('resign') &&
    status.ply > 0 && { label: 'resign', icon: ICONS.flag, run: () => confirmResigning(venue) };
  const rematch = actions.includes('ask-rematch') && {
    label: 'rematch',
    icon: ICONS.rematch,
    run: state.rematch ?? (() => controller.act('ask-rematch')),
  };
  const more = moreCommand(page, () => [
    rematch,
    ...venue.state().more,
    flipCommand(appBoard),
    share,
    exporting,
    junior && resign,
  ]);
  const moves = () =>
    junior ? raceTrack(controller) : [moveList(t, controller), moveNotes(t, controller), stepButtons(t, controller)];
  const top = result && !state.news ? resultSheet(venue, state, { share, rematch }) : statusView(venue, state);
  return h('div', { class: ['game-panel', result && 'ended'] },
    h('div', { class: 'card' }, top, state.extras, state.lobby || h('div', { class: 'moves' }, moves())),
    h('div', { class: 'tools' },
      !state.lobby && [
        h('div', { role: 'group' }, commandButtons(t, state.steps, 'tool')),
        commandButtons(t, [!junior && resign, more], 'tool'),
      ],
      commandButtons(t, [state.exit], 'plain'),
    ),
  );
}
