/** The eight characters, with how the player has done against each. A press starts a game. */

import { LEVELS } from '../../game/seats.js';
import { challenge } from '../../page/screen.js';
import { duelsIn, nextLevel } from '../../progress/ladder.js';
import { characterName, levelName } from '../../game/players.js';
import { portrait } from '../../views/portrait.js';
import { ratingHistory, STRENGTHS } from '../../progress/rating.js';
import { REVEALING } from '../../ui/reveal.js';
import { h } from '../../ui/view.js';
import { ratingCard } from './rating-card.js';

/** @import { Translate } from '../../i18n/translate.js' */
/** @import { Duel } from '../../progress/ladder.js' */

/** @type {(t: Translate, duels: Duel[]) => string} Only what has happened: no zeros. */
const tally = (t, duels) =>
  Object.entries({ won: 1, drawn: 0.5, lost: 0 })
    .flatMap(([kind, wanted]) => {
      const count = duels.filter(({ score }) => score === wanted).length;
      return count > 0 ? t(`ladder.${kind}`, { count }) : [];
    })
    .join(' · ');

/**
 * @param {import('../../page/screen.js').CommonTools} tools
 * @param {import('../../store/entry.js').Summary[]} summaries
 */
export function ladder({ page: { t }, wasm, navigation }, summaries) {
  const duels = duelsIn(summaries);
  const next = nextLevel(duels);

  /** @param {number} level */
  function rung(level) {
    const own = duels.filter((duel) => duel.level === level);
    const [counted, others] = [own.filter(({ counts }) => counts), own.filter(({ counts }) => !counts)];
    const words = h('span', {},
      h('strong', {}, characterName(t, level), ' ', h('small', {}, `${levelName(t, level)} · ${STRENGTHS[level - 1]}`)),
      h('small', { class: 'plays' }, t(`character.${level}.plays`)),
      h('small', { class: 'tally' }, tally(t, counted)),
      h('small', {}, others.length > 0 ? t('ladder.unrated', { results: tally(t, others) }) : ''),
    );
    const props = {
      ...{
        type: 'button',
        class: counted.some(({ score }) => score === 1) && 'beaten',
        'aria-current': level === next && 'step',
      },
      onclick: () => navigation.go(challenge(level)),
    };
    return h('li', {}, h('button', props, h('span', { class: 'face' }, portrait(level)), words));
  }

  const rungs = h('ol', { class: 'ladder', ...REVEALING }, LEVELS.map(rung));
  return h('div', { class: 'fields' }, h('h3', {}, t('ladder')), ratingCard(t, ratingHistory(wasm, duels)), rungs);
}
