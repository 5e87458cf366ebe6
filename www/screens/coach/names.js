/** Which of the names in the library are the player's. */

import { plainName } from '../../game/players.js';
import { select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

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

/** @type {(tools: import('./coach.js').Tools, changed: () => void) => Names} */
export function namesSection({ page: { t }, stored }, changed) {
  const choices = h('div', { class: 'name-choices' });
  const element = h('fieldset', {}, h('legend', {}, t('coach.name')), choices);
  /** Names stay once they are offered, so that none goes from under a finger. @type {Map<string, HTMLInputElement>} */
  const boxes = new Map();
  let others = h('select');
  let listed = '';

  /** @type {(name: string, isYours: boolean) => void} */
  function choose(name, isYours) {
    const rest = stored.read().names.filter((other) => plainName(other) !== plainName(name));
    stored.update({ names: isYours ? [...rest, name] : rest });
    changed();
  }

  /** @param {string} name */
  function offer(name) {
    if (boxes.has(plainName(name))) return;
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => choose(name, box.checked));
    boxes.set(plainName(name), box);
    choices.insertBefore(h('label', {}, box, h('bdi', {}, name)), others.isConnected ? others : null);
  }

  return {
    element,
    show(summaries) {
      const [all, yours] = [namesIn(summaries), stored.read().names.map(String)];
      for (const name of [...yours, ...all.slice(0, yours.length > 0 ? 0 : OFFERED)]) offer(name);
      for (const [name, box] of boxes) box.checked = yours.map(plainName).includes(name);
      element.hidden = boxes.size === 0;
      const rest = all.filter((name) => !boxes.has(plainName(name))).sort((a, b) => a.localeCompare(b));
      if (listed === (listed = rest.join('\n'))) return;
      others.remove();
      /** @type {[string, string][]} */
      const options = rest.map((name) => [name, name]);
      others = select([['', t('coach.other-name')], ...options], '', (name) => {
        offer(name);
        boxes.get(plainName(name))?.focus();
        choose(name, true);
      });
      others.setAttribute('aria-label', t('coach.other-name'));
      if (rest.length > 0) choices.append(others);
    },
  };
}

/** @typedef {{ element: HTMLElement, show: (summaries: import('../../store/entry.js').Summary[]) => void }} Names */
