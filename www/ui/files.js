/** Files and the clipboard. */

import { button } from './controls.js';
import { ICONS } from './icons.js';
import { create, h } from './view.js';

/** Long enough for any browser to have begun the download. */
const KEEP_TIME = 60_000;

/** @type {(name: string, extension: string, blob: Blob) => void} */
export function download(name, extension, blob) {
  const href = URL.createObjectURL(blob);
  // Swedish writes the local date as 2026-12-25, which sorts well among files.
  create('a', { href, download: `${name}-${new Date().toLocaleDateString('sv')}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_TIME);
}

/**
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => unknown} chosen
 */
export function fileButton(label, chosen) {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    target.value = '';
    return files.length > 0 && chosen(files);
  }
  const ask = (/** @type {any} */ event) => event.currentTarget.nextSibling.click();
  return [
    button(label, ask, { icon: ICONS.upload }),
    h('input', { type: 'file', multiple: true, hidden: true, onchange }),
  ];
}

/**
 * Copies what a field shows. Where the browser allows no copying, leaves it selected for the player to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // Pages served without HTTPS have only this older way.
    return document.execCommand('copy');
  }
}
