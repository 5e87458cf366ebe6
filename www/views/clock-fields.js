/** The choice of a clock: none, a usual one, or any minutes and increment. */

import { field, fields, select, textInput } from '../ui/controls.js';
import { codedError } from '../ui/errors.js';

const USUAL = ['3+2', '5+3', '10+5', '15+10'];
const DAYS = ['1d', '3d', '7d', '14d'];

export class ClockFields {
  #wasm;
  #choice;
  #typed;
  #days;

  /**
   * @param {import('../game/types.js').Wasm} wasm
   * @param {string} value such as `5+3`, or '' for no clock
   * @param {{ days?: boolean }} [options] whether a move may have days, which only a server can wait for
   */
  constructor(wasm, value, { days = false } = {}) {
    const [minutes, increment = ''] = (value.includes('+') ? value : '20+0').split('+');
    this.#days = days ? DAYS : [];
    this.#wasm = wasm;
    this.#choice = ['', ...USUAL, ...this.#days].includes(value) ? value : 'custom';
    this.#typed = { minutes, increment };
  }

  get text() {
    return this.#choice === 'custom' ? `${this.#typed.minutes}+${this.#typed.increment || 0}` : this.#choice;
  }

  /** Throws an error that speaks of the field at fault, which gets the focus. */
  read() {
    const checks = { minutes: `${this.text.split('+')[0]}+0`, increment: this.text };
    for (const [name, text] of this.#choice === 'custom' ? Object.entries(checks) : []) {
      try {
        this.#wasm.parseClock(text);
      } catch {
        document.getElementById(`clock-${name}`)?.focus();
        throw codedError(`clock-${name}`, `Bad ${name}`);
      }
    }
    return this.text ? this.#wasm.parseClock(this.text) : null;
  }

  /** @param {import('../i18n/translate.js').Translate} t */
  view(t) {
    /** @type {[string, string][]} */
    const usual = USUAL.map((clock) => [
      clock,
      t('clock.usual', { minutes: parseInt(clock), seconds: clock.split('+')[1] }),
    ]);
    /** @type {[string, string][]} */
    const days = this.#days.map((clock) => [clock, t('clock.days', { days: parseInt(clock) })]);
    const choice = select(
      [['', t('clock.none')], ...usual, ...days, ['custom', t('clock.custom')]],
      this.#choice,
      (chosen) => (this.#choice = chosen),
    );
    /** @param {'minutes' | 'increment'} name */
    const number = (name) => {
      const props = { id: `clock-${name}`, name, type: 'number', min: 0, step: 'any', inputmode: 'decimal' };
      return field(t(`clock.${name}`), textInput(this.#typed[name], (text) => (this.#typed[name] = text), props));
    };
    return [field(t('clock'), choice), this.#choice === 'custom' && fields(number('minutes'), number('increment'))];
  }
}
