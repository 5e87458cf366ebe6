/** A live game, at `#live=CODE`: the invitation, the game and its rematches, for those who play and those who watch. */

import { shareableOf } from '../../../exchange/shareable.js';
import { RemoteController } from '../../../game/live/remote-controller.js';
import { readCode, Server } from '../../../game/live/server.js';
import { Session } from '../../../game/live/session.js';
import { AppBoard } from '../../../page/app-board.js';
import { analysisOfBoard, TODAY } from '../../../page/screen.js';
import { receive } from '../../../store/receive.js';
import { askToKeepStorage } from '../../../store/store.js';
import { ICONS } from '../../../ui/icons.js';
import { gameScreen } from '../game-screen.js';
import { listenForKeys } from '../keys.js';
import { Measuring } from '../measuring.js';
import { figuresOf } from '../result.js';
import { callForAttention } from './attention.js';
import { showInvitation, siteAddress } from './invitation.js';
import { LIVE_NEEDS } from './needs.js';
import { newsOf, remarkOf } from './news.js';
import remind, { stopReminding } from './reminder.js';
import { waitingRoom } from './waiting-room.js';

/** @import { Screen, Visit } from '../../../page/screen.js' */

/**
 * @typedef {import('../../../page/screen.js').CommonTools & OwnTools} Tools
 * @typedef {object} OwnTools
 * @property {import('../../../store/games.js').Games} games
 * @property {import('../../../store/live-seats.js').LiveSeats} seats
 * @property {import('../../../store/store.js').Values['friend']} choices
 *
 * @typedef {Tools & LiveParts} Live What this screen's parts share.
 * @typedef {object} LiveParts
 * @property {Server} server
 * @property {Session} session
 * @property {AppBoard} appBoard
 * @property {string} site The address at which another device opens the app.
 */

/** How long the screen before stays, so that an empty board does not flash by. */
const FIRST_REPLY_MS = 1500;

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openLive(tools, { address, signal }) {
  const { page, wasm, navigation, games, seats } = tools;
  const code = readCode(address.value ?? '');
  const server = Server.ofSite();
  const session = new Session({ server, seats }, code, signal);
  const [appBoard] = await Promise.all([
    AppBoard.open(page, new RemoteController(wasm, session), signal),
    page.prepare(LIVE_NEEDS),
    session.failure || firstNews(session),
  ]);
  /** @type {import('../../../store/entry.js').Entry | null} The game in the library. */
  let entry = null;
  const measuring = new Measuring(tools);
  games.addEventListener(
    'saved', (event) => Object(event).detail.summary?.id === entry?.id && (entry = Object(event).detail), { signal },
  );
  signal.addEventListener('abort', () => measuring.stop());
  /** @type {Promise<unknown> | undefined} */
  let keeping;
  const isOver = () => session.game?.status === 'over';

  async function keep() {
    const { game, player } = session;
    if (!game) return;
    ({ entry } = await receive(games, game.record, { notation: 'modern', player, refereed: true }));
    if (!player) return;
    seats.markKept(code);
    if (!signal.aborted && !appBoard.junior) measuring.start(entry);
  }

  /** @returns {import('../../../ui/address.js').Address} */
  const analysis = () =>
    entry ? { name: 'analysis', value: entry.id, face: String(appBoard.orientation) } : analysisOfBoard(appBoard);

  async function review() {
    await (entry ? null : keep());
    navigation.go({ ...analysis(), tab: 'review', run: 'review' });
  }

  /** Puts a finished game in the library, once, and goes on to the rematch. */
  async function moveOn() {
    const { game, player } = session;
    const seat = player ? seats.get(code) : null;
    if (isOver() && seat && !seat.kept) keeping ??= page.run(keep).then(askToKeepStorage);
    if (!game?.next) return;
    if (seat) await seats.claim(game.next, seat.token);
    await keeping;
    if (!signal.aborted) navigation.go({ name: 'live', value: game.next });
  }

  /** @type {Live} */
  const live = { ...tools, server, session, appBoard, site: '' };
  page.run(async () => (live.site = await siteAddress(server)));
  const room = waitingRoom(live);
  const { controller } = appBoard;

  /** @returns {import('../game-screen.js').VenueState} */
  function state() {
    const { game, failure } = session;
    const ask = () => controller.act('ask-takeback');
    return {
      news: newsOf(live),
      remark: remarkOf(live),
      offer: failure !== null && { label: 'friend', run: () => navigation.go({ name: 'friend' }) },
      lobby: (!game || game.status === 'waiting') && [game && !failure && room(game)],
      figures: figuresOf(live, { entry, reviewing: measuring.busy }),
      steps: [controller.actions.includes('ask-takeback') && { label: 'live.takeback', icon: ICONS.undo, run: ask }],
      more: [
        isOver() && { label: 'analyse', icon: ICONS.analyse, run: () => navigation.go(analysis()) },
        { label: 'live.invite', icon: ICONS.link, run: () => showInvitation(live) },
      ],
      exit: { label: 'live.exit', icon: ICONS.leave, run: () => navigation.go(TODAY) },
    };
  }

  /** @type {number | null} */
  let faced = null;
  function follow() {
    if (session.player && session.player !== faced) appBoard.turnTo(session.player);
    faced = session.player;
    moveOn();
  }

  const shareable = () => ({
    ...shareableOf(tools, appBoard),
    ...(!isOver() && { address: { name: 'live', value: code } }),
  });
  return {
    ...gameScreen({ ...live, state, review, shareable }),
    start() {
      stopReminding(tools);
      callForAttention(page, [session], signal);
      signal.addEventListener('abort', () => session.game?.next || page.run(() => remind(tools, code)));
      listenForKeys(appBoard, signal);
      for (const type of ['online', 'pageshow', 'visibilitychange']) {
        addEventListener(type, () => document.hidden || session.wake(), { signal });
      }
      session.addEventListener('change', follow, { signal });
      follow();
      if (session.player) appBoard.element.focus();
    },
  };
}

/** @param {Session} session */
function firstNews(session) {
  return new Promise((resolve) => {
    session.addEventListener('change', resolve, { once: true });
    setTimeout(resolve, FIRST_REPLY_MS);
  });
}
