/** @import { Engine } from './types.js' */

/** A reply that comes at once reads as a glitch, and hides the end of the last move's glide. */
const PAUSE_MS = 450;
/** A computer that is short of time does not pause. */
const HURRY_MS = 20_000;
/** How long to wait before asking an engine that has failed again. */
const RETRY_MS = 3000;

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal Ends the wait early.
 * @returns {Promise<void>}
 */
export function wait(milliseconds, signal) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, milliseconds);
    signal.addEventListener('abort', done);
  });
}

/**
 * Asks an engine for a computer's move. The engine replaces a dead worker by itself; if it fails even
 * so, the player is told once and it is asked again and again, so that the game goes on when it can.
 * @param {Engine} engine
 * @param {{ position: string, moves: string[], level: number, clock?: { left: number, increment: number } }} request
 * @param {{ signal: AbortSignal, onFault: (error: unknown) => void }} options
 * @returns {Promise<string | null>} Null once aborted.
 */
export async function chooseMove(engine, request, { signal, onFault }) {
  const hurried = request.clock && request.clock.left < HURRY_MS;
  const pause = wait(hurried ? 0 : PAUSE_MS, signal);
  for (let told = false; !signal.aborted; told = true) {
    try {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const { best } = await engine.search({ ...request, seed }, { signal });
      await pause;
      return signal.aborted ? null : best;
    } catch (error) {
      if (signal.aborted) break;
      if (!told) onFault(error);
      await wait(RETRY_MS, signal);
    }
  }
  return null;
}
