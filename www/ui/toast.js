/** A line of news that keeps off the board and takes no focus. */

import { h } from './dom.js';
import { button, iconButton } from './controls.js';
import { ICONS } from './icons.js';

/**
 * @typedef {object} ToastOptions
 * @property {string} closeLabel
 * @property {{ label: string, run: () => unknown }} [action]
 * @property {HTMLProgressElement} [bar] A toast with one is no news, and replaces no other.
 * @property {boolean} [fault]
 * @property {boolean} [stays] until it is dismissed
 * @property {string} [topic] by which it is withdrawn when it is no longer true
 */

const SHORT_TIME = 4000;
const LONG_TIME = 12_000;

const region = h('div', { class: 'toasts', role: 'status', 'aria-atomic': 'false' });

/** Keeps the toasts within reach, as a modal dialog shuts off everything outside itself. */
export function raiseToasts() {
  (document.querySelector('dialog[open]') ?? document.querySelector('main'))?.append(region);
}

raiseToasts();

/** @param {string} topic */
export function withdrawToasts(topic) {
  for (const element of region.querySelectorAll(`[data-topic='${topic}']`)) element.remove();
}

/**
 * Shows a toast in the place of any passing one, but news never takes the place of an error.
 * @param {string} text
 * @param {ToastOptions} options
 * @returns {() => void} dismisses it
 */
export function toast(text, { closeLabel, action, bar, fault = false, stays = false, topic = '' }) {
  const element = h('div', { class: 'toast', 'data-topic': topic }, h('p', {}, text));
  const dismiss = () => element.remove();
  element.classList.toggle('fault', fault);
  element.classList.toggle('stays', stays);
  element.classList.toggle('passing', !(action || bar || fault || stays));
  if (bar) element.append(bar);
  if (action) {
    const act = () => {
      dismiss();
      action.run();
    };
    element.append(button(action.label, act, { kind: 'quiet' }));
  }
  element.append(iconButton(ICONS.close, closeLabel, dismiss));
  for (const other of bar ? [] : [...region.children]) {
    if (!other.matches(fault ? '.stays' : '.stays, .fault') || other.firstChild?.textContent === text) other.remove();
  }
  region.append(element);

  const time = action || fault ? LONG_TIME : SHORT_TIME;
  // One that has only come up under a resting pointer must not keep covering what is beneath it.
  const held = time === LONG_TIME ? ':hover, :focus-within' : ':focus-within';
  const expire = () => (element.matches(held) ? setTimeout(expire, SHORT_TIME) : dismiss());
  if (!stays) setTimeout(expire, time);
  return dismiss;
}
