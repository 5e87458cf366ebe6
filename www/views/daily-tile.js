import { diagram } from './diagram.js';
import { tile } from './tile.js';

/**
 * The puzzle of the day, in the words of the part `puzzles`.
 * @param {import('../page/screen.js').CommonTools} tools
 * @param {import('../progress/puzzles.js').Progress} progress
 * @param {string} [kind]
 */
export function dailyTile(tools, { daily, dailySolved, streak }, kind = '') {
  const { t } = tools.page;
  const content = {
    kind: `${kind} ${dailySolved ? 'done' : ''}`,
    picture: diagram(tools, { text: daily.position }, { facing: true }),
    title: t('daily'),
    detail: t(dailySolved ? 'daily.solved' : 'daily.waiting'),
    note: streak > 1 && t('daily.streak', { count: streak }),
  };
  return tile(content, () => tools.navigation.go({ name: 'puzzles', value: 'daily' }));
}
