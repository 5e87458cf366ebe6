/** Which of the names in the library are the player's. */

import { plainName } from '../../game/players.js';
import { checkbox, select } from '../../ui/controls.js';
import { h } from '../../ui/view.js';

/** Until one is chosen, the commonest names are one press away, and the rest are in a menu. */
const OFFERED = 4;

/** @param {import('../../store/entry.js').Summary[]} summaries Each name once, the commonest first. */
function namesIn(summaries) {
  /** @type {Map<string, { name: string, count: number }>} */
  const found = new Map();
  for (const name of summaries.flatMap(({ names }) => names).filter((name) => name && !/^Player \d$/.test(name))) {
    found.set(plainName(name), { name, count: (found.get(plainName(name))?.count ?? 0) + 1 });
  }
  return [...found.values()].sort((a, b) => b.count - a.count).map(({ name }) => name);
}

/**
 * @param {import('./coach.js').Tools} tools
 * @param {() => unknown} changed
 * @returns {(summaries: import('../../store/entry.js').Summary[]) => import('../../ui/view.js').View}
 */
export function namesSection({ page, stored }, changed) {
  /** Names stay once they are offered, so that none goes from under a finger. @type {Map<string, string>} */
  const offered = new Map();
  let picked = '';

  /** @type {(name: string, isYours: boolean) => unknown} */
  function choose(name, isYours) {
    const rest = stored.read().names.filter((other) => plainName(other) !== plainName(name));
    stored.update({ names: isYours ? [...rest, name] : rest });
    return changed();
  }

  return (summaries) => {
    const { t } = page;
    const [all, yours] = [namesIn(summaries), stored.read().names.map(String)];
    for (const name of yours.length > 0 ? yours : all.slice(0, OFFERED)) offered.set(plainName(name), name);
    const boxes = [...offered].map(([plain, name]) => {
      const box = checkbox(yours.map(plainName).includes(plain), (on) => choose(name, on), { focus: name === picked });
      return h('label', {}, box, h('bdi', {}, name));
    });
    const rest = all.filter((name) => !offered.has(plainName(name))).sort((a, b) => a.localeCompare(b));
    /** @type {[string, string][]} */
    const options = rest.map((name) => [name, name]);
    const others = select([['', t('coach.other-name')], ...options], '', (name) => choose((picked = name), true), {
      'aria-label': t('coach.other-name'),
    });
    const choices = h('div', { class: 'name-choices' }, boxes, rest.length > 0 && others);
    return boxes.length > 0 && h('fieldset', {}, h('legend', {}, t('coach.name')), choices);
  };
}
