/** "Embed this game": the few lines that put it in another page. */

import { h, setText } from '../../board/dom.js';
import { encodeLink } from '../../game/link.js';
import { isJunior } from '../app.js';
import { recordToShare } from '../records.js';
import { button, segments } from '../ui/controls.js';
import { copyFrom } from '../ui/files.js';
import { ICONS } from '../ui/icons.js';

/** @import { App } from '../app.js' */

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

/** @type {(app: App, attributes: Record<string, string>) => string} */
function element(app, attributes) {
  const script = markup('script', { type: 'module', src: new URL('quoridor.js', location.href).href });
  const theme = isJunior(app.shown.controller.study) && 'junior';
  return `${script}\n${markup('quoridor-game', { theme, ...attributes })}`;
}

/** @type {Record<string, (app: App) => string>} */
const SNIPPETS = {
  replay: (app) => element(app, { mode: 'replay', 'start-record': recordToShare(app).trim() }),
  play(app) {
    const { seats, view, startPosition } = app.shown.controller;
    return element(app, { seats: seats.join(), 'start-position': view.result ? startPosition : view.position });
  },
  frame(app) {
    const page = location.protocol === 'file:' ? 'quoridor.html' : location.href.split('#')[0];
    const src = page + encodeLink({ kind: 'game', text: recordToShare(app) });
    return markup('iframe', { src, title: 'Quoridor', width: '100%', height: '640' });
  },
};

/** @param {App} app */
export default function showEmbed(app) {
  const { t } = app;
  const dialog = app.dialog(t('embed'), 'embed');
  const code = h('textarea', { rows: '8', readonly: '', 'aria-label': t('embed.code') });
  const hint = h('p', { class: 'hint' });
  // The single file has no quoridor.js beside it, but can itself be put in a frame.
  const alone = location.protocol === 'file:' || location.pathname.endsWith('/quoridor.html');

  /** @param {string} kind */
  const show = (kind) => {
    code.value = SNIPPETS[kind](app);
    setText(hint, t(location.protocol === 'file:' ? 'embed.hint-file' : `embed.hint-${kind}`));
  };
  const usual = alone ? 'frame' : app.shown.controller.history.length > 0 ? 'replay' : 'play';
  show(usual);
  const kinds = segments(t('embed.as'), Object.keys(SNIPPETS).map((kind) => [kind, t(`embed.${kind}`)]), usual, show);
  kinds.hidden = alone;
  const copy = button(t('embed.copy'), () => copyFrom(app, code), { icon: ICONS.copy, kind: 'primary' });
  dialog.body.append(kinds, code, hint);
  dialog.footer.append(copy);
  copy.focus();
}
