/**
 * The game in play, at `#play`, which is also the bare address. `#play=ID` takes up a game of the library, and
 * `#play&seats=human,ai:1` starts one, perhaps with a `position` and an `edition`.
 */

import { shareableOf } from '../../exchange/shareable.js';
import { duelOf } from '../../game/players.js';
import { FAR } from '../../game/seats.js';
import { edition, PLAY } from '../../page/screen.js';
import { duelsIn } from '../../progress/ladder.js';
import { startAnalysisId } from '../../store/notes.js';
import { DEFAULTS } from '../../store/values.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { h } from '../../ui/view.js';
import { hasNewsToSend, mayUndo, sendGame } from './by-links.js';
import { GameInPlay } from './game-in-play.js';
import { gameScreen } from './game-screen.js';
import { invitations, isUnbegun } from './invitations.js';
import { listenForKeys } from './keys.js';
import { ratingNote } from './rating-note.js';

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
 * @typedef {Tools & { game: GameInPlay }} Play What this screen's parts share.
 *
 * @typedef {object} Aid Something that is fetched for a player who needs it.
 * @property {() => import('../../ui/view.js').View} view
 * @property {() => import('../../board/types.js').Overlay | null} overlay
 */

const showNewGame = onDemand(() => import('./new-game/new-game.js'));
const showPlayers = onDemand(() => import('./change-players.js'));
const teach = onDemand(() => import('./teaching/teaching.js'));
const help = onDemand(() => import('./hints/game-help.js'));

/**
 * The board is made once, and waits while other screens are shown.
 * @param {Tools} tools
 * @returns {(visit: Visit) => Promise<Screen>}
 */
export function playScreen(tools) {
  const { page, appBoard, games, navigation, values } = tools;
  const { controller } = appBoard;
  const game = new GameInPlay(tools);
  const play = { ...tools, game };
  const aids = followAids(play);
  /** @type {import('../../progress/ladder.js').Duel[]} */
  let duels = [];
  const readDuels = () => page.run(async () => (duels = duelsIn(await games.summaries())));
  const moment = () => `${controller.key} ${controller.status.node}`;
  let arrival = '';

  /** @returns {Address} */
  function analysis() {
    const { id = '', undone = 0 } = game.entry ?? {};
    const { view, status, startPosition: position } = controller;
    if (status.ply + undone === 0)
      return { name: 'analysis', value: startAnalysisId(id), position, ...edition(appBoard.junior) };
    const lookingBack = undone > 0 || view.ply < status.ply;
    return {
      name: 'analysis',
      value: id,
      ply: lookingBack ? String(view.ply) : '',
      face: String(appBoard.orientation),
    };
  }

  /** No clock may run on a friend who has yet to open the link. */
  function beginSharing() {
    if (controller.seats.every(({ here }) => here)) controller.stopClocks();
    return controller.clocks?.stopped ? 'share.clock-stopped' : null;
  }

  /** @returns {import('./game-screen.js').VenueState} */
  function state() {
    const { seats, status, result, lookingBack, canRedo } = controller;
    const send = { label: 'share.send', icon: ICONS.share, kind: 'primary', run: () => sendGame(play) };
    const byLinks = !result && seats.includes(FAR);
    const extras = [
      aids.teaching?.view(),
      aids.help?.view(),
      invitations(play, { duels, untouched: arrival === moment() }),
    ];
    return {
      ...(byLinks && { remark: page.t(seats[status.turn - 1] === FAR ? 'links.waiting' : 'links.your-move') }),
      offer: !lookingBack && hasNewsToSend(play) && send,
      extras: [ratingNote(play, duels), h('div', { class: 'extras' }, extras)],
      undo: { label: 'undo', icon: ICONS.undo, run: () => controller.undo(), enabled: mayUndo(play) },
      other: { label: 'redo', icon: ICONS.redo, run: () => controller.redo(), enabled: canRedo },
      exit: { label: 'new-game', icon: ICONS.plus, kind: 'primary', run: () => showNewGame(play) },
    };
  }

  const usual = gameScreen({
    ...tools,
    state,
    review: () => navigation.go({ ...analysis(), tab: 'review', run: 'review' }),
  });
  /** @type {Screen} */
  const screen = {
    ...usual,
    // Undo in a finished game is only a way of looking at it, so what is left is no later copy of it.
    shareable: () => ({
      ...shareableOf(tools, appBoard, game.entry?.ending && game.entry.undone ? null : game.entry),
      beginSharing,
    }),
    analysis() {
      if (controller.status.ply > 0) game.noteHint();
      return analysis();
    },
    commands: () => [
      !controller.result && { label: 'players', icon: ICONS.players, run: () => showPlayers(play) },
      ...(usual.commands?.() ?? []),
    ],
  };
  appBoard.overlay = () => aids.help?.overlay() ?? aids.teaching?.overlay() ?? {};
  games.addEventListener(
    'saved', (event) => game.entry?.ending && Object(event).detail.summary?.result !== null && readDuels(),
  );
  controller.addEventListener('change', () => isUnbegun(controller) || values.lesson.update({ offered: true }));
  // What was said of a game as it arrived is stale once someone here plays on, or starts another.
  controller.addEventListener('move', (event) => {
    if (controller.seats[Object(event).detail.player - 1].here) page.withdraw('arrival');
  });

  return async ({ address, replace, signal }) => {
    await game.enter(address.value ?? '', signal);
    if (signal.aborted) return screen;
    replace(PLAY);
    if (address.seats) page.run(() => startAt(play, address));
    if (address.face === 'turn' && controller.canMove) appBoard.turnTo(controller.status.turn);
    listenForKeys(appBoard, signal, () => mayUndo(play));
    arrival = moment();
    readDuels();
    return screen;
  };
}

/** @type {(play: Play, address: Address) => void} */
function startAt({ page, appBoard, values }, address) {
  const [seats, junior] = [String(address.seats).split(','), address.edition === 'junior'];
  const { position } = address;
  const name = junior ? 'junior' : 'classic';
  const choices = values[`new-game:${name}`];
  appBoard.controller.newGame({
    seats,
    position,
    size: position ? undefined : DEFAULTS[`new-game:${name}`].size,
    junior,
  });
  page.withdraw('arrival');
  if (position) return;
  // New game repeats this one, and not an opponent that has been left behind.
  choices.update({ seats: Object.assign(choices.read().seats, seats), count: seats.length, first: '0' });
  values['new-game'].update({ edition: name });
}

/**
 * @param {Play} play Help follows its switch. Teaching comes once a game against the computer has begun, unless all is
 *   learnt.
 */
function followAids(play) {
  const {
    page,
    appBoard: { controller },
    values,
  } = play;
  /** @type {{ help?: Aid, teaching?: Aid }} */
  const aids = {};
  /** @type {AbortController | null} */
  let helping = null;
  let hasBegun = false;
  page.watch(() => {
    if (page.settings.gameHelp !== (helping !== null)) {
      helping?.abort();
      delete aids.help;
      const signal = (helping = helping ? null : new AbortController())?.signal;
      if (signal) page.run(() => help(play, signal).then((aid) => signal.aborted || (aids.help = aid)));
    }
    if (hasBegun || controller.status.ply === 0 || !duelOf(controller.seats)) return;
    hasBegun = true;
    // Nobody asked for it, so nobody is told if it cannot be fetched.
    if (Object.values(values.taught.read()).includes(false))
      page.run(() =>
        teach(play).then((aid) => (aids.teaching = aid), () => {}),
      );
  });
  return aids;
}
