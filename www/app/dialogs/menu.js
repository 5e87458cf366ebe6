/** The menu, with the settings in it so that they are one click away. */

import { LANGUAGES } from '../../i18n/languages.js';
import { THEMES } from '../../page/page.js';
import { button, field, segments, select, toggle } from '../../ui/controls.js';
import { h, setLabel, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';

/** @import { Command } from '../../page/screen.js' */
/** @import { Tools } from '../intake.js' */

const showOpen = onDemand(() => import('./open.js'));
const showEmbed = onDemand(() => import('./embed.js'));

/** @type {[string, string][]} Each in its own tongue, for someone who cannot read the present one. */
const LANGUAGE_NAMES = Object.entries(LANGUAGES).flatMap(([tag, { name }]) => (name ? [[tag, name]] : []));
const SWITCHES = /** @type {const} */ ([
  ['sound', 'sound'],
  ['gameHelp', 'game-help'],
  ['confirmMoves', 'confirm-moves'],
]);

/** @type {(tools: Tools, screen: import('../../page/screen.js').Screen) => Command[][]} */
function groupsFor(tools, screen) {
  const { router } = tools;
  /** @param {'friend' | 'puzzles' | 'help' | 'library' | 'coach'} name */
  const place = (name) => ({ label: name, icon: ICONS[name], run: () => router.go({ name }) });
  const review = () => router.go({ ...screen.analysis(), tab: 'review', run: 'review' });
  const mayAnalyse = () => screen.allowsAnalysis?.() ?? true;
  return [
    [
      place('friend'),
      place('help'),
      place('puzzles'),
      { label: 'analyse', icon: ICONS.analyse, run: () => router.go(screen.analysis()), shown: mayAnalyse },
      { label: 'review', icon: ICONS.review, run: review, shown: () => mayAnalyse() && screen.hasMoves() },
    ],
    [
      place('library'),
      place('coach'),
      { label: 'open', icon: ICONS.open, run: () => showOpen(tools) },
      ...(screen.commands ?? []),
      { label: 'embed', icon: ICONS.embed, run: () => showEmbed(tools, screen.shareable()) },
    ],
  ];
}

/** @param {Tools} tools */
export default function showMenu(tools) {
  const { page, router } = tools;
  if (!router.screen) return;
  const commands = groupsFor(tools, router.screen);
  const dialog = page.dialog('', 'menu');

  /** @param {Command} command */
  function entry({ label, icon, run }) {
    const choose = () => {
      dialog.close();
      page.run(run);
    };
    return button(page.t(label), choose, { icon, kind: 'entry' });
  }

  function settings() {
    const { t, settings: values } = page;
    const themes = THEMES.map((theme) => /** @type {[string, string]} */ ([theme, t(`theme.${theme}`)]));
    const languages = select([['auto', t('language.auto')], ...LANGUAGE_NAMES], values.language, async (language) => {
      await page.set({ language });
      fill();
      dialog.body.querySelector('select')?.focus();
    });
    return [
      segments(t('theme'), themes, values.theme, (theme) => page.set({ theme })),
      field(t('language'), languages),
      ...SWITCHES.map(([setting, label]) => toggle(t(label), values[setting], (on) => page.set({ [setting]: on }))),
    ];
  }

  function fill() {
    const groups = commands.map((group) => group.filter(({ shown }) => shown?.() ?? true).map(entry));
    setText(dialog.heading, page.t('menu'));
    setLabel(/** @type {HTMLElement} */ (dialog.heading.nextSibling), page.t('close'));
    dialog.body.replaceChildren(
      ...groups.map((group) => h('div', { class: 'entries' }, ...group)),
      h('div', { class: 'fields' }, ...settings()),
    );
  }

  fill();
}
