import { hint } from '../ui/controls.js';
import { h } from '../ui/view.js';

/** @type {(t: import('../i18n/translate.js').Translate, url: string) => import('../ui/view.js').Tag} */
export const linkField = (t, url) =>
  h('input', { name: 'link', type: 'text', readonly: true, value: url, 'aria-label': t('share.link') });

/**
 * Hands a link to the device's own way of sending things, or else to the clipboard. A page on plain HTTP has neither,
 * and shows the link, copied in the older way.
 * @param {import('../page/page.js').Page} page
 * @param {{ url: string, opens: boolean, text?: string, files?: File[] }} message
 */
export async function sendLink(page, { opens, files, ...message }) {
  const { t } = page;
  try {
    if (opens)
      return await navigator.share({
        title: 'Quoridor',
        ...message,
        ...(files && navigator.canShare?.({ files }) && { files }),
      });
  } catch (error) {
    if (Object(error).name === 'AbortError') return undefined;
  }
  try {
    await navigator.clipboard.writeText(message.url);
    return void page.toast(opens ? t('share.copied') : `${t('copied')}. ${t('share.local')}`, { topic: 'arrival' });
  } catch {
    page.dialog('brief', () => ({
      title: t('share.send'),
      body: [linkField(t, message.url), !opens && hint(t('share.local'))],
    }));
    return page.copy('link');
  }
}
