/** The four places, which are always one press away, and the settings. */

import { iconButton } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { h, icon } from '../ui/view.js';

/** Each place's icon, and the screens that belong to it. The first is its own page. */
const PLACES = {
  play: {
    path: ICONS.pawn,
    screens: ['today', 'play', 'live', 'online', 'tournament', 'wall', 'watch', 'analysis', 'editor'],
  },
  puzzles: { path: ICONS.puzzles, screens: ['themes', 'puzzles', 'drills'] },
  learn: { path: ICONS.lesson, screens: ['learn', 'help', 'lesson', 'study'] },
  me: { path: ICONS.me, screens: ['me', 'library', 'coach', 'device', 'owner'] },
};

/** @param {import('./intake.js').Tools} tools */
export function barView({ page: { t }, router }) {
  const here = router.address.name;
  const places = Object.entries(PLACES).map(([name, { path, screens }]) => {
    // From anywhere but the game's own board, Play leads back to a game that is in play.
    const onclick = () =>
      name === 'play' && here !== 'play' && here !== 'today' ? router.goHome() : router.go({ name: screens[0] });
    return h('button', { type: 'button', 'aria-current': screens.includes(here) && 'page', onclick },
      icon(path),
      h('span', {}, t(`place.${name}`)),
    );
  });
  return [
    h('nav', { 'aria-label': t('places') }, places),
    iconButton(ICONS.settings, t('settings'), () => router.go({ name: 'settings' })),
  ];
}
