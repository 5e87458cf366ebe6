/** A line of news that covers nothing and takes no focus. */

import { button, iconButton } from './controls.js';
import { ICONS } from './icons.js';
import { create, h, mount } from './view.js';

/**
 * @typedef {object} ToastOptions
 * @property {string} closeLabel
 * @property {{ label: string, run: () => unknown }} [action]
 * @property {HTMLProgressElement} [bar] A toast with one is no news, and replaces no other.
 * @property {boolean} [fault]
 * @property {boolean} [stays] until it is dismissed
 * @property {string} [topic] by which it is withdrawn when it is no longer true
 *
 * @typedef {ToastOptions & { text: string, key: number }} Toast
 */

const SHORT_TIME = 4000;
const LONG_TIME = 12_000;
/** The letters that can be read in the short time. */
const QUICK_READ = 80;

/** @type {Toast[]} */
let toasts = [];
let count = 0;
const region = create('div', { class: 'toasts', role: 'status', 'aria-atomic': 'false' });
const redraw = mount(region, () => toasts.map(toastView));

/** Keeps the toasts within reach, as a modal dialog shuts off everything outside itself. */
export function raiseToasts() {
  (document.querySelector('dialog[open]') ?? document.querySelector('main'))?.append(region);
}

raiseToasts();

/** @param {(toast: Toast) => unknown} goes */
function remove(goes) {
  toasts = toasts.filter((one) => !goes(one));
  redraw();
}

/** @param {string} topic */
export const withdrawToasts = (topic) => remove((one) => one.topic === topic);

/**
 * Shows a toast in the place of any passing one, but news never takes the place of an error.
 * @param {string} text
 * @param {ToastOptions} options
 * @returns {() => void} dismisses it
 */
export function toast(text, options) {
  const added = { ...options, text, key: ++count };
  /** @param {Toast} other */
  const isReplaced = (other) => other.text === text || !(other.stays || (other.fault && !added.fault));
  toasts = [...toasts.filter((other) => added.bar || !isReplaced(other)), added];
  redraw();
  return () => remove((one) => one === added);
}

/** @param {Toast} shown */
function toastView(shown) {
  const { key, text, closeLabel, action, bar, fault, stays } = shown;
  const dismiss = () => remove((one) => one === shown);
  const act = () => {
    dismiss();
    action?.run();
  };
  /** @param {HTMLElement} element */
  function made(element) {
    const time = action || fault || text.length > QUICK_READ ? LONG_TIME : SHORT_TIME;
    // One that has only come up under a resting pointer is not being read.
    const held = time === LONG_TIME ? ':hover, :focus-within' : ':focus-within';
    const expire = () => (element.matches(held) ? setTimeout(expire, SHORT_TIME) : dismiss());
    if (!stays) setTimeout(expire, time);
  }
  return h('div', { key, made, class: ['toast', fault && 'fault'] },
    h('p', {}, text),
    bar,
    action && button(action.label, act, { kind: 'quiet' }),
    iconButton(ICONS.close, closeLabel, dismiss),
  );
}
