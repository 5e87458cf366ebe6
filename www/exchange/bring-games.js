/** Many games at once, from files or a text, into the library. Whatever is refused or assumed is listed. */

import loadImporter from '../game/importer.js';
import { linkIn } from '../game/link.js';
import { withRecord } from '../game/records.js';
import { errorMessage } from '../i18n/errors.js';
import { inSlices } from '../store/in-slices.js';
import { copyOf, receiveMany } from '../store/receive.js';
import { askToKeepStorage } from '../store/store.js';
import { keepStudy } from '../store/studies.js';
import { button } from '../ui/controls.js';
import { codedError } from '../ui/errors.js';
import { withProgress } from '../ui/progress.js';
import { h } from '../ui/view.js';
import { importBackup, isBackup } from './backup-file.js';
import { inWords, noticeWords, readFile, studiesAmong } from './reading.js';

/**
 * @typedef {import('./backup-file.js').Tools & { navigation: import('../ui/address.js').Navigation }} Tools
 * @typedef {{ place: string, words: string }} Remark `place` names a file, a game in it, or both.
 * @typedef {import('../store/receive.js').Copy} Copy
 * @typedef {{ copies: Copy[], studies: string[], failures: Remark[], notices: Remark[] }} Haul
 */

const STYLES = new URL('./bring-games.css', import.meta.url);
const PLACES_NAMED = 3;

/**
 * @param {Tools} tools
 * @param {(File | string)[]} sources A backup among them is imported.
 * @param {string} [notation]
 */
export default async function bringGames(tools, sources, notation) {
  const { page, games } = tools;
  if (sources.length === 1 && sources[0] instanceof File && (await isBackup(sources[0]))) {
    return importBackup(tools, sources[0]);
  }
  await page.prepare({ styles: [STYLES] });
  /** @type {Haul} */
  const haul = { copies: [], studies: [], failures: [], notices: [] };
  const counts = await withProgress(page, page.t('library.importing'), async (show) => {
    for (const [index, source] of sources.entries()) {
      if (index > 0) show(index / sources.length / 2);
      await gather(tools, source, notation, haul).catch((error) =>
        haul.failures.push({ place: Object(source).name ?? '', words: errorMessage(page.t, error) }),
      );
    }
    return receiveMany(games, haul.copies, (share) => show(0.5 + share / 2));
  });
  if (counts.added + haul.studies.length > 0) askToKeepStorage();
  const isOneStudy = haul.studies.length === 1 && haul.copies.length + haul.failures.length === 0;
  if (isOneStudy) return tools.navigation.go({ name: 'study', value: haul.studies[0] });
  return showHaul(tools, haul, counts);
}

/** @type {(tools: Tools, source: File | string, notation: string | undefined, haul: Haul) => Promise<void>} */
async function gather(tools, source, notation, haul) {
  const { t } = tools.page;
  const { wasm } = tools.games;
  if (source instanceof File && (await isBackup(source))) return importBackup(tools, source);
  const text = source instanceof File ? await readFile(wasm, source) : source;
  const found = (await loadImporter()).readGames(linkIn(text)?.text ?? text, notation);
  const studies = studiesAmong(wasm, found);
  for (const study of studies) haul.studies.push((await keepStudy(tools.games, study)).study);
  return inSlices([...found.entries()], ([index, game]) => {
    const number = found.length > 1 && t('bring.game', { number: index + 1 });
    const place = [Object(source).name, number].filter(Boolean).join(', ');
    const fail = (/** @type {unknown} */ error) => haul.failures.push({ place, words: errorMessage(t, error) });
    if (game instanceof Error) return void fail(inWords(t, game));
    if (studies.length > 0) return;
    const brought = withRecord(wasm, game.record, (read) => copyOf(wasm, read));
    if (brought.copy.summary.blank) fail(codedError('no-moves', 'The text has no moves'));
    else {
      haul.copies.push(brought);
      const read = game.notation === 'modern' ? [] : [t('bring.notation', { name: t(`notation.${game.notation}`) })];
      for (const words of [...read, ...noticeWords(t, game)]) haul.notices.push({ place, words });
    }
  });
}

/** @type {(tools: Tools, haul: Haul, counts: { added: number, known: number }) => void} */
function showHaul({ page, navigation }, { copies, studies, failures, notices }, { added, known }) {
  const { t } = page;
  const counts = [t('library.added', { count: added }), known > 0 && t('library.known', { count: known })];
  if (studies.length > 0) counts.push(t('bring.studies', { count: studies.length }));
  /** @type {(title: string, kind: string, remarks: Remark[]) => import('../ui/view.js').View} */
  const section = (title, kind, remarks) => {
    const items = remarks.map(({ place, words }) => h('li', {}, h('strong', {}, place), ' ', words));
    return items.length > 0 && h('section', { class: kind }, h('h3', {}, title), h('ul', {}, items));
  };
  const body = [
    h('p', {}, counts.filter(Boolean).join(' ')),
    section(t('bring.failed', { count: failures.length }), 'failures', failures),
    section(t('bring.assumed'), 'notices', grouped(t, notices, copies.length)),
  ];
  const footer = [
    button(t('library'), () => navigation.go({ name: 'library' })),
    copies.length > 0 && button(t('bring.review'), () => navigation.go({ name: 'coach' }), { kind: 'primary' }),
  ];
  page.dialog('haul', () => ({ title: t('bring'), body, footer, isLong: true }));
}

/**
 * Each remark once, with the games that it is about.
 * @type {(t: import('../i18n/translate.js').Translate, remarks: Remark[], games: number) => Remark[]}
 */
function grouped(t, remarks, games) {
  /** @type {Map<string, string[]>} */
  const placesOf = new Map(remarks.map(({ words }) => [words, []]));
  for (const { place, words } of remarks) placesOf.get(words)?.push(place);
  return [...placesOf].map(([words, places]) => {
    const count = places.length;
    const isAll = count === games && count > 1;
    return {
      words,
      place: isAll ? t('bring.all') : count > PLACES_NAMED ? t('bring.some', { count }) : places.join('; '),
    };
  });
}
