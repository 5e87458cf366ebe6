/** Each player's chance to win: a tug of war for two, and a share of the bar each for three or four. */

import { h, setText } from '../../ui/dom.js';
import { percent } from './score.js';

export class ChanceBar {
  element = h('div', { class: 'chance-bar', role: 'img' });
  /** @type {HTMLElement[]} */
  #shares = [];
  #lead = h('i');

  /**
   * @param {import('../../i18n/translate.js').Translate} t
   * @param {{ name: string, paint: string, ink?: string }[]} players
   * @param {number[] | null} chances
   * @param {boolean} thinking While it is, the bar keeps its place, so as not to swing through the middle.
   */
  show(t, players, chances, thinking) {
    if (this.#shares.length !== players.length) this.#build(players.length);
    this.element.classList.toggle('unknown', !chances && !thinking);
    this.element.style.setProperty('--first', players[0].paint);
    this.element.style.setProperty('--second', players[1].paint);
    const texts = chances ? rounded(chances).map((chance) => percent(t, chance)) : [];
    this.#shares.forEach((share, index) => {
      const { paint, ink = '' } = players[index];
      Object.assign(share.style, { background: paint, color: ink });
      setText(share, texts[index] ?? '');
      if (chances) share.style.setProperty('--share', String(chances[index]));
    });
    if (chances) this.#lead.style.width = `${chances[0] * 100}%`;
    const shares = texts.map((text, index) => `${players[index].name} ${text}`).join(', ');
    this.element.setAttribute('aria-label', chances ? t('chance', { shares }) : t('chance.unknown'));
  }

  /** @param {number} length */
  #build(length) {
    const [first, ...others] = (this.#shares = Array.from({ length }, () => h('span')));
    this.element.classList.toggle('crowd', length > 2);
    this.element.replaceChildren(first, length > 2 ? '' : h('div', {}, this.#lead), ...others);
  }
}

/** @param {number[]} chances In hundredths that add up. Only a certainty is 0 or 1. */
function rounded(chances) {
  const points = chances.map((chance) => (chance > 0 ? Math.max(1, Math.round(chance * 100)) : 0));
  points[points.indexOf(Math.max(...points))] += 100 - points.reduce((sum, part) => sum + part);
  return points.map((part) => part / 100);
}
