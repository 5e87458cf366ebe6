/** Puts each of the player's finished games in the library, on whichever device it was played. */

import { isPassing } from '../../game/live/server.js';
import { characterName } from '../../game/players.js';
import { nameTag, withTags } from '../../game/records.js';
import { receive } from '../../store/receive.js';
import { askToKeepStorage } from '../../store/store.js';
import { addressOf } from '../screen.js';

/** @import { FinishedGame } from '../../wasm/quoridor-web.js' */
/** @import { Online } from './online.js' */

const TOPIC = 'result';
/** A rematch is asked for in the server's game, which does not last long enough for more to matter. */
const CODES_KEPT = 200;

/**
 * @param {Online} online
 * @param {Pick<FinishedGame, 'record' | 'levels'> & { player: number | null }} game
 */
export function keepGame({ page: { t }, wasm, games }, { record, levels, player }) {
  // In the library a character that the server played is one more rival far away, and counts for no ladder.
  const names = levels.flatMap((level, index) => (level ? [[nameTag(index), characterName(t, level)]] : []));
  return receive(games, withTags(wasm, record, Object.fromEntries(names)), { player, refereed: true });
}

/** @param {Online} online */
export function keepResults(online) {
  const { page, navigation, identity, server } = online;
  const stored = online.secrets.online;
  const keptOf = (/** @type {string} */ id) => stored.read().kept[id] ?? 0;
  let isBusy = false;

  /** @param {string} id */
  async function fetchMore(id) {
    /** @type {FinishedGame[]} */
    const finished = await server.get(`players/me/results?after=${keptOf(id)}`, identity.token);
    if (finished.length === 0) {
      // After a backup was restored, the server counts on from an earlier number.
      const me = await server.get('players/me', identity.token);
      if (me.finished < keptOf(id)) stored.update({ kept: { ...stored.read().kept, [me.id]: me.finished } });
      return false;
    }
    const news = [];
    for (const game of finished) {
      const { entry, isNew } = await keepGame(online, game);
      const { kept, codes } = stored.read();
      const latest = [...Object.entries(codes), [entry.id, game.code]].slice(-CODES_KEPT);
      stored.update({ kept: { ...kept, [id]: game.number }, codes: Object.fromEntries(latest) });
      const { name, value } = navigation.address;
      if (isNew && name !== 'tournament' && value !== game.code) news.push(entry);
    }
    if (news.length > 0) tell(news);
    askToKeepStorage();
    return true;
  }

  /** @param {import('../../store/entry.js').Entry[]} entries */
  function tell(entries) {
    const { t } = page;
    const address = entries.length > 1 ? { name: 'library' } : addressOf(entries[0].summary);
    const text =
      entries.length > 1
        ? t('live.kept', { count: entries.length })
        : t('live.ended', { names: entries[0].summary.names.filter(Boolean).join(' – ') });
    page.withdraw(TOPIC);
    page.toast(text, { action: { label: t('live.return'), run: () => navigation.go(address) }, topic: TOPIC });
  }

  async function catchUp() {
    if (isBusy) return;
    isBusy = true;
    try {
      while (identity.me && identity.me.finished !== keptOf(identity.me.id) && (await fetchMore(identity.me.id)));
    } catch (error) {
      if (!isPassing(error)) page.report(error);
    } finally {
      isBusy = false;
    }
  }
  identity.addEventListener('change', catchUp);
  catchUp();
}
