/** Each player's chance to win: a tug of war for two, and a share of the bar each for three or four. */

import { h } from '../../ui/view.js';
import { percent } from './score.js';

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {{ name: string, paint: string, ink?: string }[]} players
 * @param {{ chances: number[] | null, widths: number[], thinking: boolean }} verdict `widths` are the last chances that
 *   were known, so that the bar does not swing through the middle while the engine thinks.
 */
export function chanceBar(t, players, { chances, widths, thinking }) {
  const texts = chances ? rounded(chances).map((chance) => percent(t, chance)) : [];
  const [first, ...others] = players.map(({ paint, ink }, index) =>
    h('span', { style: { background: paint, color: ink, '--share': widths[index] } }, texts[index]),
  );
  const isCrowd = players.length > 2;
  const shares = texts.map((text, index) => `${players[index].name} ${text}`).join(', ');
  const props = {
    class: ['chance-bar', isCrowd && 'crowd', !chances && !thinking && 'unknown'],
    role: 'img',
    'aria-label': chances ? t('chance', { shares }) : t('chance.unknown'),
    style: { '--first': players[0].paint, '--second': players[1].paint },
  };
  return h(
    'div', props, first, !isCrowd && h('div', {}, h('i', { style: { width: `${(widths[0] ?? 0.5) * 100}%` } })), others,
  );
}

/** @param {number[]} chances In hundredths that add up. Only a certainty is 0 or 1. */
function rounded(chances) {
  const points = chances.map((chance) => (chance > 0 ? Math.max(1, Math.round(chance * 100)) : 0));
  points[points.indexOf(Math.max(...points))] += 100 - points.reduce((sum, part) => sum + part);
  return points.map((part) => part / 100);
}
