import { create } from './view.js';

/**
 * Runs work that may be long. A toast with a bar appears once the work reports progress, and goes when it ends.
 * @template T
 * @param {{ toast: (text: string, options: { stays: boolean, bar: HTMLProgressElement }) => () => void }} page
 * @param {string} text
 * @param {(show: (share: number) => void) => Promise<T>} work
 */
export async function withProgress(page, text, work) {
  const bar = create('progress', { 'aria-label': text });
  /** @type {(() => void) | undefined} */
  let dismiss;
  try {
    return await work((share) => {
      bar.value = share;
      dismiss ??= page.toast(text, { stays: true, bar });
    });
  } finally {
    dismiss?.();
  }
}
