/** Shows a game to someone: a picture or an animation of it, and a link that leads to it. */

import { fragmentOf, linkForFriend } from '../ui/address.js';
import { button, hint, segments } from '../ui/controls.js';
import { download } from '../ui/files.js';
import { ICONS } from '../ui/icons.js';
import { h } from '../ui/view.js';
import { animationOf, pictureOf } from './card.js';
import showExport from './export.js';
import { replayAddress } from './replay-link.js';
import { sendLink } from './send-link.js';
import { gameFragment } from './shareable.js';
import { RECORD_STYLES } from './styles.js';

/** @import { Shareable, Tools } from './shareable.js' */

const MAKERS = { picture: pictureOf, animation: animationOf };

/** @type {(tools: Tools, shareable: Shareable) => Promise<void>} */
export default async function showShare(tools, shareable) {
  const { page, wasm } = tools;
  await page.prepare({ styles: [RECORD_STYLES] });
  const { t } = page;
  const { address, study, result, caption, moves, beginSharing } = shareable;
  // A game that goes on needs its whole record, so that a friend can answer.
  const place = address ?? study?.address ?? (result && moves.length > 0 && replayAddress(wasm, shareable));
  const link = linkForFriend(place ? fragmentOf(place) : gameFragment(wasm, shareable));
  const remarks = [link.opens ? !place && beginSharing && 'share.hint' : 'share.local', beginSharing?.()];
  /** @type {Record<string, { file?: File, src?: string, done?: number }>} */
  const made = {};
  let kind = 'picture';

  /** @param {string} wanted */
  async function make(wanted) {
    kind = wanted;
    if (made[wanted]) return;
    const work = (made[wanted] = /** @type {(typeof made)[string]} */ ({}));
    /** @param {number} done */
    const onProgress = (done) => {
      work.done = done;
      page.redraw();
    };
    const site = link.opens ? link.url.replace(/^\w+:\/\/|\/?(index\.html)?[?#].*/g, '') : '';
    try {
      work.file = await Object(MAKERS)[wanted](tools, shareable, { site, signal, onProgress });
    } catch (error) {
      delete made[wanted];
      kind = 'picture';
      if (signal.aborted) return;
      throw error;
    }
    const src = (work.src = URL.createObjectURL(/** @type {File} */ (work.file)));
    signal.addEventListener('abort', () => URL.revokeObjectURL(src));
  }

  const signal = page.dialog('share', () => {
    const { file, src, done } = made[kind] ?? {};
    /** @type {[string, string][]} */
    const kinds = Object.keys(MAKERS).map((name) => [name, t(`share.${name}`)]);
    const preview = src
      ? h('img', { src, alt: t(`share.${kind}`) })
      : h('progress', { value: done ?? 0, 'aria-label': t('share.making') });
    const save = () => file && download('quoridor', file.name.slice(-3), file);
    return {
      title: t('share'),
      body: [
        moves.length > 1 && !caption && segments(t('share.as'), kinds, kind, make),
        h('div', { class: 'share-preview' }, preview),
        remarks.map((key) => key && hint(t(key))),
      ],
      footer: [
        button(t('export'), () => showExport(tools, shareable), { kind: 'quiet' }),
        button(t('share.save'), save, { icon: ICONS.download, enabled: Boolean(file) }),
        button(t('share.send'), () => sendLink(page, { ...link, files: place && file ? [file] : undefined }), {
          icon: ICONS.share,
          kind: 'primary',
          focus: true,
        }),
      ],
    };
  });
  page.run(() => make(kind));
}
