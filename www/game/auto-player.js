import { delay } from '../ui/delay.js';

/** @import { Engine, Status, WasmGame } from './types.js' */

/** A reply that comes at once reads as a glitch, and hides the end of the last move's glide. */
const PAUSE_MS = 450;
/** A computer that is short of time does not pause. */
const HURRY_MS = 20_000;
/** However much time its clock has, nobody is kept waiting for longer. */
const MOST_THINKING_MS = 2500;
/** Long enough to see that there is no move, before the pass is played. */
const FORCED_PASS_MS = 1200;
/** How long to wait before asking an engine that has failed again. */
const RETRY_MS = 3000;

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} Ends early, and quietly, with the signal. */
const wait = (milliseconds, signal) => delay(milliseconds, signal).catch(() => {});

/** Plays the turns that need no person: a computer's move, and a forced pass at this screen. */
export class AutoPlayer {
  #engine;
  #onMove;
  #onFault;
  /** Aborted as soon as the turn is no longer wanted, which drops a late reply. */
  #abort = new AbortController();
  /** Names the turn in hand. @type {string | null} */
  #turn = null;

  /**
   * @param {Engine} engine
   * @param {{ onMove: (move: string, player: number) => void, onFault: (error: unknown) => void }} listeners
   */
  constructor(engine, { onMove, onFault }) {
    this.#engine = engine;
    this.#onMove = onMove;
    this.#onFault = onFault;
  }

  get busy() {
    return this.#turn !== null;
  }

  /**
   * Takes up the turn at the end of a game if it needs no person, and drops any other.
   * @param {WasmGame} game
   * @param {Status} status
   * @param {import('./seats.js').Seat} seat Who is to move.
   */
  attend(game, { node, turn, mustPass, repeated }, { code, here, level }) {
    if (this.#turn === `${node} ${code}`) return;
    this.stop();
    // When everyone must pass, the round stops at a human, who can claim the draw.
    if (level === null && (!here || !mustPass || repeated)) return;
    this.#turn = `${node} ${code}`;
    const { signal } = (this.#abort = new AbortController());
    const request = () => {
      const clocks = game.clocks(Date.now());
      return {
        position: game.startPosition(),
        moves: game.mainLine(),
        level: level ?? undefined,
        seed: Math.floor(Math.random() * 2 ** 32),
        ...(clocks && {
          clock: { left: clocks.left[turn - 1], increment: clocks.increment },
          movetime: MOST_THINKING_MS,
        }),
      };
    };
    const move = mustPass ? wait(FORCED_PASS_MS, signal).then(() => 'pass') : this.#choose(request, signal);
    move.then((move) => move && !signal.aborted && this.#onMove(move, turn)).catch(this.#onFault);
  }

  stop() {
    this.#abort.abort();
    this.#turn = null;
  }

  /** Also ends the worker. The next computer's turn starts another. */
  dispose() {
    this.stop();
    this.#engine.dispose();
  }

  /**
   * The engine replaces a dead worker by itself. If it fails even so, the player is told once and it is
   * asked again and again, so that the game goes on when it can.
   * @param {() => Parameters<Engine['search']>[0]} makeRequest
   * @param {AbortSignal} signal
   */
  async #choose(makeRequest, signal) {
    for (let told = false; !signal.aborted; told = true) {
      const request = makeRequest();
      const pause = wait((request.clock?.left ?? Infinity) < HURRY_MS ? 0 : PAUSE_MS, signal);
      try {
        const { best } = await this.#engine.search(request, { signal });
        await pause;
        return best;
      } catch (error) {
        if (signal.aborted) break;
        if (!told) this.#onFault(error);
        await wait(RETRY_MS, signal);
      }
    }
    return null;
  }
}
