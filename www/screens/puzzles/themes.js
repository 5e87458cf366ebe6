/** The puzzles' own page, at `#themes`: the puzzle of the day, and a choice of themes with the progress in each. */

import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import collection from '../../progress/puzzle-collection.js';
import { Progress } from '../../progress/puzzles.js';
import { ICONS } from '../../ui/icons.js';
import { icon } from '../../ui/view.js';
import { dailyTile } from '../../views/daily-tile.js';
import { diagram } from '../../views/diagram.js';
import { tile, TILE_STYLES, tiles } from '../../views/tile.js';

/** @type {(tools: import('./puzzles.js').Tools) => Promise<import('../../page/screen.js').Screen>} */
export default async function openThemes(tools) {
  const { page, wasm, navigation, stored } = tools;
  await page.prepare({ words: ['puzzles'], styles: [PAGE_STYLES, TILE_STYLES] });
  const progress = new Progress(wasm, collection, stored);

  /** @param {string} theme Empty for all of them. */
  function themeTile(theme) {
    const { t } = page;
    const { solved } = progress;
    const puzzles = collection.filter((puzzle) => !theme || puzzle.theme === theme);
    const done = puzzles.filter((puzzle) => solved.has(puzzle)).length;
    const content = {
      picture: theme ? diagram(tools, { text: puzzles[0].position }) : icon(ICONS.puzzles),
      title: t(`motif.${theme || 'any'}`),
      detail: theme ? t(`motif.${theme}.about`) : t('puzzle.rating', { rating: Math.round(progress.rating.rating) }),
      share: done / puzzles.length,
      note: t('tally', { solved: done, total: puzzles.length }),
    };
    return tile(content, () => {
      progress.theme = theme;
      navigation.go({ name: 'puzzles' });
    });
  }

  function panel() {
    const { t } = page;
    const drills = tile({ picture: icon(ICONS.coach), title: t('drills'), detail: t('drills.about') }, () =>
      navigation.go({ name: 'drills' }),
    );
    return pageView(t('puzzles'), 'themes',
      tiles('', dailyTile(tools, progress, 'hero'), themeTile(''), drills),
      section(t('motifs'), tiles('', progress.themes.map(themeTile))),
    );
  }
  return { panel };
}
