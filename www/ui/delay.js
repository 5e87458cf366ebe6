/**
 * Resolves after a time. Rejects with the signal's reason as soon as that is aborted, and leaves no timer behind.
 * @type {(milliseconds: number, signal: AbortSignal) => Promise<void>}
 */
export const delay = (milliseconds, signal) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
