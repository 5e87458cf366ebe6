/** The buttons and fields that every panel and dialog is made of. */

import { h, icon, iconButton as drawnButton, setLabel, setText } from './dom.js';

/** @typedef {[value: string, label: string | Node]} Choice */

/**
 * @param {string} label
 * @param {() => void} action
 * @param {{ icon?: string, kind?: 'primary' | 'quiet' | 'danger' | 'tool' | 'entry' | 'plain' }} [look]
 */
export function button(label, action, { icon: path, kind = 'plain' } = {}) {
  const element = h('button', { type: 'button', class: `button ${kind}` }, h('span', {}, label));
  if (path) element.prepend(icon(path));
  element.addEventListener('click', () => isEnabled(element) && action());
  return element;
}

/** @type {(path: string, label: string, action: () => void) => HTMLButtonElement} */
export function iconButton(path, label, action) {
  const element = drawnButton(path, () => isEnabled(element) && action(), { class: 'button icon' });
  setLabel(element, label);
  return element;
}

/**
 * A button that was truly disabled would drop the focus, as when the last move is undone.
 * @type {(element: HTMLElement, enabled: boolean) => void}
 */
export const setEnabled = (element, enabled) => element.setAttribute('aria-disabled', String(!enabled));

/** @param {HTMLElement} element */
const isEnabled = (element) => element.getAttribute('aria-disabled') !== 'true';

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => h('label', { class: 'field' }, h('span', {}, label), control);

/**
 * A menu of choices. A value that is none of them gives way to the first.
 * @param {[value: string, label: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} [changed]
 */
export function select(choices, value, changed) {
  const element = h('select', {}, ...choices.map(([choice, label]) => h('option', { value: choice }, label)));
  element.value = choices.some(([choice]) => choice === value) ? value : choices[0][0];
  element.addEventListener('change', () => changed?.(element.value));
  return element;
}

let groups = 0;

/**
 * A few choices side by side, which are radio buttons underneath.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => void} changed
 */
export function segments(label, choices, value, changed) {
  const name = `choice-${++groups}`;
  const options = choices.map(([choice, content]) => {
    const input = h('input', { type: 'radio', name, value: choice });
    input.checked = choice === value;
    input.addEventListener('change', () => changed(choice));
    return h('label', {}, input, h('span', {}, content));
  });
  const group = h('div', { class: 'segments', role: 'radiogroup', 'aria-labelledby': name }, ...options);
  return h('div', { class: 'field' }, h('span', { id: name }, label), group);
}

/** @type {(label: string, on: boolean, changed: (on: boolean) => void) => HTMLElement} */
export function toggle(label, on, changed) {
  const input = h('input', { type: 'checkbox', role: 'switch' });
  input.checked = on;
  input.addEventListener('change', () => changed(input.checked));
  return field(label, input);
}

/** @type {(element: HTMLElement, label: string) => void} For one that `button` made. */
export const setButtonText = (element, label) => setText(/** @type {HTMLElement} */ (element.lastChild), label);

/**
 * Hides or shows something. If that takes away the focus, `heir` gets it.
 * @type {(element: HTMLElement, shown: boolean, heir: HTMLElement) => void}
 */
export function setShown(element, shown, heir) {
  if (!shown && element.contains(document.activeElement)) heir.focus({ preventScroll: true });
  element.hidden = !shown;
}

/** @type {(values: number[], label?: (value: number) => string) => [string, string][]} */
export const numberChoices = (values, label = String) => values.map((value) => [String(value), label(value)]);
