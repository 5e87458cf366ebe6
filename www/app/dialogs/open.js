/** Opens a record or a position, showing as it is typed how it is read, or why it cannot be. */

import loadImporter from '../../game/importer.js';
import { invitationIn } from '../../game/link.js';
import { withRecord } from '../../game/records.js';
import { errorMessage } from '../../i18n/errors.js';
import { isBackup } from '../../exchange/backup-file.js';
import bringGames from '../../exchange/bring-games.js';
import { diagram } from '../../views/diagram.js';
import { tile, TILE_STYLES } from '../../views/tile.js';
import { describeReading, holdsMany, inWords, readFile, studiesAmong } from '../../exchange/reading.js';
import { button, field, select, withValue } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { fileButton } from '../../ui/files.js';
import { h } from '../../ui/view.js';
import { linkedText, openText } from '../open-text.js';
import { RECORD_STYLES } from '../../exchange/styles.js';

/** @import { Brought, Importer } from '../../game/importer.js' */

/** @type {import('../../game/types.js').Notation[]} */
const NOTATIONS = ['modern', 'barricade', 'glendenning', 'barricade-flipped', 'upper', 'qtp', 'qf'];

/** @type {(tools: import('../intake.js').Tools, sources: (File | string)[], notation?: string) => Promise<void>} */
export function bringMany(tools, sources, notation) {
  closeDialog();
  return bringGames({ ...tools, navigation: tools.router }, sources, notation);
}

/**
 * @param {import('../intake.js').Tools} tools
 * @param {string} [text]
 * @param {import('../../store/entry.js').Entry} [misread] what the first reading of that text added to the library
 */
export default async function showOpen(tools, text = '', misread) {
  const { page, wasm, router } = tools;
  const [importer] = await Promise.all([loadImporter(), page.prepare({ styles: [TILE_STYLES, RECORD_STYLES] })]);
  const { t } = page;
  const given = text;
  /** @type {string | undefined} */
  let notation;
  let verdict = verdictOn(tools, importer, text, notation);
  let isFromFile = false;

  /** @type {(typed: string, chosen: string | undefined) => unknown} */
  function change(typed, chosen) {
    [text, notation, isFromFile] = [typed, chosen, false];
    verdict = verdictOn(tools, importer, text, notation);
    const invitation = invitationIn(text);
    return invitation && router.go(invitation);
  }

  /** @param {boolean} review */
  function open(review) {
    if (verdict.isMany) return bringMany(tools, [text], notation);
    return openText(tools, text, { notation, review, misread, reopen: (added) => showOpen(tools, text, added) });
  }

  /** @param {File[]} files */
  async function take(files) {
    if (files.length > 1 || (await isBackup(files[0]))) return bringMany(tools, files, notation);
    change(await readFile(wasm, files[0]), notation);
    [isFromFile, misread] = [true, undefined];
    return undefined;
  }

  page.dialog('open', () => {
    const { words, kind, record, isMany, plies = 0, readings = [] } = verdict;
    const input = h('textarea', {
      ...{ rows: 6, spellcheck: 'false', autocapitalize: 'off', placeholder: t('open.placeholder'), focus: !given },
      ...{ 'aria-label': t('open.text'), 'aria-describedby': 'reading' },
      value: text,
      oninput: withValue((typed) => change(typed, notation)),
    });
    /** @type {[string, string][]} */
    const notations = [
      ['', t('notation.auto')],
      ...NOTATIONS.map((name) => /** @type {[string, string]} */ ([name, t(`notation.${name}`)])),
    ];
    const menu = select(notations, notation ?? '', (chosen) => change(text, chosen || undefined), { focus: given });
    const reading = h('p', { id: 'reading', role: 'status', class: kind }, words);
    const look = { kind: 'primary', enabled: Boolean(record || isMany), focus: isFromFile };
    const hasChoice = readings.some((other) => other.record !== record);
    /** @param {Brought} other */
    const choice = (other) =>
      tile(
        { picture: diagram(tools, { text: other.record }), title: t(`notation.${other.notation}`) },
        () => (change(text, other.notation), open(false)),
        { key: other.notation, 'aria-current': other.record === record },
      );
    return {
      title: t('open'),
      body: [
        input,
        h('div', { class: 'verdict' }, record && !hasChoice && diagram(tools, { text: record }), reading),
        hasChoice &&
          h('div', { class: 'readings', role: 'group', 'aria-label': t('open.readings') }, readings.map(choice)),
        field(t('notation'), menu),
      ],
      footer: [
        fileButton(t('open.file'), take),
        button(t('review'), () => open(true), { enabled: plies > 0 }),
        button(t(isMany ? 'library.import' : 'open.confirm'), () => open(false), look),
      ],
    };
  });
}

/**
 * @param {import('../intake.js').Tools} tools
 * @param {Importer} importer
 * @param {string} text
 * @param {string} [notation]
 * @returns {{ words: string, kind: string, record?: string, plies?: number, isMany?: boolean, readings?: Brought[] }}
 */
function verdictOn({ page: { t }, wasm }, importer, text, notation) {
  if (!text.trim()) return { words: t('open.hint'), kind: 'hint' };
  const readings = readingsOf(wasm, importer, text);
  try {
    const brought = importer.readGame(linkedText(text) ?? text, notation);
    return { ...brought, words: describeReading(t, brought), kind: 'reading', readings };
  } catch (error) {
    if (!holdsMany(error)) return { words: errorMessage(t, inWords(t, error)), kind: 'problem', readings };
  }
  const found = importer.readGames(text, notation);
  const faults = found.flatMap((game, index) =>
    game instanceof Error ? `${t('bring.game', { number: index + 1 })}: ${errorMessage(t, inWords(t, game))}` : [],
  );
  const count = found.length - faults.length;
  const [study] = studiesAmong(wasm, found);
  const what = study ? t('open.study', { title: study.title, count }) : t('open.many', { count, total: found.length });
  const words = [what, ...faults.slice(0, 1)].join(' ');
  return { words, kind: faults.length > 0 ? 'hint' : 'reading', isMany: count > 0 };
}

/**
 * Each different game that a text is in one notation or another.
 * @type {(wasm: import('../../game/types.js').Wasm, importer: Importer, text: string) => Brought[]}
 */
function readingsOf(wasm, importer, text) {
  /** @type {Map<string, Brought>} */
  const readings = new Map();
  for (const notation of [undefined, ...NOTATIONS.filter((name) => name !== 'qf' && name !== 'qtp')]) {
    try {
      const brought = importer.readGame(text, notation);
      const game = withRecord(wasm, brought.record, (read) => `${read.startPosition()} ${read.mainLine()}`);
      if (!readings.has(game)) readings.set(game, brought);
    } catch {
      // It is no game in that notation.
    }
  }
  return [...readings.values()];
}
