/** The settings, at `#settings`. They lie over the screen, so that what they change is seen at once. */

import { LANGUAGES } from '../../i18n/languages.js';
import { THEMES } from '../../page/page.js';
import { field, fields, segments, select, toggle } from '../../ui/controls.js';

/** @type {[string, string][]} Each in its own tongue, for someone who cannot read the present one. */
const LANGUAGE_NAMES = Object.entries(LANGUAGES).flatMap(([tag, { name }]) => (name ? [[tag, name]] : []));
const SWITCHES = /** @type {const} */ ([
  ['sound', 'sound'],
  ['reactions', 'reactions'],
  ['gameHelp', 'game-help'],
  ['confirmMoves', 'confirm-moves'],
]);

/** @param {boolean} on */
const fillScreen = (on) => (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());

/** @param {import('../../page/page.js').Page} page */
export default function showSettings(page) {
  const signal = page.dialog('settings', () => {
    const { t, settings } = page;
    /** @type {[string, string][]} */
    const themes = THEMES.map((theme) => [theme, t(`theme.${theme}`)]);
    const languages = select([['auto', t('language.auto')], ...LANGUAGE_NAMES], settings.language, (language) =>
      page.set({ language }),
    );
    const body = fields(
      segments(t('theme'), themes, settings.theme, (theme) => page.set({ theme })),
      field(t('language'), languages),
      SWITCHES.map(([name, label]) => toggle(t(label), settings[name], (on) => page.set({ [name]: on }))),
      document.fullscreenEnabled && toggle(t('full-screen'), document.fullscreenElement !== null, fillScreen),
    );
    return { title: t('settings'), body };
  });
  document.addEventListener('fullscreenchange', () => page.redraw(), { signal });
}
