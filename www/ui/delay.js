/**
 * Gives the eye time to follow a move. Rejects with the signal's reason when aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function delay(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
