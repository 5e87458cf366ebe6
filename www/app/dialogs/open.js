/** Opens a record or a position, showing as it is typed how it is read, or why it cannot be. */

import { invitationIn } from '../../game/link.js';
import { isJunior, withGame } from '../../game/records.js';
import { errorMessage } from '../../i18n/errors.js';
import { importBackup, isBackup } from '../../parts/backup-file.js';
import { diagram } from '../../parts/diagram.js';
import { button, field, select, setEnabled } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { fileButton } from '../../ui/files.js';
import { describeReading, linkedText, openText, readFile } from '../open-text.js';
import { RECORD_STYLES } from './styles.js';

/** @type {import('../../game/types.js').Notation[]} */
const NOTATIONS = ['modern', 'barricade', 'glendenning', 'upper', 'qtp', 'qf'];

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
  let drawing = new AbortController();
  dialog.signal.addEventListener('abort', () => drawing.abort());

  function preview() {
    drawing.abort();
    drawing = new AbortController();
    picture.replaceChildren();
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
      say(errorMessage(t, inWords(error)), 'problem');
    }
  }

  /** @param {unknown} error Its suggestion gets the name that the list of notations has for it. */
  function inWords(error) {
    const { detail } = Object(error);
    if (detail?.suggestion) detail.suggestion = t(`notation.${detail.suggestion}`);
    return error;
  }

  /** @type {(words: string, kind: string) => void} */
  function say(words, kind) {
    verdict.className = kind;
    setText(verdict, words);
  }

  /** @param {boolean} review */
  function open(review) {
    const { value } = input;
    return page.run(() => openText(tools, value, { notation: chosen(), review, reopen: () => showOpen(tools, value) }));
  }

  /** @param {File} file */
  async function take(file) {
    if (await isBackup(file)) {
      dialog.close();
      await importBackup(tools, file);
      return;
    }
    input.value = await readFile(wasm, file);
    preview();
    openButton.focus();
  }

  dialog.body.append(input, h('div', { class: 'verdict' }, picture, verdict), field(t('notation'), notation));
  dialog.footer.append(...fileButton(t('open.file'), (file) => page.run(() => take(file))), reviewButton, openButton);
  preview();
  (text ? notation : input).focus();
}
