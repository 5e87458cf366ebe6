/** The choice of a clock: none, a usual one, or any minutes and increment. */

import { h } from '../ui/dom.js';
import { parseClock } from '../game/clock.js';
import { field, select } from '../ui/controls.js';
import { codedError } from '../ui/errors.js';

const USUAL = ['3+2', '5+3', '10+5', '15+10'];

/** @param {string} text */
function isClock(text) {
  try {
    return Boolean(parseClock(text));
  } catch {
    return false;
  }
}

/**
 * @param {import('../i18n/translate.js').Translate} t
 * @param {string} value such as `5+3`, or '' for no clock
 */
export function clockFields(t, value) {
  const [minutes, increment] = ['minutes', 'increment'].map((name, index) => {
    const input = h('input', { type: 'number', min: '0', step: 'any', inputmode: 'decimal', name });
    input.value = (value || '20+0').split('+')[index] ?? '';
    return input;
  });
  const custom = h('div', { class: 'fields' });
  custom.append(field(t('clock.minutes'), minutes), field(t('clock.increment'), increment));
  /** @type {[string, string][]} */
  const usual = USUAL.map((clock) => {
    const { base, increment: seconds } = parseClock(clock);
    return [clock, t('clock.usual', { minutes: base / 60, seconds })];
  });
  const chosen = value === '' || USUAL.includes(value) ? value : 'custom';
  const show = () => (custom.hidden = choice.value !== 'custom');
  const choice = select([['', t('clock.none')], ...usual, ['custom', t('clock.custom')]], chosen, show);
  show();

  const text = () => (choice.value === 'custom' ? `${minutes.value}+${increment.value || 0}` : choice.value);
  return {
    elements: [field(t('clock'), choice), custom],
    text,
    /** Throws an error that speaks of the field at fault, which gets the focus. */
    read() {
      if (!text()) return null;
      if (isClock(text())) return parseClock(text());
      const inMinutes = !isClock(`${minutes.value}+0`);
      (inMinutes ? minutes : increment).focus();
      throw inMinutes ? codedError('clock-minutes', 'Bad minutes') : codedError('clock-increment', 'Bad increment');
    },
  };
}
