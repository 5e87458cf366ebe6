/** The buttons beside the game's name. */

import { setLabel } from '../../board/dom.js';
import { showMenu } from '../commands.js';
import { iconButton } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';

/** @param {import('../app.js').App} app */
export function fillBar(app) {
  const { preferences } = app;
  const sound = iconButton(ICONS.sound, '', () => preferences.set({ sound: !preferences.values.sound }));
  const menu = iconButton(ICONS.menu, '', () => app.run(showMenu));
  document.querySelector('.bar')?.append(sound, menu);
  app.watch(() => {
    setLabel(sound, app.t('sound'));
    setLabel(menu, app.t('menu'));
    sound.setAttribute('aria-pressed', String(preferences.values.sound));
    sound.querySelector('path')?.setAttribute('d', preferences.values.sound ? ICONS.sound : ICONS.silent);
  });
}
