import { gameError } from './errors.js';

/** @import { TimeControl, Wasm } from './types.js' */

const LONGEST_SECONDS = 24 * 60 * 60;
/** What a player who ran out of time gets back when that is undone and their earlier time is unknown. */
const GRACE_MS = 10_000;
/** Timers stand still while a device sleeps, so one long timer would see a fallen flag late. */
const LOOK_AGAIN_MS = 1000;

/**
 * Reads minutes and an increment in seconds, as in `5+3`.
 * @param {string} text
 * @returns {TimeControl}
 */
export function parseClock(text) {
  const [, minutes, increment = 0] = /^\s*(\d*\.?\d+)\s*(?:\+\s*(\d*\.?\d+)\s*)?$/.exec(text) ?? [];
  return checkClock({ base: Math.round(Number(minutes) * 60_000) / 1000, increment: Number(increment) }, text);
}

/**
 * @param {TimeControl} control
 * @param {string} [value] How the user wrote it.
 * @returns {TimeControl} Without anything else that the given one held.
 */
export function checkClock(control, value = `${control.base / 60}+${control.increment}`) {
  const { base, increment } = control;
  const isTime = (/** @type {number} */ seconds) => Number.isFinite(seconds) && seconds >= 0 && seconds <= LONGEST_SECONDS;
  if (base > 0 && isTime(base) && isTime(increment)) return { base, increment };
  throw gameError('bad-clock', `"${value}" is not minutes and an increment in seconds, such as 5+3`, { value });
}

/**
 * The players' clocks, with an alarm for a fallen flag. Time is read from `Date.now()`, which unlike
 * timers and `performance.now()` goes on while a tab sleeps.
 */
export class GameClock {
  #clocks;
  #onFlag;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  /** The times on arriving at each ply, for undo and redo. @type {number[][]} */
  #timesAtPly = [];

  /**
   * @param {Wasm} wasm
   * @param {TimeControl & { left?: number[] }} control
   * @param {number} players
   * @param {() => void} onFlag Called when the running clock has reached zero.
   */
  constructor(wasm, { base, increment, left = [] }, players, onFlag) {
    /** @type {TimeControl} */
    this.control = checkClock({ base, increment });
    this.#clocks = new wasm.Clocks(players, base * 1000, increment * 1000);
    this.#onFlag = onFlag;
    left.slice(0, players).forEach((time, index) => this.#clocks.set(index + 1, time));
  }

  /** Milliseconds left for each player, now. */
  get left() {
    return Array.from(this.#clocks.left(Date.now()));
  }

  get running() {
    return this.#clocks.running() ?? null;
  }

  /** Whether the running clock has reached zero. */
  get flagged() {
    return this.#clocks.flagged(Date.now());
  }

  /** @param {number | null} player Whose clock runs from now on. */
  run(player) {
    this.#clocks.run(player ?? undefined, Date.now());
    clearTimeout(this.#alarm);
    const look = () => (this.flagged ? this.#onFlag() : this.run(player));
    if (player) this.#alarm = setTimeout(look, Math.min(this.left[player - 1], LOOK_AGAIN_MS));
  }

  /** @param {number} ply The number of moves played, with the one that ends this turn. */
  press(ply) {
    this.#clocks.press(Date.now());
    this.#timesAtPly.length = ply;
    this.#timesAtPly[ply] = this.left;
  }

  /** @param {number} ply Sets the clocks to what they showed after that many moves. */
  rewind(ply) {
    this.run(null);
    const full = this.left.map(() => this.control.base * 1000);
    const times = ply === 0 ? full : (this.#timesAtPly[ply] ?? this.left);
    times.forEach((time, index) => this.#clocks.set(index + 1, time || GRACE_MS));
  }
}
