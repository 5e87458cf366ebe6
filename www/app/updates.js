/** Says when the game can be played offline, and when a new version waits. Neither interrupts a game. */

import { keepOffline } from '../offline/register.js';

/** @param {import('../page/page.js').Page} page */
export function offerOffline(page) {
  keepOffline({
    onReady: () => page.toast(page.t('offline.ready')),
    onUpdate(apply) {
      const run = () => apply(() => page.toast(page.t('offline.other-tabs')));
      page.toast(page.t('offline.update'), { action: { label: page.t('offline.apply'), run }, stays: true });
    },
  });
}
