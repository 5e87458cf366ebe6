/**
 * The player's games and analyses. `#library=analysed` lists only what has been worked on, and `#library=studies` the
 * studies.
 */

import { exportBackup } from '../../exchange/backup-file.js';
import bringGames from '../../exchange/bring-games.js';
import { mePage, PAGE_STYLES } from '../../page/pages.js';
import { addressOf } from '../../page/screen.js';
import { setAsideKeys } from '../../store/backup.js';
import { askToKeepStorage } from '../../store/store.js';
import { chaptersAmong, chaptersOf, onePerStudy } from '../../store/studies.js';
import { button, fields, hint, iconButton, segments } from '../../ui/controls.js';
import { fileButton } from '../../ui/files.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { TILE_STYLES } from '../../views/tile.js';
import { entryCard, studyCard } from '../../views/game-card.js';
import { finder, searchFields } from './search.js';

/** @import { Entry } from '../../store/entry.js' */

const STYLES = [PAGE_STYLES, TILE_STYLES, new URL('./library.css', import.meta.url)];
/** Each game has a picture, so a long library is shown a page at a time. */
const PAGE = 20;
/** A shorter list needs no search. */
const SEARCHED_FROM = 4;
const FILTERS = ['all', 'analysed', 'studies'];
/** Every browser on an iPhone is Safari underneath. The others name Safari too, and then themselves. */
const IS_SAFARI = /iPhone|iPad|^(?!.*(Chrom|Android)).*Safari/.test(navigator.userAgent);

/**
 * @param {object} tools
 * @param {import('../../page/page.js').Page} tools.page
 * @param {import('../../game/types.js').Wasm} tools.wasm
 * @param {import('../../ui/address.js').Navigation} tools.navigation
 * @param {import('../../store/games.js').Games} tools.games
 * @param {import('../../store/store.js').Store} tools.store
 * @param {import('../../page/screen.js').Visit} visit
 * @returns {Promise<import('../../page/screen.js').Screen>}
 */
export default async function openLibrary(tools, { address, signal }) {
  const { page, navigation, games, store } = tools;
  await page.prepare({ styles: STYLES });
  // The language may change while the page is open.
  let { t } = page;
  page.watch(() => void (t = page.t), signal);
  const query = {
    filter: FILTERS.find((name) => name === address.value) ?? FILTERS[0],
    text: '',
    result: '',
    opening: '',
    most: PAGE,
  };
  const yourNames = () => store.values.coach.read().names;
  /** @type {{ all: import('../../store/entry.js').Summary[], found: number, entries: Entry[], unreadable: number }} */
  let listed = { all: [], found: 0, entries: [], unreadable: 0 };
  /** The id of the row that gets the focus. @type {string | undefined} */
  let focused;
  let readings = 0;

  async function read() {
    const turn = ++readings;
    const all = await games.summaries();
    const chosen = onePerStudy(all)
      .filter(({ analysed, chapter }) => (query.filter === 'studies' ? chapter : query.filter === 'all' || analysed))
      .filter(finder(t, query, yourNames()));
    const stored = await games.latest(chosen.slice(0, query.most).map(({ id }) => id));
    if (turn !== readings) return;
    const entries = stored.flatMap((saved) => (saved && 'summary' in saved ? saved : []));
    listed = {
      all,
      found: chosen.length,
      entries,
      unreadable: setAsideKeys(store).length + stored.filter((saved) => !saved).length,
    };
    if (all.length > 0) askToKeepStorage();
  }

  /** @param {Partial<typeof query>} part */
  function ask(part) {
    Object.assign(query, { most: PAGE }, part);
    return read();
  }

  /** @type {{ news: string, undoings: (() => unknown)[] }[]} Each that is undone makes way for the one before it. */
  const deletions = [];
  function offerUndo() {
    const run = () => {
      deletions.pop()?.undoings.forEach((undo) => undo());
      offerUndo();
    };
    const last = deletions.at(-1);
    if (last) page.toast(page.t(last.news), { action: { label: page.t('library.restore'), run } });
  }

  async function showMore() {
    const { most } = query;
    await ask({ most: most + PAGE });
    focused = listed.entries[most]?.id;
  }

  /** @type {(entry: Entry, index: number, entries: Entry[]) => import('../../ui/view.js').View} */
  function row(entry, index, entries) {
    const { id, summary } = entry;
    const study = summary.chapter?.study;
    const address = query.filter === 'all' ? addressOf(summary) : { name: 'analysis', value: id };
    const card = study
      ? studyCard(tools, entry, chaptersAmong(listed.all, study).length, () =>
          navigation.go({ name: 'study', value: study }),
        )
      : entryCard(tools, entry, yourNames(), () => navigation.go(address));
    card.props.focus = id === focused;
    async function remove() {
      const latest = study ? await chaptersOf(games, study) : [await games.get(id)];
      const undoings = latest.flatMap((one) => (one ? games.remove(one) : []));
      focused = (entries[index + 1] ?? entries[index - 1])?.id;
      if (undoings.length === 0) return;
      deletions.push({ news: study ? 'library.study-deleted' : 'library.deleted', undoings });
      offerUndo();
    }
    const isCurrent = id === store.places.tab.read().game;
    return h('li', { key: id },
      card,
      isCurrent
        ? h('span', { class: 'tag' }, t('library.current'))
        : iconButton(ICONS.bin, t(study ? 'library.delete-study' : 'library.delete'), remove),
    );
  }

  function list() {
    const { all, found, entries, unreadable } = listed;
    const isSearch = Boolean(query.text.trim() || query.result || query.opening);
    return fields(
      segments(
        t('library.games'),
        FILTERS.map((name) => [name, t(`library.${name}`)]),
        query.filter,
        (filter) => ask({ filter }),
      ),
      (isSearch || all.length >= SEARCHED_FROM) && searchFields(t, query, all, ask),
      hint(isSearch && t('library.found', { count: found }), { class: 'hint found', role: 'status' }),
      games.failing && h('p', { class: 'problem' }, t('library.unsaved')),
      games.unreachable && hint(t('library.unreachable')),
      IS_SAFARI && hint(t('library.safari')),
      entries.length > 0
        ? h('ul', { class: 'games' }, entries.map(row))
        : !isSearch && hint(t(`library.${query.filter}-empty`)),
      ['won', 'lost'].includes(query.result) && yourNames().length === 0 && hint(t('library.no-name')),
      found > query.most && button(t('library.more'), showMore),
      unreadable > 0 && hint(t('library.aside', { count: unreadable })),
    );
  }

  await read();

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let rereading;
  // Whichever tab saves or deletes something. An import does so many times at once.
  const readSoon = () => {
    clearTimeout(rereading);
    rereading = setTimeout(() => page.run(read));
  };
  games.addEventListener('saved', readSoon, { signal });

  const ways = () => [
    button(page.t('open'), () => navigation.go({ name: 'open' }), { icon: ICONS.open }),
    fileButton(page.t('library.import'), (files) => page.run(() => bringGames(tools, files).then(read), 'intake')),
    button(page.t('library.export'), () => exportBackup(tools), { icon: ICONS.download }),
  ];
  return { panel: () => mePage(tools, 'library', h('div', { class: 'row' }, ways()), list()) };
}
