/** Opens a record or a position, showing as it is typed how it is read, or why it cannot be. */

import { invitationIn } from '../../game/link.js';
import { withGame } from '../../game/records.js';
import { errorMessage } from '../../i18n/errors.js';
import { isBackup } from '../../exchange/backup-file.js';
import bringGames from '../../exchange/bring-games.js';
import { diagram } from '../../views/diagram.js';
import { describeReading, holdsMany, inWords, readFile } from '../../exchange/reading.js';
import { button, field, select, withValue } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { fileButton } from '../../ui/files.js';
import { h } from '../../ui/view.js';
import { linkedText, openText } from '../open-text.js';
import { RECORD_STYLES } from '../../exchange/styles.js';

/** @type {import('../../game/types.js').Notation[]} */
const NOTATIONS = ['modern', 'barricade', 'glendenning', 'upper', 'qtp', 'qf'];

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
  await page.prepare({ styles: [RECORD_STYLES] });
  const { t } = page;
  const given = text;
  /** @type {string | undefined} */
  let notation;
  let verdict = verdictOn(tools, text, notation);
  let isFromFile = false;

  /** @type {(typed: string, chosen: string | undefined) => unknown} */
  function change(typed, chosen) {
    [text, notation, isFromFile] = [typed, chosen, false];
    verdict = verdictOn(tools, text, notation);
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
    const { words, kind, source, isMany, plies = 0 } = verdict;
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
    const look = { kind: 'primary', enabled: Boolean(source || isMany), focus: isFromFile };
    return {
      title: t('open'),
      body: [
        input,
        h('div', { class: 'verdict' }, source && diagram(tools, source), reading),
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
 * @param {string} text
 * @param {string} [notation]
 * @returns {{ words: string, kind: string, source?: { text: string, notation?: string }, plies?: number, isMany?:
 *   boolean }}
 */
function verdictOn({ page: { t }, wasm }, text, notation) {
  if (!text.trim()) return { words: t('open.hint'), kind: 'hint' };
  try {
    const source = { text: linkedText(text) ?? text, notation };
    return withGame(wasm, source, (game) => ({
      words: describeReading(t, game),
      kind: 'reading',
      source,
      plies: game.status().ply,
    }));
  } catch (error) {
    const isLink = /^\s*https?:[^\s#]+\s*$/.test(text);
    if (!holdsMany(error))
      return { words: isLink ? t('open.foreign-link') : errorMessage(t, inWords(t, error)), kind: 'problem' };
  }
  const found = wasm.readGames(text, notation);
  const faults = found.flatMap((game, index) => {
    if (game instanceof Error) return `${t('bring.game', { number: index + 1 })}: ${errorMessage(t, inWords(t, game))}`;
    game.free();
    return [];
  });
  const count = found.length - faults.length;
  const words = [t('open.many', { count, total: found.length }), ...faults.slice(0, 1)].join(' ');
  return { words, kind: faults.length > 0 ? 'hint' : 'reading', isMany: count > 0 };
}
