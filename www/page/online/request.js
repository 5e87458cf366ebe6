import { errorMessage } from '../../i18n/errors.js';
import { button, problem } from '../../ui/controls.js';

/** One request at a time, with a button that makes it and a place that says why it failed. */
export class Request {
  #make;
  #busy = false;
  /** @type {unknown} */
  #fault = null;

  /** @param {() => unknown} make */
  constructor(make) {
    this.#make = make;
  }

  submit = async () => {
    if (this.#busy) return;
    [this.#busy, this.#fault] = [true, null];
    try {
      await this.#make();
    } catch (error) {
      this.#fault = error;
    }
    this.#busy = false;
  };

  /** @type {(t: import('../../i18n/translate.js').Translate, label: string) => import('../../ui/view.js').View} */
  view(t, label) {
    return [
      problem(this.#fault ? errorMessage(t, this.#fault) : ''),
      button(t(label), this.submit, { kind: 'primary', enabled: !this.#busy }),
    ];
  }
}
