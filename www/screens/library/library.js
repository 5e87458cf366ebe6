/** The player's games and analyses. `#library=analysed` lists only what has been worked on. */

import { exportBackup } from '../../exchange/backup-file.js';
import bringGames from '../../exchange/bring-games.js';
import { addressOf } from '../../page/screen.js';
import { setAsideKeys } from '../../store/backup.js';
import { askToKeepStorage } from '../../store/store.js';
import { button, iconButton, segments } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { fileButton } from '../../ui/files.js';
import { ICONS } from '../../ui/icons.js';
import { entryCard } from './card.js';
import { ladder } from './ladder.js';
import { searchFields } from './search.js';

/** @import { Entry } from '../../store/entry.js' */

const STYLES = new URL('./library.css', import.meta.url);
/** Each game has a picture, so a long library is shown a page at a time. */
const PAGE = 20;
/** A shorter list needs no search. */
const SEARCHED_FROM = 4;
const FILTERS = ['all', 'analysed'];
/** Every browser on an iPhone is Safari underneath. The others name Safari too, and then themselves. */
const IS_SAFARI = /iPhone|iPad|^(?!.*(Chrom|Android)).*Safari/.test(navigator.userAgent);

/** @param {string} text */
const hint = (text) => h('p', { class: 'hint' }, text);

/**
 * @param {object} tools
 * @param {import('../../page/page.js').Page} tools.page
 * @param {import('../../game/types.js').Wasm} tools.wasm
 * @param {import('../../ui/address.js').Navigation} tools.navigation
 * @param {import('../../store/games.js').Games} tools.games
 * @param {import('../../store/store.js').Store} tools.store
 * @param {import('../../ui/address.js').Address} address
 */
export default async function showLibrary(tools, address) {
  const { page, navigation, games, store } = tools;
  await page.prepare({ styles: [STYLES] });
  const { t } = page;
  const dialog = page.dialog(t('library'), 'library');
  let filter = FILTERS.find((name) => name === address.value) ?? FILTERS[0];
  let shown = PAGE;
  let drawing = new AbortController();
  let filling = 0;
  /** @type {number | undefined} The row that gets the focus when the list is next filled. */
  let focused;
  const filters = segments(t('library.games'), FILTERS.map((name) => [name, t(`library.${name}`)]), filter, (name) => {
    [filter, shown] = [name, PAGE];
    fill();
  });
  const search = searchFields(t, () => {
    shown = PAGE;
    fill();
  });
  const tally = h('p', { class: 'hint found', role: 'status' });
  const [results, list] = [h('div'), h('div', { class: 'fields' })];
  const yourNames = () => store.values.coach.read().names;

  async function fill() {
    const turn = ++filling;
    const all = await games.summaries();
    const names = yourNames();
    const chosen = all.filter((summary) => (filter === 'all' || summary.analysed) && search.finds(summary, names));
    const found = await games.latest(chosen.slice(0, shown).map(({ id }) => id));
    if (turn !== filling || dialog.signal.aborted) return;
    drawing.abort();
    drawing = new AbortController();
    const rows = found.flatMap((saved) => (saved && 'summary' in saved ? saved : [])).map(row);
    const unreadable = setAsideKeys(store).length + found.filter((saved) => !saved).length;
    const more = () => {
      [focused, shown] = [shown, shown + PAGE];
      fill();
    };
    search.offerOpenings(all);
    search.element.hidden = all.length < SEARCHED_FROM && !search.isActive();
    setText(tally, search.isActive() ? t('library.found', { count: chosen.length }) : '');
    const empty = search.isActive() ? '' : hint(t(`library.${filter}-empty`));
    list.replaceChildren(rows.length > 0 ? h('ul', { class: 'games' }, ...rows) : empty);
    if (search.asksForYours() && names.length === 0) list.append(hint(t('library.no-name')));
    if (chosen.length > shown) list.append(button(t('library.more'), more));
    if (unreadable > 0) list.append(hint(t('library.aside', { count: unreadable })));
    if (IS_SAFARI) list.prepend(hint(t('library.safari')));
    if (games.unreachable) list.prepend(hint(t('library.unreachable')));
    if (games.failing) list.prepend(h('p', { class: 'problem' }, t('library.unsaved')));
    results.replaceChildren(ladder(t, all, navigation));
    const next = results.querySelector('li:has([aria-current])');
    if (next instanceof HTMLElement) next.parentElement?.scrollTo(next.offsetLeft - next.offsetWidth, 0);
    if (focused !== undefined) (rows[focused] ?? rows.at(-1) ?? dialog.footer).querySelector('button')?.focus();
    focused = undefined;
    if (all.length > 0) askToKeepStorage();
  }

  /** @type {(entry: Entry, index: number) => HTMLElement} */
  function row(entry, index) {
    const card = entryCard(tools, entry, yourNames(), drawing.signal);
    const place = filter === 'analysed' ? { name: 'analysis', value: entry.id } : addressOf(entry.summary);
    card.addEventListener('click', () => navigation.go(place));
    const last =
      entry.id === store.places.tab.read().game
        ? h('span', { class: 'tag' }, t('library.current'))
        : iconButton(ICONS.bin, t('library.delete'), () => page.run(() => remove(entry.id, index)));
    return h('li', {}, card, last);
  }

  /** @type {(id: string, index: number) => Promise<void>} */
  async function remove(id, index) {
    const entry = await games.get(id);
    if (!entry) return;
    focused = index;
    page.toast(t('library.deleted'), { action: { label: t('library.restore'), run: games.remove(entry) } });
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let refill;
  // Whichever tab saves or deletes something. An import does so many times at once.
  const fillSoon = () => {
    clearTimeout(refill);
    refill = setTimeout(fill);
  };
  games.addEventListener('saved', fillSoon, { signal: dialog.signal });
  dialog.signal.addEventListener('abort', () => drawing.abort());
  dialog.body.tabIndex = 0;
  dialog.body.append(results, h('div', { class: 'fields' }, filters, search.element, tally, list));
  dialog.footer.append(
    ...fileButton(t('library.import'), (files) => page.run(() => bringGames(tools, files).then(fill), 'intake')),
    button(t('library.export'), () => page.run(() => exportBackup(tools)), { icon: ICONS.download }),
  );
  fill();
}
