/** The buttons beside the game's name. */

import { setLabel } from '../../board/dom.js';
import { showHelp, showMenu, showShare } from '../commands.js';
import { iconButton } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';

/** @param {import('../app.js').App} app */
export function fillBar(app) {
  const { preferences } = app;
  const sound = iconButton(ICONS.sound, '', () => preferences.set({ sound: !preferences.values.sound }));
  const menu = iconButton(ICONS.menu, '', () => app.run(showMenu));
  const share = iconButton(ICONS.share, '', () => app.run(showShare));
  const help = iconButton(ICONS.help, '', () => app.run(showHelp));
  help.classList.add('if-room');
  document.querySelector('.bar')?.append(help, sound, share, menu);
  app.watch(() => {
    setLabel(sound, app.t('sound'));
    setLabel(help, app.t('help'));
    setLabel(share, app.t('share'));
    setLabel(menu, app.t('menu'));
    sound.setAttribute('aria-pressed', String(preferences.values.sound));
    sound.querySelector('path')?.setAttribute('d', preferences.values.sound ? ICONS.sound : ICONS.silent);
  });
}
