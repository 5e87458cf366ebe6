/** The menu, with the settings in it so that they are one click away. */

import { h, setLabel, setText } from '../../board/dom.js';
import { MENU, SWITCHES } from '../commands.js';
import { THEMES } from '../preferences.js';
import { button, field, segments, select, toggle } from '../ui/controls.js';

/** @type {[string, string][]} Each in its own tongue, for someone who cannot read the present one. */
const LANGUAGE_NAMES = [
  ['en', 'English'],
  ['fr', 'Français'],
  ['ko', '한국어'],
];

/** @param {import('../app.js').App} app */
export default function showMenu(app) {
  const dialog = app.dialog('', 'menu');
  const { preferences } = app;

  /** @param {import('../commands.js').Command} command */
  function entry({ label, icon, run }) {
    const choose = () => {
      dialog.close();
      app.run(run);
    };
    return button(app.t(label), choose, { icon, kind: 'entry' });
  }

  function settings() {
    const { t, values } = preferences;
    const themes = THEMES.map((theme) => /** @type {[string, string]} */ ([theme, t(`theme.${theme}`)]));
    const languages = select([['auto', t('language.auto')], ...LANGUAGE_NAMES], values.language, async (language) => {
      await preferences.set({ language });
      fill();
      dialog.body.querySelector('select')?.focus();
    });
    return [
      segments(t('theme'), themes, values.theme, (theme) => preferences.set({ theme })),
      field(t('language'), languages),
      ...SWITCHES.map(({ setting, label }) =>
        toggle(t(label), values[setting], (on) => preferences.set({ [setting]: on })),
      ),
    ];
  }

  function fill() {
    const groups = MENU.map((group) => group.filter(({ shown }) => shown?.(app) ?? true).map(entry));
    setText(dialog.heading, app.t('menu'));
    setLabel(/** @type {HTMLElement} */ (dialog.heading.nextSibling), app.t('close'));
    dialog.body.replaceChildren(
      ...groups.filter((group) => group.length > 0).map((group) => h('div', { class: 'entries' }, ...group)),
      h('div', { class: 'fields' }, ...settings()),
    );
  }

  fill();
}
