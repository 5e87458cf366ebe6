/** What there is to do today, at `#today`: games that wait, the next rival, the puzzle, and drills that are due. */

import { characterName, levelName } from '../../game/players.js';
import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import { addressOf, challenge } from '../../page/screen.js';
import { Drills } from '../../progress/drills.js';
import { duelsIn, nextLevel } from '../../progress/ladder.js';
import collection from '../../progress/puzzle-collection.js';
import { Progress } from '../../progress/puzzles.js';
import { reviewedAmong, yourErrors, yourGames } from '../../progress/your-games.js';
import { Server } from '../../game/live/server.js';
import { byPeople } from '../../store/entry.js';
import { ICONS } from '../../ui/icons.js';
import { icon } from '../../ui/view.js';
import { dailyTile } from '../../views/daily-tile.js';
import { diagram } from '../../views/diagram.js';
import { entryCard } from '../../views/game-card.js';
import { portrait } from '../../views/portrait.js';
import { tile, TILE_STYLES, tiles } from '../../views/tile.js';
import { ownGames } from './live/game-lists.js';
import { LIVE_NEEDS } from './live/needs.js';

/** @import { Screen, Visit } from '../../page/screen.js' */
/** @typedef {import('./live/live.js').Tools & Pick<import('./play.js').Tools, 'values' | 'places'>} Tools */

const MOST_WAITING = 4;
const OTHER_WAYS = [
  { name: 'new-game', path: ICONS.plus, address: { name: 'play', choose: 'game' } },
  { name: 'friend', path: ICONS.friend, address: { name: 'friend' } },
  { name: 'analyse', path: ICONS.analyse, address: { name: 'analysis' } },
  { name: 'open', path: ICONS.open, address: { name: 'open' } },
];

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openToday(tools, { signal }) {
  const { page, wasm, games, navigation, values, places, seats } = tools;
  const [summaries] = await Promise.all([
    games.summaries(),
    page.prepare({ words: ['puzzles', ...LIVE_NEEDS.words], styles: [PAGE_STYLES, TILE_STYLES, ...LIVE_NEEDS.styles] }),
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
  const live =
    seats.all.some(({ kept }) => !kept) && ownGames({ ...tools, server: Server.ofSite(), about: null, signal });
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
    const others = OTHER_WAYS.map(({ name, path, address }) =>
      tile({ picture: icon(path), title: t(name), detail: t(`today.${name}`) }, to(address)),
    );
    return pageView(
      t('today'),
      'today',
      live && live(),
      waiting.length > 0 && section(t('today.waiting'), tiles('', waiting.map(card))),
      tiles('', invitations),
      last && section(t('today.last'), tiles('', card(last))),
      section(t('today.other'), tiles('', others)),
    );
  }
  return { panel };
}
