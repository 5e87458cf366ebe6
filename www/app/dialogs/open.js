/** Opens a record or a position, showing as it is typed how it is read, or why it cannot be. */

import { invitationIn } from '../../game/link.js';
import { isJunior, withGame } from '../../game/records.js';
import { errorMessage } from '../../i18n/errors.js';
import { isBackup } from '../../exchange/backup-file.js';
import bringGames from '../../exchange/bring-games.js';
import { diagram } from '../../views/diagram.js';
import { describeReading, holdsMany, inWords, readFile } from '../../exchange/reading.js';
import { button, field, select, setButtonText, setEnabled } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { h, setText } from '../../ui/dom.js';
import { fileButton } from '../../ui/files.js';
import { linkedText, openText } from '../open-text.js';
import { RECORD_STYLES } from './styles.js';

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
 */
export default async function showOpen(tools, text = '') {
  const { page, wasm } = tools;
  await page.prepare({ styles: [RECORD_STYLES] });
  const { t } = page;
  const dialog = page.dialog(t('open'), 'open');
  const input = h('textarea', {
    rows: '6',
    placeholder: t('open.placeholder'),
    'aria-label': t('open.text'),
    'aria-describedby': 'reading',
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  input.value = text;
  input.addEventListener('input', () => {
    const invitation = invitationIn(input.value);
    if (invitation) tools.router.go(invitation);
    else preview();
  });
  /** @type {[string, string][]} */
  const notations = NOTATIONS.map((name) => [name, t(`notation.${name}`)]);
  const notation = select([['', t('notation.auto')], ...notations], '', preview);
  const chosen = () => notation.value || undefined;
  const picture = h('div');
  const verdict = h('p', { id: 'reading', role: 'status' });
  const openButton = button(t('open.confirm'), () => open(false), { kind: 'primary' });
  const reviewButton = button(t('review'), () => open(true));
  let isMany = false;
  let drawing = new AbortController();
  dialog.signal.addEventListener('abort', () => drawing.abort());

  function preview() {
    drawing.abort();
    drawing = new AbortController();
    picture.replaceChildren();
    isMany = false;
    setButtonText(openButton, t('open.confirm'));
    setEnabled(openButton, false);
    setEnabled(reviewButton, false);
    if (!input.value.trim()) return say(t('open.hint'), 'hint');
    try {
      withGame(wasm, { text: linkedText(input.value) ?? input.value, notation: chosen() }, (game) => {
        const view = game.view(false);
        setEnabled(reviewButton, view.ply > 0);
        picture.append(diagram(page, view, { signal: drawing.signal, junior: isJunior(game), decorative: true }));
        say(describeReading(t, game), 'reading');
      });
      setEnabled(openButton, true);
    } catch (error) {
      if (holdsMany(error)) previewMany();
      else if (/^\s*https?:[^\s#]+\s*$/.test(input.value)) say(t('open.foreign-link'), 'problem');
      else say(errorMessage(t, inWords(t, error)), 'problem');
    }
  }

  function previewMany() {
    const found = wasm.readGames(input.value, chosen());
    const faults = found.flatMap((game, index) => {
      if (game instanceof Error)
        return `${t('bring.game', { number: index + 1 })}: ${errorMessage(t, inWords(t, game))}`;
      game.free();
      return [];
    });
    const count = t('open.many', { count: found.length - faults.length, total: found.length });
    say([count, ...faults.slice(0, 1)].join(' '), faults.length > 0 ? 'hint' : 'reading');
    isMany = true;
    setButtonText(openButton, t('library.import'));
    setEnabled(openButton, faults.length < found.length);
  }

  /** @type {(words: string, kind: string) => void} */
  function say(words, kind) {
    verdict.className = kind;
    setText(verdict, words);
  }

  /** @param {boolean} review */
  function open(review) {
    const { value } = input;
    if (isMany) return page.run(() => bringMany(tools, [value], chosen()));
    return page.run(() => openText(tools, value, { notation: chosen(), review, reopen: () => showOpen(tools, value) }));
  }

  /** @param {File[]} files */
  async function take(files) {
    if (files.length > 1 || (await isBackup(files[0]))) return bringMany(tools, files, chosen());
    input.value = await readFile(wasm, files[0]);
    preview();
    return openButton.focus();
  }

  dialog.body.append(input, h('div', { class: 'verdict' }, picture, verdict), field(t('notation'), notation));
  dialog.footer.append(...fileButton(t('open.file'), (files) => page.run(() => take(files))), reviewButton, openButton);
  preview();
  (text ? notation : input).focus();
}
