/** The player's games, and how they have fared against each level. */

import { h } from '../../board/dom.js';
import { levelOf } from '../../game/seats.js';
import { isJunior } from '../app.js';
import { labelsOf, levelName, LEVELS, loneHuman, resultHeadline } from '../players.js';
import { exportLibrary, importLibrary } from '../storage/library-file.js';
import { readLibrary, resultsByLevel } from '../storage/library.js';
import { keyOf, timeOf, withGame } from '../storage/saved-game.js';
import { button, iconButton } from '../ui/controls.js';
import { diagram } from '../ui/diagram.js';
import { fileButton } from '../ui/files.js';
import { ICONS } from '../ui/icons.js';
import { withProgress } from '../ui/progress.js';

/** @import { App } from '../app.js' */
/** @import { Entry } from '../storage/library.js' */

/** Each game has a picture, so a long library is shown a page at a time. */
const PAGE = 20;

/** @param {string} text */
const hint = (text) => h('p', { class: 'hint' }, text);

/** @param {App} app */
export default function showLibrary(app) {
  const { t, storage, keeper } = app;
  const dialog = app.dialog(t('library'), 'library');
  let shown = PAGE;
  let drawing = new AbortController();
  dialog.signal.addEventListener('abort', () => drawing.abort());

  /** @param {number} [focused] the row that gets the focus */
  async function fill(focused) {
    if (dialog.signal.aborted) return;
    drawing.abort();
    const { signal } = (drawing = new AbortController());
    const { entries, unreadable } = await withProgress(app, t('library.reading'), (show) => readLibrary(app, show));
    if (signal.aborted) return;
    const rows = entries.slice(0, shown).map(row);
    const list = rows.length > 0 ? h('ul', { class: 'games' }, ...rows) : hint(t('library.empty'));
    const games = h('div', { class: 'fields' }, h('h3', {}, t('library.games')), list);
    if (entries.length > shown) games.append(button(t('library.more'), () => fill((shown += PAGE) - PAGE)));
    if (unreadable.length > 0) games.append(hint(t('library.aside', { count: unreadable.length })));
    if (storage.failing) games.prepend(h('p', { class: 'problem' }, t('library.unsaved')));
    dialog.body.replaceChildren(resultsTable(app, entries), games);
    if (focused !== undefined) (rows[focused] ?? rows.at(-1) ?? dialog.footer).querySelector('button')?.focus();
  }

  /** @type {(entry: Entry, index: number) => HTMLElement} */
  function row(entry, index) {
    const card = gameCard(app, entry, drawing.signal);
    card.addEventListener('click', () => {
      if (!keeper.open(entry.id)) return fill(index);
      dialog.close();
      app.activity?.close();
      return app.element.focus();
    });
    const last =
      entry.id === keeper.id
        ? h('span', { class: 'tag' }, t('library.current'))
        : iconButton(ICONS.bin, t('library.delete'), () => remove(entry.id, index));
    return h('li', {}, card, last);
  }

  /** @type {(id: string, index: number) => void} */
  function remove(id, index) {
    const save = storage.get(keyOf(id));
    storage.remove(keyOf(id));
    fill(index);
    const run = () => {
      if (save) storage.set(keyOf(id), save);
      fill(index);
    };
    app.toast(t('library.deleted'), { action: { label: t('library.restore'), run } });
  }

  fill();
  dialog.body.tabIndex = 0;
  dialog.footer.append(
    ...fileButton(t('library.import'), (file) => app.run(() => importLibrary(app, file).then(() => fill()))),
    button(t('library.export'), () => app.run(exportLibrary), { icon: ICONS.download }),
  );
}

/** @type {(app: App, entry: Entry, signal: AbortSignal) => HTMLElement} */
function gameCard(app, entry, signal) {
  const { t } = app;
  const { id, seats, names, plies, result, snapshot } = entry;
  const picture = withGame(app.wasm, { text: snapshot.record }, (game) =>
    diagram(app, game.view(false), { signal, junior: isJunior(game), decorative: true }),
  );
  const players = labelsOf(t, entry).map((label, index) => {
    const level = levelOf(seats[index]);
    return level && !names[index] ? levelName(t, level) : label;
  });
  const you = loneHuman(seats);
  const mood = !you || !result?.winner ? '' : result.winner === you ? 'won' : 'lost';
  const outcome = !result ? t('library.unfinished') : mood ? t(`library.${mood}`) : resultHeadline(t, result, entry);
  const date = new Date(timeOf(id)).toLocaleDateString(t.language, { dateStyle: 'medium' });
  const words = h(
    'span',
    {},
    h('strong', {}, players.join(' – ')),
    h('span', { class: `outcome ${mood}` }, outcome),
    h('small', {}, `${date} · ${t('library.moves', { count: plies })}`),
  );
  return h('button', { type: 'button' }, picture, words);
}

/** @type {(app: App, entries: Entry[]) => HTMLElement} */
function resultsTable({ t }, entries) {
  const results = resultsByLevel(entries);
  const kinds = /** @type {const} */ (['won', 'drawn', 'lost']);
  const head = h('tr', {}, ...['level', ...kinds].map((name) => h('th', { scope: 'col' }, t(`results.${name}`))));
  const rows = LEVELS.map((level) => {
    const counts = kinds.map((kind) => {
      const count = results.get(level)?.[kind] ?? 0;
      return h('td', { class: count > 0 ? kind : 'none' }, String(count));
    });
    const name = h('th', { scope: 'row' }, h('span', { class: 'rank' }, String(level)), levelName(t, level));
    const state = !results.has(level) ? 'unplayed' : results.get(level)?.won ? 'beaten' : '';
    return h('tr', { class: state }, name, ...counts);
  });
  const table = h('table', { class: 'results' }, h('thead', {}, head), h('tbody', {}, ...rows));
  return h('div', { class: results.size > 0 ? 'fields' : 'fields unplayed' }, h('h3', {}, t('results')), table);
}
