/** The player's rating and the ladder, at `#me`. */

import { mePage, PAGE_STYLES, section } from '../../page/pages.js';
import { duelsIn } from '../../progress/ladder.js';
import { ratingHistory } from '../../progress/rating.js';
import { ICONS } from '../../ui/icons.js';
import { icon } from '../../ui/view.js';
import { tile, TILE_STYLES, tiles } from '../../views/tile.js';
import { ladder } from './ladder.js';
import { ratingCard } from './rating-card.js';

const STYLES = [PAGE_STYLES, TILE_STYLES, new URL('./me.css', import.meta.url)];

/**
 * @param {import('../../page/screen.js').CommonTools & { games: import('../../store/games.js').Games }} tools
 * @returns {Promise<import('../../page/screen.js').Screen>}
 */
export default async function openMe(tools) {
  const { page, wasm, games } = tools;
  const [summaries] = await Promise.all([games.summaries(), page.prepare({ words: ['live'], styles: STYLES })]);
  const duels = duelsIn(summaries);
  const history = ratingHistory(wasm, duels);
  function panel() {
    const { t } = page;
    const online = { picture: icon(ICONS.friend), title: t('device'), detail: t('me.device') };
    return mePage(tools, 'me',
      ratingCard(t, history),
      section(t('ladder'), ladder(tools, duels)),
      tiles('', tile(online, () => tools.navigation.go({ name: 'device' }))),
    );
  }
  return { panel };
}
