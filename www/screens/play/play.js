/**
 * The game in play, at `#play`, which is also the bare address. `#play=ID` takes up a game of the library, and
 * `#play&seats=human,ai:1` starts one, perhaps with a `position` and an `edition`.
 */

import { duelOf } from '../../game/players.js';
import { edition, PLAY } from '../../page/screen.js';
import { shareableOf } from '../../exchange/shareable.js';
import { startAnalysisId } from '../../store/notes.js';
import { DEFAULTS } from '../../store/values.js';
import { h } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { GameInPlay } from './game-in-play.js';
import { invite } from './invitations.js';
import { listenForKeys } from './keys.js';
import { gamePanel, rareCommands } from './panel.js';

/** @import { Screen, Visit } from '../../page/screen.js' */
/** @import { Address } from '../../ui/address.js' */

/**
 * @typedef {object} Tools
 * @property {import('../../page/page.js').Page} page
 * @property {import('../../game/types.js').Wasm} wasm
 * @property {import('../../ui/address.js').Navigation} navigation
 * @property {import('../../page/app-board.js').AppBoard} appBoard
 * @property {import('../../store/games.js').Games} games
 * @property {import('../../store/tabs.js').Tabs} tabs
 * @property {import('../../store/store.js').Places} places
 * @property {import('../../store/store.js').Values} values
 *
 * @typedef {Pick<Tools, 'page' | 'wasm' | 'navigation' | 'appBoard' | 'games' | 'values'> & PlayParts} Play What this
 *   screen's parts share.
 * @typedef {object} PlayParts
 * @property {GameInPlay} game
 * @property {HTMLElement} extras A place in the panel, under the status.
 * @property {() => Address} analysis
 */

const showPlayers = onDemand(() => import('./change-players.js'));
const teach = onDemand(() => import('./teaching/teaching.js'));
const showHints = onDemand(() => import('./hints/game-help.js'));

/**
 * The board and the panel are made once, and wait while other screens are shown.
 * @param {Tools} tools
 * @returns {(visit: Visit) => Promise<Screen>}
 */
export function playScreen(tools) {
  const { page, appBoard } = tools;
  const { controller } = appBoard;
  const game = new GameInPlay(tools);

  /** @returns {Address} */
  function analysis() {
    const { id = '', undone = 0 } = game.entry ?? {};
    const { view, status, startPosition: position } = controller;
    if (status.ply + undone === 0)
      return { name: 'analysis', value: startAnalysisId(id), position, ...edition(appBoard.junior) };
    const lookingBack = undone > 0 || view.ply < status.ply;
    return { name: 'analysis', value: id, ply: lookingBack ? String(view.ply) : '', face: String(appBoard.orientation) };
  }

  /** No clock may run on a friend who has yet to open the link. */
  function beginSharing() {
    if (controller.seats.every(({ here }) => here)) controller.stopClocks();
    return controller.clocks?.stopped ? 'share.clock-stopped' : null;
  }

  /** @type {Play} */
  const play = { ...tools, game, extras: h('div', { class: 'extras' }), analysis };
  /** @type {Screen} */
  const screen = {
    board: appBoard.element,
    panel: gamePanel(play),
    isJunior: () => appBoard.junior,
    // Undo in a closed game is only a way of looking at it, so what is left is no later copy of it.
    shareable: () => ({
      ...shareableOf(tools, appBoard, game.entry?.closed && game.entry.undone ? null : game.entry),
      beginSharing,
    }),
    analysis() {
      if (controller.status.ply > 0) game.noteHint();
      return analysis();
    },
    hasMoves: () => controller.status.ply > 0,
    commands: [
      { label: 'players', icon: ICONS.players, run: () => showPlayers(play), shown: () => !controller.result },
      ...rareCommands(play).map((command) => ({ ...command, shown: () => appBoard.junior && command.enabled() })),
    ],
  };
  const greet = invite(play);
  followHelpSwitch(play);
  teachWhenNeeded(play);
  // What was said of a game as it arrived is stale once someone here plays on, or starts another.
  controller.addEventListener('move', (event) => {
    if (controller.seats[Object(event).detail.player - 1].here) page.withdraw('arrival');
  });

  return async ({ address, replace, signal }) => {
    await game.enter(address.value ?? '', signal);
    if (signal.aborted) return screen;
    replace(PLAY);
    if (address.seats) page.run(() => startAt(play, address));
    if (address.face === 'turn' && controller.canMove) game.turnTo(controller.status.turn);
    listenForKeys(play, signal);
    greet();
    return screen;
  };
}

/** @type {(play: Play, address: Address) => void} */
function startAt({ page, game, values }, address) {
  const [seats, junior] = [String(address.seats).split(','), address.edition === 'junior'];
  const { position } = address;
  const name = junior ? 'junior' : 'classic';
  const choices = values[`new-game:${name}`];
  game.newGame({ seats, position, size: position ? undefined : DEFAULTS[`new-game:${name}`].size }, junior);
  page.withdraw('arrival');
  if (position) return;
  // New game repeats this one, and not an opponent that has been left behind.
  choices.update({ seats: Object.assign(choices.read().seats, seats), count: seats.length, first: '0' });
  values['new-game'].update({ edition: name });
}

/** @param {Play} play Fetches the teaching once a game against the computer has begun, unless all is learnt. */
function teachWhenNeeded(play) {
  const { appBoard, values } = play;
  const waiting = new AbortController();
  appBoard.watch(() => {
    if (appBoard.controller.status.ply === 0 || !duelOf(appBoard.controller.seats)) return;
    waiting.abort();
    // Nobody asked for it, so nobody is told if it cannot be fetched.
    if (Object.values(values.taught.read()).includes(false)) teach(play).catch(() => {});
  }, waiting.signal);
}

/** @param {Play} play */
function followHelpSwitch(play) {
  const { page } = play;
  /** @type {AbortController | null} */
  let helping = null;
  page.watch(() => {
    if (page.settings.gameHelp === (helping !== null)) return;
    helping?.abort();
    helping = helping ? null : new AbortController();
    const signal = helping?.signal;
    if (signal) page.run(() => showHints(play, signal));
  });
}
