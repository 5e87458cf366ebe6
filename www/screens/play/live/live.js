/**
 * A live game, at `#live=CODE`: the invitation, the game and its rematches, for those who play and those who watch.
 * With `ask=rematch`, the player asks for one.
 */

import { shareableOf } from '../../../exchange/shareable.js';
import { RemoteController } from '../../../game/live/remote-controller.js';
import { readCode } from '../../../game/live/server.js';
import { Session } from '../../../game/live/session.js';
import { withRecord } from '../../../game/records.js';
import { AppBoard } from '../../../page/app-board.js';
import { levelOf } from '../../../page/online/describe.js';
import { confirm } from '../../../page/online/forms.js';
import { invitation, SiteAddress } from '../../../page/online/invitation.js';
import onlineOf from '../../../page/online/online.js';
import { keepGame } from '../../../page/online/results.js';
import { analysisOfBoard, TODAY } from '../../../page/screen.js';
import { delay } from '../../../ui/delay.js';
import { ICONS } from '../../../ui/icons.js';
import { h } from '../../../ui/view.js';
import { gameScreen } from '../game-screen.js';
import { listenForKeys } from '../keys.js';
import { Measuring } from '../measuring.js';
import { figuresOf } from '../result.js';
import { allowEarlySteps } from './early-step.js';
import { chooseGreeting, hearGreetings } from './greetings.js';
import { LIVE_NEEDS } from './needs.js';
import { newsOf, remarkOf } from './news.js';
import { waitingRoom } from './waiting-room.js';
import { waysOut } from './ways-out.js';

/** @import { Command } from '../../../page/commands.js' */
/** @import { Online, Tools } from '../../../page/online/online.js' */
/** @import { Screen, Visit } from '../../../page/screen.js' */
/**
 * @typedef {Online & { session: Session, appBoard: AppBoard, site: SiteAddress }} Live What this screen's parts share.
 */

/** How long the screen before stays, so that an empty board does not flash by. */
const FIRST_REPLY_MS = 1500;
/** How long a tournament's game shows its result before the standings come back. */
const RESULT_MS = 5000;
const COUNTDOWN_MS = 500;

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openLive(tools, { address, replace, signal }) {
  const online = onlineOf(tools);
  const { page, wasm, navigation, games } = online;
  const code = readCode(address.value ?? '');
  const session = new Session(online.identity, code, signal);
  const [appBoard] = await Promise.all([
    AppBoard.open(page, new RemoteController(wasm, session), signal),
    page.prepare(LIVE_NEEDS),
    firstNews(session),
  ]);
  replace({ name: 'live', value: code });
  /** @type {Live} */
  const live = { ...online, session, appBoard, site: new SiteAddress(online) };
  const room = waitingRoom(live);
  const { controller } = appBoard;
  const measuring = new Measuring(tools);
  signal.addEventListener('abort', () => measuring.stop());
  /** @type {import('../../../store/entry.js').Entry | null} The game in the library, once it is there. */
  let entry = null;
  let id = '';

  /** @param {import('../../../store/entry.js').Saved | null | undefined} saved */
  function found(saved) {
    if (!saved || !('summary' in saved) || saved.id !== id) return;
    const isNew = !entry;
    entry = saved;
    if (isNew && session.player && !appBoard.junior && !session.game?.tournament && !signal.aborted)
      measuring.start(entry);
    page.redraw();
  }

  /** @returns {import('../../../ui/address.js').Address} */
  const analysis = () =>
    entry ? { name: 'analysis', value: entry.id, face: String(appBoard.orientation) } : analysisOfBoard(appBoard);

  async function review() {
    const { game, player } = session;
    const levels = game?.players.map((_, index) => levelOf(game, index + 1)) ?? [];
    if (game && !entry) ({ entry } = await keepGame(online, { record: game.record, levels, player }));
    navigation.go({ ...analysis(), tab: 'review', run: 'review' });
  }

  /** @returns {import('../game-screen.js').VenueState} */
  function state() {
    const { game, player, failure } = session;
    const own = player ? game?.players[player - 1] : null;
    const change = own?.change ?? null;
    const ratings = change === null ? [] : [{ id, rating: Number(own?.rating) + change, change }];
    const ask = () => controller.act('ask-takeback');
    const back = game?.tournament ? { name: 'tournament', value: game.tournament } : TODAY;
    return {
      news: newsOf(live),
      remark: remarkOf(live),
      offer: nextStep(live),
      waysOut: waysOut(live),
      lobby: (!game || game.status === 'waiting') && [game && !failure && room(game)],
      figures: figuresOf(live, { entry, ratings, reviewing: measuring.busy }),
      steps: [
        controller.actions.includes('ask-takeback') && { label: 'live.takeback', icon: ICONS.undo, run: ask },
        Boolean(player && game?.abortable) && {
          label: 'live.abort',
          icon: ICONS.close,
          run: () => session.act('abort'),
        },
      ],
      more: [
        game?.status === 'over' && { label: 'analyse', icon: ICONS.analyse, run: () => navigation.go(analysis()) },
        player !== null && { label: 'live.greet', icon: ICONS.players, run: () => chooseGreeting(live) },
        { label: 'live.invite', icon: ICONS.link, run: () => showInvitation(live) },
        Boolean(player && game?.paired) && { label: 'live.avoid', icon: ICONS.close, run: () => avoid(live) },
      ],
      exit: { label: 'live.exit', icon: ICONS.leave, run: () => navigation.go(back) },
    };
  }

  /** @type {number | null} */
  let faced = null;
  let [wasPlaying, wantsRematch] = [false, address.ask === 'rematch'];
  function follow() {
    const { game, player } = session;
    if (player && player !== faced) appBoard.turnTo(player);
    faced = player;
    if (!document.hidden) session.attend();
    if (game?.next) return navigation.go({ name: 'live', value: game.next });
    if (wantsRematch && (game || session.failure)) {
      wantsRematch = false;
      if (controller.actions.includes('ask-rematch')) page.run(() => controller.act('ask-rematch'));
      else if (!game?.rematch) navigation.go({ name: 'friend' });
    }
    if (game?.status === 'over' && !id) {
      id = withRecord(wasm, game.record, (played) => played.tag('Id') ?? '');
      page.run(async () => found((await games.latest([id]))[0]));
      const { tournament } = game;
      const leave = () => tournament && !page.covered && navigation.go({ name: 'tournament', value: tournament });
      if (wasPlaying && player) delay(RESULT_MS, signal).then(leave, () => {});
    }
    wasPlaying = game?.status === 'playing';
  }

  const shareable = () => ({
    ...shareableOf(tools, appBoard),
    ...(session.game?.status !== 'over' && { address: { name: 'live', value: code } }),
  });
  return {
    ...gameScreen({ ...live, state, review, shareable }),
    start() {
      listenForKeys(appBoard, signal);
      hearGreetings(live, signal);
      allowEarlySteps(live, signal);
      games.addEventListener('saved', (event) => found(Object(event).detail), { signal });
      addEventListener('visibilitychange', follow, { signal });
      session.addEventListener('change', follow, { signal });
      const countdown = setInterval(() => session.absentIn !== null && page.redraw(), COUNTDOWN_MS);
      signal.addEventListener('abort', () => clearInterval(countdown));
      follow();
      if (session.player) appBoard.element.focus();
    },
  };
}

/** @type {(live: Live) => Command | false} After a game, where that is not a rematch. */
function nextStep({ session, navigation }) {
  const { game, player, failure } = session;
  if (failure) return { label: 'retry', run: () => session.retry() };
  if (!game?.result || !player) return false;
  const { tournament, paired, setup } = game;
  if (tournament)
    return { label: 'live.standings', run: () => navigation.go({ name: 'tournament', value: tournament }) };
  const seek = { name: 'online', clock: setup.clock ?? '', edition: setup.edition };
  if (paired) return { label: 'live.new-rival', kind: 'primary', run: () => navigation.go(seek) };
  return game.result.reason === 'aborted' && { label: 'friend', run: () => navigation.go({ name: 'friend' }) };
}

/** @param {Live} live */
function showInvitation(live) {
  const { page, site, session } = live;
  page.dialog('brief', () => ({
    title: page.t('live.invite'),
    body: [h('p', {}, page.t('live.invite.watch')), invitation(live, site, { name: 'live', value: session.code })],
  }));
}

/** @param {Live} live */
function avoid({ page, session }) {
  const { t } = page;
  const words = { title: t('live.avoid'), text: t('live.avoid.text'), yes: t('live.avoid.yes') };
  confirm(page, words, () => session.act('avoid').then(() => page.toast(t('live.avoided'))));
}

/** @param {Session} session */
function firstNews(session) {
  return new Promise((resolve) => {
    session.addEventListener('change', resolve, { once: true });
    setTimeout(resolve, FIRST_REPLY_MS);
  });
}
