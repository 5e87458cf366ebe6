/** The buttons and fields that every panel and dialog is made of. The last argument of each is further props. */

import { h, icon, labelled } from './view.js';

/** @import { Props, Tag, View } from './view.js' */
/** @typedef {[value: string, label: View]} Choice */
/**
 * @typedef {{ kind?: string, enabled?: boolean } & Props} Look `kind` is `primary`, `quiet`, `danger`, `tool` or
 *   `entry`.
 */

/** @type {(label: View, onclick: (event: Event) => unknown, look?: Look & { icon?: string, picture?: View }) => Tag} */
export const button = (label, onclick, { icon: path, picture, kind = 'plain', enabled = true, ...props } = {}) =>
  h('button', { type: 'button', class: ['button', kind], 'aria-disabled': !enabled, onclick, ...props },
    picture ?? (path && icon(path)),
    label && h('span', {}, label),
  );

/** @type {(path: string, label: string, onclick: () => unknown, look?: Look) => Tag} */
export const iconButton = (path, label, onclick, look) =>
  button(null, onclick, { icon: path, kind: 'icon', ...labelled(label), ...look });

/** @type {(label: string, control: View) => Tag} */
export const field = (label, control) => h('label', { class: 'field' }, h('span', {}, label), control);

/** @type {(...children: View[]) => Tag} */
export const fields = (...children) => h('div', { class: 'fields' }, children);

/** @type {(text: View, props?: Props) => Tag} */
export const hint = (text, props) => h('p', { class: 'hint', ...props }, text);

/** @param {string} text Why something failed, which screen readers hear. Empty, it takes no room. */
export const problem = (text) => h('p', { class: 'problem', role: 'alert' }, text);

/** @type {(changed: (value: string) => unknown) => (event: Event) => unknown} */
export const withValue = (changed) => (event) => changed(Object(event.target).value);

/** @type {(value: string, changed: (value: string) => unknown, props?: Props) => Tag} */
export const textInput = (value, changed, props) =>
  h('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', value, oninput: withValue(changed), ...props });

/** @param {Choice} choice */
export const option = ([value, label]) => h('option', { key: value, value }, label);

/**
 * A menu of choices. A value that is none of them gives way to the first.
 * @type {(choices: Choice[], value: string, changed: (value: string) => unknown, props?: Props) => Tag}
 */
export function select(choices, value, changed, props) {
  const [shown] = choices.find(([choice]) => choice === value) ?? choices[0];
  return h('select', { value: shown, onchange: withValue(changed), ...props }, choices.map(option));
}

/**
 * A few choices side by side, which are radio buttons underneath.
 * @type {(label: string, choices: Choice[], value: string, changed: (value: string) => unknown, props?: Props) => Tag}
 */
export function segments(label, choices, value, changed, props) {
  const options = choices.map(([choice, content]) => {
    const radio = {
      type: 'radio',
      name: label,
      value: choice,
      checked: choice === value,
      onchange: () => changed(choice),
    };
    return h('label', { key: choice }, h('input', radio), h('span', {}, content));
  });
  const group = h('div', { class: 'segments', role: 'radiogroup', 'aria-label': label }, options);
  return h('div', { class: 'field', ...props }, h('span', { 'aria-hidden': true }, label), group);
}

/** @type {(checked: boolean, changed: (on: boolean) => unknown, props?: Props) => Tag} */
export const checkbox = (checked, changed, props) =>
  h('input', { type: 'checkbox', checked, onchange: () => changed(!checked), ...props });

/** @type {(label: string, on: boolean, changed: (on: boolean) => unknown) => Tag} */
export const toggle = (label, on, changed) => field(label, checkbox(on, changed, { role: 'switch' }));

/**
 * For `onkeydown`: Enter in any field, as in a form.
 * @type {(submit: () => unknown) => (event: KeyboardEvent) => unknown}
 */
export const onEnter = (submit) => (event) => {
  if (event.key !== 'Enter' || event.isComposing || !Object(event.target).matches('input, select')) return undefined;
  event.preventDefault();
  return submit();
};

/** @type {(values: number[], label?: (value: number) => string) => Choice[]} */
export const numberChoices = (values, label = String) => values.map((value) => [String(value), label(value)]);
