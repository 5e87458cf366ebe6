/** The eight characters, with how the player has done against each. A press starts a game. */

import { LEVELS } from '../../game/seats.js';
import { challenge } from '../../page/screen.js';
import { nextLevel } from '../../progress/ladder.js';
import { characterName, levelName } from '../../game/players.js';
import { portrait } from '../../views/portrait.js';
import { STRENGTHS } from '../../progress/rating.js';
import { h } from '../../ui/view.js';
import { tile, tiles } from '../../views/tile.js';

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

/** @type {(tools: import('../../page/screen.js').CommonTools, duels: Duel[]) => import('../../ui/view.js').View} */
export function ladder({ page: { t }, navigation }, duels) {
  const rungs = LEVELS.map((level) => {
    const own = duels.filter((duel) => duel.level === level);
    const [counted, others] = [own.filter(({ counts }) => counts), own.filter(({ counts }) => !counts)];
    const content = {
      kind: counted.some(({ score }) => score === 1) && 'done',
      picture: portrait(level),
      title: characterName(t, level),
      detail: `${levelName(t, level)} · ${STRENGTHS[level - 1]}`,
      note: [
        h('span', {}, t(`character.${level}.plays`)),
        h('b', { class: 'tally' }, tally(t, counted)),
        others.length > 0 && h('span', {}, t('ladder.unrated', { results: tally(t, others) })),
      ],
    };
    return tile(content, () => navigation.go(challenge(level)), {
      'aria-current': level === nextLevel(duels) && 'step',
    });
  });
  return tiles('upright ladder', rungs);
}
