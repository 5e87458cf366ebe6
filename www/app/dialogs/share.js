/** Takes the game away: as a link, as text in any form, or as an image. */

import { h, setText } from '../../board/dom.js';
import { encodeLink } from '../../game/link.js';
import { errorMessage } from '../../i18n/index.js';
import { recordToShare } from '../records.js';
import { button, segments, setEnabled } from '../ui/controls.js';
import { copyFrom, download } from '../ui/files.js';
import { ICONS } from '../ui/icons.js';
import showEmbed from './embed.js';

/** @import { App } from '../app.js' */

/** @type {Record<string, (app: App) => string>} */
const FORMS = {
  record: recordToShare,
  moves: (app) => app.shown.controller.history.join(' '),
  position: (app) => app.shown.controller.view.position,
  qf: (app) => app.shown.controller.study.qf,
};

/** @param {App} app */
export default function showShare(app) {
  const { t } = app;
  const dialog = app.dialog(t('share'), 'share');
  const saveImage = async () => download('quoridor', 'png', await app.shown.board.toBlob());
  dialog.body.append(linkSection(app), textSection(app));
  dialog.footer.append(
    button(t('share.image'), () => app.run(saveImage), { icon: ICONS.image }),
    button(t('share.embed'), () => showEmbed(app), { icon: ICONS.embed }),
  );
}

/** @param {App} app */
function linkSection(app) {
  const { t } = app;
  const link = h('input', { type: 'text', readonly: '', 'aria-label': t('share.link') });
  /** @param {string} kind */
  const show = (kind) => {
    const text = FORMS[kind === 'game' ? 'record' : 'position'](app);
    link.value = location.href.split('#')[0] + encodeLink({ kind: kind === 'game' ? kind : 'position', text });
  };
  show('game');
  const kinds = segments(t('share.link'), [['game', t('share.game')], ['position', t('share.position')]], 'game', show);
  const copy = button(t('share.copy-link'), () => copyFrom(app, link), { icon: ICONS.link, kind: 'primary' });
  const hint = h('p', { class: 'hint' }, t(location.protocol === 'file:' ? 'share.local' : 'share.hint'));
  return h('div', { class: 'fields' }, kinds, h('div', { class: 'link' }, link, copy), hint);
}

/** @param {App} app */
function textSection(app) {
  const { t } = app;
  const text = h('textarea', { rows: '5', readonly: '', 'aria-label': t('share.text') });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const save = () => download('quoridor', 'txt', new Blob([text.value], { type: 'text/plain' }));
  const buttons = [
    button(t('copy'), () => copyFrom(app, text), { icon: ICONS.copy }),
    button(t('download'), save, { icon: ICONS.download }),
  ];
  /** @param {string} form */
  const show = (form) => {
    text.value = '';
    setText(problem, '');
    try {
      text.value = FORMS[form](app);
    } catch (error) {
      setText(problem, errorMessage(t, error));
    }
    for (const element of buttons) setEnabled(element, text.value !== '');
  };
  show('record');
  const forms = segments(t('share.text'), Object.keys(FORMS).map((form) => [form, t(`share.${form}`)]), 'record', show);
  return h('div', { class: 'fields' }, forms, text, problem, h('div', { class: 'row' }, ...buttons));
}
