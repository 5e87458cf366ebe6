/** "Embed this game": the code that puts it in another page, and how that will look. */

import { isThisDevice, linkTo } from '../../ui/address.js';
import { button, segments } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { embedsOf, snippet } from '../embed/snippets.js';
import { RECORD_STYLES } from './styles.js';

/** @returns {import('../embed/snippets.js').Site} */
function thisSite() {
  const app = linkTo('');
  /** @param {string} file */
  const beside = (file) => new URL(file, app).href;
  if (!document.querySelector('meta[name="quoridor-single-file"]')) {
    return { app, frame: beside('embed.html'), script: beside('quoridor.js') };
  }
  // The single file is its own frame. One on a disk is to be put beside the page.
  const file = location.protocol === 'file:' ? location.pathname.replace(/.*\//, '') : app;
  return { app: file, frame: file };
}

/**
 * @param {{ page: import('../../page/page.js').Page }} tools
 * @param {import('../../exchange/shareable.js').Shareable} shareable
 */
export default async function showEmbed({ page }, shareable) {
  await page.prepare({ words: ['embed'], styles: [RECORD_STYLES] });
  const { t } = page;
  const dialog = page.dialog(t('embed'), 'embed');
  const site = thisSite();
  const embeds = embedsOf(shareable);
  const code = h('textarea', { rows: '5', readonly: '', 'aria-label': t('embed.code') });
  const hint = h('p', { class: 'hint' });
  const preview = h('div', { class: 'embed-preview', role: 'group', 'aria-label': t('embed.preview') });
  let kind = shareable.puzzle ? 'puzzle' : shareable.moves.length > 0 ? 'replay' : 'play';
  let form = 'frame';

  function showCode() {
    code.value = snippet(embeds[kind], { site, withScript: form === 'script', t });
    const onDisk = location.protocol === 'file:';
    setText(
      hint,
      t(onDisk ? 'embed.hint-file' : `embed.hint-${form}`, { file: decodeURIComponent(onDisk ? site.app : '') }),
    );
  }

  function showAll() {
    showCode();
    preview.replaceChildren(h('quoridor-game', embeds[kind]));
  }

  /** @type {(values: string[]) => [string, string][]} */
  const labelled = (values) => values.map((value) => [value, t(`embed.${value}`)]);
  const kinds = segments(t('embed.as'), labelled(Object.keys(embeds)), kind, (chosen) => {
    kind = chosen;
    showAll();
  });
  const forms = segments(t('embed.with'), labelled(['frame', 'script']), form, (chosen) => {
    form = chosen;
    showCode();
  });
  const examples = h('a', { href: 'examples/index.html', target: '_blank' }, t('embed.examples'));
  forms.hidden = examples.hidden = !site.script;
  const copy = button(t('embed.copy'), () => page.copy(code), { icon: ICONS.copy, kind: 'primary' });
  const warning = h('p', { class: 'hint' }, t('frame.this-device'));
  warning.hidden = !isThisDevice(location.href);
  showAll();
  dialog.body.append(h('div', { class: 'embed-choices' }, kinds, forms, code, warning, hint, examples), preview);
  dialog.footer.append(copy);
  copy.focus();
}
