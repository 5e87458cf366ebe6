/** A live game, at `#live=CODE`: the invitation, the game and its rematches, for those who play and those who watch. */

import { analysisOfBoard, FILLED_PANEL_STYLES, PLAY, titledPanel } from '../../page/screen.js';
import { stepFor } from '../../views/steps.js';
import { shareableOf } from '../../exchange/shareable.js';
import { AppBoard } from '../../page/app-board.js';
import { receive } from '../../store/receive.js';
import { askToKeepStorage } from '../../store/store.js';
import { isForPage } from '../../ui/keys.js';
import { callForAttention } from './attention.js';
import { mirror } from './mirror.js';
import { LIVE_NEEDS } from './needs.js';
import { livePanel } from './panel.js';
import remind, { stopReminding } from './reminder.js';
import { readCode, Server } from '../../game/live/server.js';
import { Session } from '../../game/live/session.js';

/** @import { Screen, Visit } from '../../page/screen.js' */

/**
 * @typedef {import('../../page/screen.js').CommonTools & OwnTools} Tools
 * @typedef {object} OwnTools
 * @property {import('../../store/games.js').Games} games
 * @property {import('../../store/live-seats.js').LiveSeats} seats
 * @property {import('../../store/store.js').Values['friend']} choices
 *
 * @typedef {Tools & LiveParts} Live What this screen's parts share.
 * @typedef {object} LiveParts
 * @property {Server} server
 * @property {Session} session
 * @property {AppBoard} appBoard It also tells of every change of the session.
 * @property {() => Promise<void>} review
 */

/** How long the screen before stays, so that an empty board does not flash by. */
const FIRST_REPLY_MS = 1500;

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openLive(tools, { address, signal }) {
  const { page, navigation, games, seats } = tools;
  const code = readCode(address.value ?? '');
  const server = Server.ofSite();
  const session = new Session({ server, seats }, code, signal);
  const [appBoard] = await Promise.all([
    AppBoard.open(page, signal),
    page.prepare({ ...LIVE_NEEDS, styles: [FILLED_PANEL_STYLES, ...LIVE_NEEDS.styles] }),
    session.failure || firstNews(session),
  ]);
  /** @type {string | undefined} The game's entry in the library. */
  let entryId;
  /** @type {Promise<unknown> | undefined} */
  let keeping;
  const isOver = () => session.game?.status === 'over';

  async function keep() {
    const { game, player } = session;
    if (!game) return;
    entryId = (await receive(games, game.record, { notation: 'modern', player })).entry.id;
    if (player) seats.markKept(code);
  }

  /** @returns {import('../../ui/address.js').Address} */
  const analysis = () =>
    entryId ? { name: 'analysis', value: entryId, face: String(appBoard.orientation) } : analysisOfBoard(appBoard);

  async function review() {
    await (entryId ? null : keep());
    navigation.go({ ...analysis(), tab: 'review', run: 'review' });
  }

  /** Puts a finished game in the library, once, and goes on to the rematch. */
  async function moveOn() {
    const { game, player } = session;
    const seat = player ? seats.get(code) : null;
    if (isOver() && seat && !seat.kept) keeping ??= page.run(keep).then(askToKeepStorage);
    if (!game?.next) return;
    if (seat) seats.claim(game.next, seat.token);
    await keeping;
    if (!signal.aborted) navigation.go({ name: 'live', value: game.next });
  }

  /** @type {Live} */
  const live = { ...tools, server, session, appBoard, review };
  mirror(live, signal);
  const title = () => page.t('live');
  const panel = titledPanel(page, { title, leave: () => navigation.go(PLAY), leaveLabel: 'live.exit', signal });
  panel.body.classList.add('filled');
  panel.body.append(livePanel(live, signal));

  return {
    board: appBoard.element,
    panel: panel.element,
    isJunior: () => appBoard.junior,
    start() {
      stopReminding(tools);
      callForAttention(page, [session], signal);
      signal.addEventListener('abort', () => session.game?.next || page.run(() => remind(tools, code)));
      listenToDevice(live, signal);
      session.addEventListener('change', moveOn, { signal });
      moveOn();
      if (session.player) appBoard.element.focus();
    },
    shareable: () => ({ ...shareableOf(tools, appBoard), ...(!isOver() && { address: { name: 'live', value: code } }) }),
    analysis,
    allowsAnalysis: isOver,
    hasMoves: () => appBoard.controller.status.ply > 0,
  };
}

/** @param {Session} session */
function firstNews(session) {
  return new Promise((resolve) => {
    session.addEventListener('change', resolve, { once: true });
    setTimeout(resolve, FIRST_REPLY_MS);
  });
}

/** @type {(live: Live, signal: AbortSignal) => void} */
function listenToDevice({ session, appBoard }, signal) {
  for (const type of ['online', 'pageshow', 'visibilitychange']) {
    addEventListener(type, () => document.hidden || session.wake(), { signal });
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = !(event.altKey || event.ctrlKey || event.metaKey) && isForPage(event) && stepFor(appBoard, event);
    if (!step) return;
    event.preventDefault();
    step();
  }
  addEventListener('keydown', onKey, { signal });
}
