/** "Embed this game": the code that puts it in another page, and how that will look. */

import { isThisDevice, linkTo } from '../ui/address.js';
import { button, hint, segments } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { h } from '../ui/view.js';
import { puzzleOf } from './shown-line.js';
import { embedsOf, snippet } from './snippets.js';
import { RECORD_STYLES } from './styles.js';

/** @returns {import('./snippets.js').Site} */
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
 * @param {import('./shareable.js').Tools} tools
 * @param {import('./shareable.js').Shareable} shareable
 */
export default async function showEmbed({ page, wasm }, shareable) {
  await page.prepare({ words: ['embed'], styles: [RECORD_STYLES] });
  const site = thisSite();
  const embeds = embedsOf(wasm, shareable);
  const onDisk = location.protocol === 'file:';
  const { puzzle, study, moves } = shareable;
  const { answers } = puzzleOf(wasm, shareable);
  let kind = puzzle ? 'puzzle' : embeds.study ? 'study' : moves.length > 0 ? 'replay' : 'play';
  let form = 'frame';

  page.dialog('embed', () => {
    const { t } = page;
    /** @type {(values: string[]) => [string, string][]} */
    const named = (values) => values.map((value) => [value, t(`embed.${value}`)]);
    const code = snippet(embeds[kind], { wasm, site, withScript: form === 'script', study, t });
    const choices = [
      segments(t('embed.as'), named(Object.keys(embeds)), kind, (chosen) => (kind = chosen)),
      kind === 'puzzle' && !puzzle && hint(t('embed.answers', { moves: answers.join(', ') }), { role: 'status' }),
      site.script && segments(t('embed.with'), named(['frame', 'script']), form, (chosen) => (form = chosen)),
      h('textarea', { name: 'code', rows: 5, readonly: true, 'aria-label': t('embed.code'), value: code }),
      !onDisk && isThisDevice(location.href) && hint(t('frame.this-device')),
      hint(onDisk ? t('embed.hint-file', { file: decodeURIComponent(site.app) }) : t(`embed.hint-${form}`)),
      site.script && h('a', { href: 'examples/index.html', target: '_blank' }, t('embed.examples')),
    ];
    const preview = h('quoridor-game', { key: kind, ...embeds[kind] });
    return {
      title: t('embed'),
      body: [
        h('div', { class: 'embed-choices' }, choices),
        h('div', { class: 'embed-preview', role: 'group', 'aria-label': t('embed.preview') }, preview),
      ],
      footer: button(t('embed.copy'), () => page.copy('code'), { icon: ICONS.copy, kind: 'primary', focus: true }),
    };
  });
}
