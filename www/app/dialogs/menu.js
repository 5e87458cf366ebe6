/** The menu, with the settings in it so that they are one click away. */

import { LANGUAGES } from '../../i18n/languages.js';
import { menuEntries } from '../../page/commands.js';
import { THEMES } from '../../page/page.js';
import { field, fields, segments, select, toggle } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { onDemand } from '../../ui/on-demand.js';

/** @import { Command } from '../../page/commands.js' */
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

/** @type {(tools: Tools, screen: import('../../page/screen.js').Screen) => (Command | false)[][]} */
function groupsFor(tools, screen) {
  const { router } = tools;
  /** @param {'friend' | 'puzzles' | 'help' | 'library' | 'coach'} name */
  const place = (name) => ({ label: name, icon: ICONS[name], run: () => router.go({ name }) });
  const review = () => router.go({ ...screen.analysis(), tab: 'review', run: 'review' });
  const mayAnalyse = screen.allowsAnalysis?.() ?? true;
  return [
    [
      place('friend'),
      place('help'),
      place('puzzles'),
      mayAnalyse && { label: 'analyse', icon: ICONS.analyse, run: () => router.go(screen.analysis()) },
      mayAnalyse && screen.hasMoves() && { label: 'review', icon: ICONS.review, run: review },
    ],
    [
      place('library'),
      place('coach'),
      { label: 'open', icon: ICONS.open, run: () => showOpen(tools) },
      ...(screen.commands?.() ?? []),
      { label: 'embed', icon: ICONS.embed, run: () => showEmbed(tools, screen.shareable()) },
    ],
  ];
}

/** @param {Tools} tools */
export default function showMenu(tools) {
  const {
    page,
    router: { screen },
  } = tools;
  if (!screen) return;
  page.dialog('menu', () => {
    const { t, settings } = page;
    /** @type {[string, string][]} */
    const themes = THEMES.map((theme) => [theme, t(`theme.${theme}`)]);
    const languages = select([['auto', t('language.auto')], ...LANGUAGE_NAMES], settings.language, (language) =>
      page.set({ language }),
    );
    const switches = SWITCHES.map(([name, label]) =>
      toggle(t(label), settings[name], (on) => page.set({ [name]: on })),
    );
    const body = [
      groupsFor(tools, screen).map((group) => menuEntries(t, group)),
      fields(
        segments(t('theme'), themes, settings.theme, (theme) => page.set({ theme })),
        field(t('language'), languages),
        switches,
      ),
    ];
    return { title: t('menu'), body };
  });
}
