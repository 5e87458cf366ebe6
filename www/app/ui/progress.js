import { h } from '../../board/dom.js';

/**
 * Runs work that may be long. A toast with a bar appears once the work reports progress, and goes when it ends.
 * @template T
 * @param {import('../app.js').App} app
 * @param {string} text
 * @param {(show: (share: number) => void) => Promise<T>} work
 */
export async function withProgress(app, text, work) {
  const bar = h('progress', { 'aria-label': text });
  /** @type {(() => void) | undefined} */
  let dismiss;
  try {
    return await work((share) => {
      bar.value = share;
      dismiss ??= app.toast(text, { stays: true, bar });
    });
  } finally {
    dismiss?.();
  }
}
