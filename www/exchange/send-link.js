import { h } from '../ui/dom.js';

/**
 * Hands a link to the device's own way of sending things, or else to the clipboard. A page on plain HTTP has neither,
 * and shows the link, copied in the older way.
 * @param {import('../page/page.js').Page} page
 * @param {{ url: string, text?: string }} message
 * @param {() => HTMLInputElement} [reveal] Shows a field that holds the link. Without it, a dialog does.
 */
export async function sendLink(page, message, reveal = () => fieldInDialog(page, message.url)) {
  try {
    return await navigator.share({ title: 'Quoridor', ...message });
  } catch (error) {
    if (Object(error).name === 'AbortError') return undefined;
  }
  try {
    await navigator.clipboard.writeText(message.url);
    return void page.toast(page.t('share.copied'));
  } catch {
    return page.copy(reveal());
  }
}

/** @type {(page: import('../page/page.js').Page, url: string) => HTMLInputElement} */
function fieldInDialog(page, url) {
  const field = h('input', { type: 'text', readonly: '', value: url, 'aria-label': page.t('share.link') });
  page.dialog(page.t('share.send'), 'brief').body.append(field);
  return field;
}
