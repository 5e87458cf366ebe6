/** Takes the game away. One button sends its link; text in any form, an image and an embed are behind that. */

import { encodeLink } from '../../game/link.js';
import { withRecord, withTags } from '../../game/records.js';
import { errorMessage } from '../../i18n/errors.js';
import { sendLink } from '../../exchange/send-link.js';
import { fragmentOf, linkTo } from '../../ui/address.js';
import { button, segments, setEnabled } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { ICONS } from '../../ui/icons.js';
import showEmbed from './embed.js';
import { RECORD_STYLES } from './styles.js';

/** @import { Page } from '../../page/page.js' */
/** @import { Shareable } from '../../exchange/shareable.js' */

/** @type {Record<string, (shareable: Shareable) => string>} */
const FORMS = {
  record: ({ record }) => record,
  moves: ({ moves }) => moves.join(' '),
  position: ({ position }) => position,
  qf: ({ qf }) => qf(),
};

/**
 * @param {{ page: Page, wasm: import('../../game/types.js').Wasm }} tools
 * @param {Shareable} shareable
 */
export default async function showShare(tools, shareable) {
  const { page, wasm } = tools;
  await page.prepare({ styles: [RECORD_STYLES] });
  const { t } = page;
  const dialog = page.dialog(t('share'), 'share');
  const known = { ...shareable, record: withTags(wasm, shareable.record, shareable.identity) };
  const saveImage = async () => download('quoridor', 'png', await shareable.board.toBlob());
  const link = linkSection(page, known);
  const more = h(
    'details',
    {},
    h('summary', {}, t('share.more')),
    h(
      'div',
      { class: 'share-forms' },
      link.element,
      textSection(tools, known),
      h(
        'div',
        { class: 'row' },
        button(t('share.image'), () => page.run(saveImage), { icon: ICONS.image }),
        button(t('share.embed'), () => page.run(() => showEmbed(tools, shareable)), { icon: ICONS.embed }),
      ),
    ),
  );

  function reveal() {
    more.open = true;
    return link.field;
  }

  const send = () => sendLink(page, { url: link.field.value }, reveal);
  const sendButton = button(t('share.send'), () => page.run(send), { icon: ICONS.share, kind: 'primary' });
  const { beginSharing } = shareable;
  const remarks = [location.protocol === 'file:' ? 'share.local' : beginSharing && 'share.hint', beginSharing?.()];
  const hints = remarks.flatMap((key) => (key ? h('p', { class: 'hint' }, t(key)) : []));
  dialog.body.append(h('div', { class: 'fields send' }, sendButton, ...hints), more);
  sendButton.focus();
}

/** @type {(page: Page, shareable: Shareable) => { element: HTMLElement, field: HTMLInputElement }} */
function linkSection(page, { record, position, address, recipient }) {
  const game = () => encodeLink({ kind: 'game', text: record, player: recipient });
  const { t } = page;
  /** @type {Record<string, () => string>} */
  const fragments = {
    ...(address ? { screen: () => fragmentOf(address) } : { game }),
    position: () => encodeLink({ kind: 'position', text: position }),
  };
  const field = h('input', { type: 'text', readonly: '', 'aria-label': t('share.link') });
  const show = (/** @type {string} */ kind) => (field.value = linkTo(fragments[kind]()));
  const names = Object.keys(fragments);
  show(names[0]);
  const kinds = segments(t('share.link'), names.map((kind) => [kind, t(`share.${kind}`)]), names[0], show);
  const copy = button(t('share.copy-link'), () => page.copy(field), { icon: ICONS.link });
  return { field, element: h('div', { class: 'fields' }, kinds, h('div', { class: 'link' }, field, copy)) };
}

/** @type {(tools: Parameters<typeof showShare>[0], shareable: Shareable) => HTMLElement} */
function textSection({ page, wasm }, shareable) {
  const { t } = page;
  const text = h('textarea', { rows: '5', readonly: '', 'aria-label': t('share.text') });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const save = () => download('quoridor', 'txt', new Blob([text.value], { type: 'text/plain' }));
  const buttons = [
    button(t('copy'), () => page.copy(text), { icon: ICONS.copy }),
    button(t('download'), save, { icon: ICONS.download }),
  ];
  /** @param {string} form */
  const show = (form) => {
    text.value = '';
    setText(problem, '');
    try {
      text.value = FORMS[form](shareable);
      const losesSetup = form === 'moves' && !withRecord(wasm, shareable.record, (game) => game.movesTellSetup());
      if (losesSetup) setText(problem, t('share.moves-only'));
    } catch (error) {
      setText(problem, errorMessage(t, error));
    }
    for (const element of buttons) setEnabled(element, text.value !== '');
  };
  show('record');
  const forms = segments(t('share.text'), Object.keys(FORMS).map((form) => [form, t(`share.${form}`)]), 'record', show);
  return h('div', { class: 'fields' }, forms, text, problem, h('div', { class: 'row' }, ...buttons));
}
