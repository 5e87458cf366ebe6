import { ONLINE_NEEDS } from '../../../page/online/online.js';
import { TILE_STYLES } from '../../../views/tile.js';

/** For `page.prepare`: what the screen and the dialog both bring. */
export const LIVE_NEEDS = {
  ...ONLINE_NEEDS,
  styles: [...ONLINE_NEEDS.styles, TILE_STYLES, new URL('./live.css', import.meta.url)],
};
