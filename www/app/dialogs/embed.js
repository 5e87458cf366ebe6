/** "Embed this game": the few lines that put it in another page. */

import { encodeLink } from '../../game/link.js';
import { codesOf } from '../../game/seats.js';
import { linkTo } from '../../ui/address.js';
import { button, segments } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { RECORD_STYLES } from './styles.js';

/** @import { Subject } from '../../parts/subject.js' */

/** @param {string} value It goes on one line, as blog editors turn line breaks into paragraphs. */
const escaped = (value) => value.replace(/\n+/g, ' ').replace(/[&'<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(tag: string, attributes: Record<string, string | false>) => string} */
function markup(tag, attributes) {
  const pairs = Object.entries(attributes).flatMap(([name, value]) => {
    if (!value) return [];
    return value.includes('"') ? ` ${name}='${escaped(value)}'` : ` ${name}="${escaped(value)}"`;
  });
  return `<${tag}${pairs.join('')}></${tag}>`;
}

/** @type {(subject: Subject, attributes: Record<string, string>) => string} */
function element({ junior }, attributes) {
  const script = markup('script', { type: 'module', src: new URL('quoridor.js', location.href).href });
  return `${script}\n${markup('quoridor-game', { theme: junior && 'junior', ...attributes })}`;
}

/** @type {Record<string, (subject: Subject) => string>} */
const SNIPPETS = {
  replay: (subject) => element(subject, { mode: 'replay', 'start-record': subject.record.trim() }),
  play: (subject) => element(subject, { seats: codesOf(subject.seats).join(), 'start-position': subject.playFrom }),
  frame({ record }) {
    const fragment = encodeLink({ kind: 'game', text: record });
    const src = location.protocol === 'file:' ? `quoridor.html${fragment}` : linkTo(fragment);
    return markup('iframe', { src, title: 'Quoridor', width: '100%', height: '640' });
  },
};

/** @type {(tools: { page: import('../../parts/page.js').Page }, subject: Subject) => Promise<void>} */
export default async function showEmbed({ page }, subject) {
  await page.prepare({ styles: [RECORD_STYLES] });
  const { t } = page;
  const dialog = page.dialog(t('embed'), 'embed');
  const code = h('textarea', { rows: '8', readonly: '', 'aria-label': t('embed.code') });
  const hint = h('p', { class: 'hint' });
  // The single file has no quoridor.js beside it, but can itself be put in a frame.
  const alone = location.protocol === 'file:' || location.pathname.endsWith('/quoridor.html');

  /** @param {string} kind */
  const show = (kind) => {
    code.value = SNIPPETS[kind](subject);
    setText(hint, t(location.protocol === 'file:' ? 'embed.hint-file' : `embed.hint-${kind}`));
  };
  const usual = alone ? 'frame' : subject.moves.length > 0 ? 'replay' : 'play';
  show(usual);
  const kinds = segments(t('embed.as'), Object.keys(SNIPPETS).map((kind) => [kind, t(`embed.${kind}`)]), usual, show);
  kinds.hidden = alone;
  const copy = button(t('embed.copy'), () => page.copy(code), { icon: ICONS.copy, kind: 'primary' });
  dialog.body.append(kinds, code, hint);
  dialog.footer.append(copy);
  copy.focus();
}
