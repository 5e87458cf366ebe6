/** A tournament on a projector, at `#wall=CODE`: every board, the standings and the way in, and at the end a podium. */

import { shownCode } from '../../game/live/server.js';
import { faultView } from '../../page/online/forms.js';
import { qrCode } from '../../page/online/invitation.js';
import onlineOf from '../../page/online/online.js';
import { hint, iconButton } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { keepAwake } from '../../ui/wake-lock.js';
import { Followed, stageOf, TOURNAMENT_NEEDS } from './follow.js';
import { boardView, podium, standings } from './standings.js';

/** @import { Screen, Visit } from '../../page/screen.js' */

/** More than can be read from the back of a room take turns. */
const BOARDS_AT_ONCE = 20;
const TIMED_BOARDS = 8;
const ROWS_AT_ONCE = 14;
const TURN_MS = 12_000;
const CLOCKS_MS = 1000;
/** The height of a board with its two names, for a width of one. */
const BOARD_SHAPE = 1.4;

/** @type {<Item>(items: Item[], most: number) => Item[]} */
function inTurn(items, most) {
  const turns = Math.ceil(items.length / most);
  const [size, turn] = [Math.ceil(items.length / turns), Math.floor(Date.now() / TURN_MS) % turns];
  return items.slice(turn * size, (turn + 1) * size);
}

/**
 * Makes the boards as large as their room allows.
 * @param {HTMLElement} room
 */
function fitBoards(room) {
  const count = room.childElementCount;
  const { width: across, height } = room.getBoundingClientRect();
  /** @param {number} columns */
  const widthWith = (columns) =>
    Math.min(across / columns, height / Math.ceil(count / columns) / BOARD_SHAPE);
  const width = Math.max(...Array.from({ length: count }, (_, index) => widthWith(index + 1)));
  room.style.setProperty('--width', `${Math.floor(width)}px`);
}

/** @type {(tools: import('../../page/online/online.js').Tools, visit: Visit) => Promise<Screen>} */
export default async function openWall(tools, visit) {
  const online = onlineOf(tools);
  const { page, navigation } = online;
  await page.prepare({
    ...TOURNAMENT_NEEDS,
    styles: [...TOURNAMENT_NEEDS.styles, new URL('./wall.css', import.meta.url)],
  });
  const followed = new Followed(online, visit, () => true);
  const { code, site, feed } = followed;
  const clocks = setInterval(() => page.redraw(), CLOCKS_MS);
  keepAwake(followed, true);
  visit.signal.addEventListener('abort', () => {
    clearInterval(clocks);
    keepAwake(followed, false);
  });

  const wayIn = () =>
    h('div', { class: 'way-in' },
      qrCode(online, site, { name: 'tournament', value: code }),
      h('p', {},
        h('span', {}, site.url.replace(/^https?:\/\/|\/$/g, '')),
        h('strong', { class: 'code' }, shownCode(code)),
      ),
    );

  /** @param {import('../../wasm/quoridor-web.js').Tournament} tournament */
  function body(tournament) {
    const { t } = page;
    const { status, games, players, bye } = tournament;
    if (status === 'waiting') {
      const names = players.map(({ id, name }) => h('li', { key: id }, h('bdi', {}, name)));
      return h('div', { class: 'gathering' },
        h('div', {}, wayIn(), site.view()),
        h('ul', { style: { '--count': players.length } }, names),
      );
    }
    // Flat colours carry across a room, and small boards need all their width for the names.
    const look = { theme: 'contrast', clocks: games.length <= TIMED_BOARDS };
    const boards = inTurn(games, BOARDS_AT_ONCE).map((game) =>
      h('div', { key: game.code, class: 'small-board' }, boardView(followed, game, look)),
    );
    return h('div', { class: 'in-play' },
      status === 'over' ? podium(t, tournament) : h('div', { class: 'boards', drawn: fitBoards }, boards),
      h('aside', {},
        standings(t, tournament, { players: inTurn(players, ROWS_AT_ONCE) }),
        status !== 'over' && [bye !== null && hint(t('tournament.bye', { name: followed.nameOf(bye) })), wayIn()],
      ),
    );
  }

  function panel() {
    const { t } = page;
    const { now } = followed;
    return h('div', { class: 'wall' },
      h('header', {},
        h('h2', { tabindex: -1, focus: true }, now?.name || t('tournament')),
        h('p', { role: 'status' }, feed.offline ? t('live.reconnecting') : now && stageOf(t, now)),
        document.fullscreenEnabled &&
          iconButton(ICONS.expand, t('tournament.full-screen'), () =>
            document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
          ),
        iconButton(ICONS.close, t('close'), () => navigation.go({ name: 'tournament', value: code })),
      ),
      feed.failure ? faultView(t, feed.failure, () => feed.connect()) : now && body(now),
    );
  }
  return { panel, isJunior: () => followed.now?.setup.edition === 'junior' };
}
