/** A game for other programs and pages: its link, its text in any form, a plain image and an embed. */

import { linkField } from './send-link.js';
import { gameFragment, positionFragment } from './shareable.js';
import { withRecord, withTags } from '../game/records.js';
import { errorMessage } from '../i18n/errors.js';
import { fragmentOf, linkForFriend } from '../ui/address.js';
import { button, fields, hint, problem, segments } from '../ui/controls.js';
import { download } from '../ui/files.js';
import { ICONS } from '../ui/icons.js';
import { h } from '../ui/view.js';
import showEmbed from './embed.js';
import showPicture from './picture.js';
import { qfOf } from './shown-line.js';
import { RECORD_STYLES } from './styles.js';

/** @import { Shareable, Tools } from './shareable.js' */

const FORMS = ['record', 'moves', 'position', 'qf'];

/** @type {(tools: Tools, shareable: Shareable) => Promise<void>} */
export default async function showExport(tools, shareable) {
  const { page, wasm } = tools;
  await page.prepare({ styles: [RECORD_STYLES] });
  const { t } = page;
  const { address, study, identity, beginSharing } = shareable;
  /** @type {Record<string, string>} */
  const fragments = {
    ...(address ? { screen: fragmentOf(address) } : study && { study: fragmentOf(study.address) }),
    ...(!address && (!study || identity.Id) && { game: gameFragment(wasm, shareable) }),
    position: positionFragment(wasm, shareable),
  };
  const remark = beginSharing?.();
  const textForms = study?.title ? ['study', ...FORMS.slice(1)] : FORMS;
  let [[kind], [form]] = [Object.keys(fragments), textForms];
  /** @type {(names: string[]) => [string, string][]} */
  const named = (names) => names.map((name) => [name, t(`share.${name}`)]);

  page.dialog('export', () => {
    const link = linkForFriend(fragments[kind]);
    const { text, fault } = textOf(tools, shareable, form);
    const saveText = () => download('quoridor', 'txt', new Blob([text], { type: 'text/plain' }));
    const forms = [
      fields(
        segments(t('share.link'), named(Object.keys(fragments)), kind, (chosen) => (kind = chosen)),
        h('div', { class: 'link' },
          linkField(t, link.url),
          button(t('share.copy-link'), () => page.copy('link'), { icon: ICONS.link }),
        ),
      ),
      fields(
        segments(t('share.text'), named(textForms), form, (chosen) => (form = chosen)),
        h('textarea', { name: 'text', rows: 5, readonly: true, 'aria-label': t('share.text'), value: text }),
        problem(fault),
        h('div', { class: 'row' },
          button(t('copy'), () => page.copy('text'), { icon: ICONS.copy, enabled: text !== '' }),
          button(t('download'), saveText, { icon: ICONS.download, enabled: text !== '' }),
        ),
      ),
      h('div', { class: 'row' },
        button(t('share.picture'), () => showPicture(tools, shareable), { icon: ICONS.image }),
        button(t('share.embed'), () => showEmbed(tools, shareable), { icon: ICONS.embed }),
      ),
    ];
    const hints = [!link.opens && 'share.local', remark].map((key) => key && hint(t(key)));
    return { title: t('export'), body: [h('div', { class: 'share-forms' }, forms), hints] };
  });
}

/** @type {(tools: Tools, shareable: Shareable, form: string) => { text: string, fault: string }} */
function textOf({ page: { t }, wasm }, shareable, form) {
  const { record, identity, moves, position, study } = shareable;
  if (study && form === 'study') return { text: study.text, fault: '' };
  if (form === 'record') return { text: withTags(wasm, record, identity), fault: '' };
  if (form === 'moves') {
    return {
      text: moves.join(' '),
      fault: withRecord(wasm, record, (game) => game.movesTellSetup()) ? '' : t('share.moves-only'),
    };
  }
  try {
    return { text: form === 'qf' ? qfOf(wasm, shareable) : position, fault: '' };
  } catch (error) {
    return { text: '', fault: errorMessage(t, error) };
  }
}
