/** What there is to do today, at `#today`: games that wait, the next rival, the puzzle, and drills that are due. */

import { characterName, levelName } from '../../game/players.js';
import { ownTiles } from '../../page/online/lists.js';
import onlineOf, { ONLINE_NEEDS } from '../../page/online/online.js';
import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import { addressOf, challenge } from '../../page/screen.js';
import { Drills } from '../../progress/drills.js';
import { duelsIn, nextLevel } from '../../progress/ladder.js';
import collection from '../../progress/puzzle-collection.js';
import { Progress } from '../../progress/puzzles.js';
import { reviewedAmong, yourErrors, yourGames } from '../../progress/your-games.js';
import { byPeople } from '../../store/entry.js';
import { ICONS } from '../../ui/icons.js';
import { icon } from '../../ui/view.js';
import { dailyTile } from '../../views/daily-tile.js';
import { diagram } from '../../views/diagram.js';
import { entryCard } from '../../views/game-card.js';
import { portrait } from '../../views/portrait.js';
import { tile, TILE_STYLES, tiles } from '../../views/tile.js';

/** @import { Screen, Visit } from '../../page/screen.js' */
/**
 * @typedef {import('../../page/online/online.js').Tools & Pick<import('./play.js').Tools, 'values' | 'places'>} Tools
 */

const MOST_WAITING = 4;
const OTHER_WAYS = [
  { name: 'new-game', path: ICONS.plus, address: { name: 'play', choose: 'game' } },
  { name: 'online', path: ICONS.play, address: { name: 'online' }, needsServer: true },
  { name: 'friend', path: ICONS.friend, address: { name: 'friend' } },
  { name: 'tournament', path: ICONS.players, address: { name: 'tournament' }, needsServer: true },
  { name: 'analyse', path: ICONS.analyse, address: { name: 'analysis' } },
  { name: 'open', path: ICONS.open, address: { name: 'open' } },
];

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openToday(tools) {
  const { page, wasm, games, navigation, values, places } = tools;
  const [summaries] = await Promise.all([
    games.summaries(),
    page.prepare({ words: ['puzzles', ...ONLINE_NEEDS.words], styles: [PAGE_STYLES, TILE_STYLES] }),
  ]);
  const { names } = values.coach.read();
  const current = places.tab.read().game || places.last.read().game;
  // A record that was only brought here waits for nobody.
  const unfinished = summaries.filter(
    (summary) => summary.seats && !summary.result && (summary.id === current || !byPeople(summary)),
  );
  /** @param {string[]} ids */
  const readable = async (ids) =>
    (await games.latest(ids)).flatMap((saved) => (saved && 'summary' in saved ? saved : []));
  const waiting = await readable(unfinished.slice(0, MOST_WAITING).map(({ id }) => id));
  const [last] = summaries.some(({ id, result }) => id === current && result) ? await readable([current]) : [];
  const online = onlineOf(tools);
  const ways = OTHER_WAYS.filter(({ needsServer }) => !needsServer || location.protocol !== 'file:');
  const level = nextLevel(duelsIn(summaries));
  const puzzles = new Progress(wasm, collection, values.puzzles);
  /** @type {Drills['due']} */
  let due = [];
  page.run(async () => {
    const reviewed = await reviewedAmong(games, yourGames(summaries, names));
    due = new Drills(yourErrors(wasm, reviewed), values.drills).due;
  });

  function panel() {
    const { t } = page;
    /** @param {import('../../ui/address.js').Address} address */
    const to = (address) => () => navigation.go(address);
    const rival = {
      kind: 'hero',
      picture: portrait(level),
      title: t('invite.opponent', { name: characterName(t, level) }),
      detail: t(`character.${level}.plays`),
      note: levelName(t, level),
    };
    const drills = due.length > 0 && {
      picture: diagram(tools, { text: due[0].position }),
      title: t('drills'),
      detail: t('today.drills', { count: due.length }),
    };
    /** @param {import('../../store/entry.js').Entry} entry */
    const card = (entry) => entryCard(tools, entry, names, to(addressOf(entry.summary)));
    const invitations = [
      tile(rival, to(challenge(level))),
      dailyTile(tools, puzzles),
      drills && tile(drills, to({ name: 'drills' })),
    ];
    const others = ways.map(({ name, path, address }) =>
      tile({ picture: icon(path), title: t(name), detail: t(`today.${name}`) }, to(address)),
    );
    const live = ownTiles(online);
    return pageView(
      t('today'),
      'today',
      live.length > 0 && section(t('friend.own'), tiles('', live)),
      waiting.length > 0 && section(t('today.waiting'), tiles('', waiting.map(card))),
      tiles('', invitations),
      last && section(t('today.last'), tiles('', card(last))),
      section(t('today.other'), tiles('', others)),
    );
  }
  return { panel };
}
