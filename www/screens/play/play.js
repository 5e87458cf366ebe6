/**
 * The game in play, at `#play`, which is also the bare address. `#play=ID` takes up a game of the library, and
 * `#play&seats=human,ai:1` starts one, perhaps with a `position` and an `edition`. `choose` opens the choice of one.
 */

import { shareableOf } from '../../exchange/shareable.js';
import { characterName, duelOf } from '../../game/players.js';
import { FAR, LEVELS } from '../../game/seats.js';
import { challenge, edition, PLAY, TODAY } from '../../page/screen.js';
import { duelsIn } from '../../progress/ladder.js';
import { ratingHistory } from '../../progress/rating.js';
import { startAnalysisId } from '../../store/notes.js';
import { DEFAULTS } from '../../store/values.js';
import { button } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';
import { h } from '../../ui/view.js';
import { portrait } from '../../views/portrait.js';
import { hasNewsToSend, sendGame } from './by-links.js';
import { GameInPlay } from './game-in-play.js';
import { gameScreen } from './game-screen.js';
import { listenForKeys } from './keys.js';
import { Measuring } from './measuring.js';
import { figuresOf } from './result.js';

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
 * @property {import('../../store/store.js').Store['secrets']} secrets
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
const react = onDemand(() => import('./reactions.js'));
const help = onDemand(() => import('./hints/game-help.js'));

/**
 * The board is made once, and waits while other screens are shown.
 * @param {Tools} tools
 * @returns {{ open: (visit: Visit) => Promise<Screen>, home: () => Promise<Address> }}
 */
export function playScreen(tools) {
  const { page, appBoard, games, navigation, values } = tools;
  const { controller } = appBoard;
  const game = new GameInPlay(tools);
  const play = { ...tools, game };
  const aids = followAids(play);
  const measuring = new Measuring(tools);
  /** @type {ReturnType<typeof ratingHistory>} */
  let ratings = [];
  const readRatings = () =>
    controller.result && page.run(async () => (ratings = ratingHistory(tools.wasm, duelsIn(await games.summaries()))));
  /** Someone who plays second has not begun until they have answered. */
  const isUnbegun = () =>
    !controller.result && !controller.canUndo && controller.status.ply < controller.seats.length && !controller.canRedo;

  /** @returns {Address} */
  function analysis() {
    const { id = '', undone = 0 } = game.entry ?? {};
    const { view, status, startPosition: position } = controller;
    if (status.ply + undone === 0)
      return { name: 'analysis', value: startAnalysisId(id), position, ...edition(appBoard.junior) };
    if (status.ply > 0) game.noteHint();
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

  /** Undo in a finished game is only a way of looking at it, so what is left is no later copy of it. */
  const shareable = () => ({
    ...shareableOf(tools, appBoard, game.entry?.ending && game.entry.undone ? null : game.entry),
    beginSharing,
  });
  const review = () => navigation.go({ ...analysis(), tab: 'review', run: 'review' });

  /** @returns {import('./game-screen.js').VenueState} */
  function state() {
    const { t } = page;
    const { seats, status, result, lookingBack, canUndo, canRedo } = controller;
    const byLinks = !result && seats.includes(FAR);
    const learn = () => navigation.go({ name: 'lesson', ...edition(appBoard.junior) });
    const isNewcomer = isUnbegun() && !byLinks && (appBoard.junior || !values.lesson.read().offered);
    const offer =
      isNewcomer &&
      h('div', { class: 'newcomer' }, button(t('lesson.accept'), learn, { icon: ICONS.lesson, kind: '' }));
    const send = { label: 'share.send', icon: ICONS.share, kind: 'primary', run: () => sendGame(play) };
    return {
      ...(byLinks && { remark: t(seats[status.turn - 1] === FAR ? 'links.waiting' : 'links.your-move') }),
      offer: !lookingBack && hasNewsToSend(play) ? send : nextRival(play),
      ...(game.entry?.ending?.where === 'server' && { rematch: () => navigation.go(onlineRematch(play)) }),
      figures: result && figuresOf(tools, { entry: game.entry, ratings, reviewing: measuring.busy }),
      extras: h('div', { class: 'extras' }, aids.teaching?.view(), !result && aids.help?.view(), offer),
      steps: [
        canUndo && { label: 'undo', icon: ICONS.undo, run: () => controller.undo() },
        canRedo && { label: 'redo', icon: ICONS.redo, run: () => controller.redo() },
      ],
      more: [
        { label: 'analyse', icon: ICONS.analyse, run: () => navigation.go(analysis()) },
        status.ply > 0 && { label: 'review', icon: ICONS.review, run: review },
        !result && { label: 'players', icon: ICONS.players, run: () => showPlayers(play) },
        { label: 'open', icon: ICONS.open, run: () => navigation.go({ name: 'open' }) },
      ],
      exit: { label: 'new-game', icon: ICONS.plus, run: () => showNewGame(play) },
    };
  }

  const screen = gameScreen({ ...tools, state, review, shareable });
  appBoard.overlay = () => aids.help?.overlay() ?? aids.teaching?.overlay() ?? {};
  games.addEventListener('saved', readRatings);
  controller.addEventListener('change', () => isUnbegun() || values.lesson.update({ offered: true }));
  controller.addEventListener('gameover', () => appBoard.junior || measuring.start(game.entry));
  controller.addEventListener('replace', () => measuring.stop());
  // What was said of a game as it arrived is stale once someone here plays on, or starts another.
  controller.addEventListener('move', (event) => {
    if (!appBoard.junior) measuring.keepUp(controller);
    if (controller.seats[Object(event).detail.player - 1].here) page.withdraw('arrival');
  });

  return {
    async open({ address, replace, signal }) {
      await game.enter(address.value ?? '', signal);
      if (signal.aborted) return screen;
      replace(PLAY);
      if (address.seats) page.run(() => startAt(play, address));
      if (address.face === 'turn' && controller.canMove) appBoard.turnTo(controller.status.turn);
      listenForKeys(appBoard, signal);
      signal.addEventListener('abort', () => measuring.stop());
      readRatings();
      return { ...screen, start: () => void (address.choose && page.run(() => showNewGame(play))) };
    },

    /** A game in play comes back, and a newcomer finds a board that is ready. */
    async home() {
      const last = await game.last().catch(() => null);
      const isInPlay = last && !last.summary.result;
      return isInPlay || (!last && (await games.summaries()).length === 0) ? PLAY : TODAY;
    },
  };
}

/** @type {(play: Play) => import('../../page/commands.js').Command | false} After a win, the next character. */
function nextRival({ page, navigation, appBoard: { controller, junior } }) {
  const duel = duelOf(controller.seats);
  if (!duel || controller.result?.winner !== duel.you || duel.level === LEVELS.length) return false;
  const level = duel.level + 1;
  const values = { name: characterName(page.t, level) };
  return {
    label: 'invite.opponent',
    values,
    picture: portrait(level),
    run: () => navigation.go(challenge(level, junior)),
  };
}

/** @type {(play: Play) => Address} It is asked for where the game was played, if that is still known. */
function onlineRematch({ game, secrets }) {
  const code = secrets.online.read().codes[game.entry?.id ?? ''];
  return code ? { name: 'live', value: code, ask: 'rematch' } : { name: 'friend' };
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
    if (hasBegun || controller.status.ply === 0 || !controller.seats.some(({ level }) => level)) return;
    hasBegun = true;
    // Nobody asked for these, so nobody is told if they cannot be fetched.
    react(play).catch(() => {});
    if (Object.values(values.taught.read()).includes(false))
      page.run(() =>
        teach(play).then((aid) => (aids.teaching = aid), () => {}),
      );
  });
  return aids;
}
