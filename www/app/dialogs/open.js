/** Opens a record or a position, showing as it is typed how it is read, or why it cannot be. */

import { h, setText } from '../../board/dom.js';
import { errorMessage } from '../../i18n/index.js';
import { REVIEW } from '../analysis-commands.js';
import { isJunior } from '../app.js';
import { describeReading, linkedText, NOTATIONS, openText, readFile } from '../records.js';
import { withGame } from '../storage/saved-game.js';
import { button, field, select, setEnabled } from '../ui/controls.js';
import { diagram } from '../ui/diagram.js';
import { fileButton } from '../ui/files.js';

/** @import { Notation } from '../../game/types.js' */

/**
 * @param {import('../app.js').App} app
 * @param {string} [text]
 */
export default function showOpen(app, text = '') {
  const { t } = app;
  const dialog = app.dialog(t('open'), 'open');
  const input = h('textarea', {
    rows: '6',
    placeholder: t('open.placeholder'),
    'aria-label': t('open.text'),
    'aria-describedby': 'reading',
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  input.value = text;
  input.addEventListener('input', preview);
  /** @type {[string, string][]} */
  const notations = NOTATIONS.map((name) => [name, t(`notation.${name}`)]);
  const notation = select([['', t('notation.auto')], ...notations], '', preview);
  const chosen = () => /** @type {Notation | undefined} */ (notation.value || undefined);
  const picture = h('div');
  const verdict = h('p', { id: 'reading', role: 'status' });
  const openButton = button(t('open.confirm'), () => app.run(open), { kind: 'primary' });
  const reviewButton = button(t('review'), () => app.run(review));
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
      withGame(app.wasm, { text: linkedText(input.value) ?? input.value, notation: chosen() }, (game) => {
        const view = game.view(false);
        setEnabled(reviewButton, view.ply > 0);
        const read = /** @type {Notation} */ (game.notation());
        picture.append(diagram(app, view, { signal: drawing.signal, junior: isJunior(game), decorative: true }));
        say(describeReading(app, { notation: read, players: game.players(), size: view.size }), 'reading');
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

  function open() {
    const { value } = input;
    openText(app, value, { notation: chosen(), reopen: () => showOpen(app, value) });
    app.element.focus();
  }

  function review() {
    open();
    return REVIEW.run(app);
  }

  /** @param {File} file */
  async function take(file) {
    input.value = await readFile(app, file);
    preview();
    openButton.focus();
  }

  dialog.body.append(input, h('div', { class: 'verdict' }, picture, verdict), field(t('notation'), notation));
  dialog.footer.append(...fileButton(t('open.file'), (file) => app.run(() => take(file))), reviewButton, openButton);
  preview();
  (text ? notation : input).focus();
}
