/** Says when the game can be played offline, and when a new version waits. Neither interrupts a game. */

import { keepOffline } from '../offline/register.js';

/** @param {import('./app.js').App} app */
export function offerOffline(app) {
  keepOffline({
    onReady: () => app.toast(app.t('offline.ready')),
    onUpdate(apply) {
      const run = async () => (await apply()) || app.toast(app.t('offline.other-tabs'));
      app.toast(app.t('offline.update'), { action: { label: app.t('offline.apply'), run }, stays: true });
    },
  });
}
