import { codedError } from '../ui/errors.js';

/** @import { ClockState, Status, TimeControl, Wasm } from './types.js' */

const LONGEST_SECONDS = 24 * 60 * 60;
/** What a player who ran out of time gets back when that is undone and their earlier time is unknown. */
const GRACE_MS = 10_000;
/** Timers stand still while a device sleeps, so one long timer would see a fallen flag late. */
const LOOK_AGAIN_MS = 1000;

/** @param {unknown} time */
export const isTime = (time) => typeof time === 'number' && Number.isFinite(time) && time >= 0;

/** @param {Status} status An ending is undone and redone as a move is. */
const stepOf = ({ ply, result }) => ply + (result ? 1 : 0);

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
  const fits = (/** @type {number} */ seconds) => isTime(seconds) && seconds <= LONGEST_SECONDS;
  if (base > 0 && fits(base) && fits(increment)) return { base, increment };
  throw codedError('bad-clock', `"${value}" is not minutes and an increment in seconds, such as 5+3`, { value });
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
  /** The times after each step of the game, for undo and redo. @type {(number[] | null)[]} */
  #past;
  /** While true, no clock runs. The next move ends it. */
  stopped;

  /**
   * @param {Wasm} wasm
   * @param {TimeControl & ClockState} control
   * @param {number} players
   * @param {() => void} onFlag Called when the running clock has reached zero.
   */
  constructor(wasm, { base, increment, left = [], past, stopped }, players, onFlag) {
    /** @type {TimeControl} */
    this.control = checkClock({ base, increment });
    this.#clocks = new wasm.Clocks(players, base * 1000, increment * 1000);
    this.#onFlag = onFlag;
    left.slice(0, players).forEach((time, index) => this.#clocks.set(index + 1, time));
    const isWhole = (/** @type {unknown} */ times) =>
      Array.isArray(times) && times.length === players && times.every(isTime);
    this.#past = Array.isArray(past) ? past.map((times) => (isWhole(times) ? times : null)) : [];
    this.stopped = stopped === true;
  }

  /** @returns {TimeControl & ClockState} All that is needed to make this clock again. */
  get state() {
    const past = Array.from(this.#past, (times) => times ?? null);
    return { ...this.control, left: this.left, past, ...(this.stopped && { stopped: true }) };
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

  /** @param {number | null} wanted Whose clock runs from now on. */
  run(wanted) {
    const player = this.stopped ? null : wanted;
    this.#clocks.run(player ?? undefined, Date.now());
    clearTimeout(this.#alarm);
    const look = () => (this.flagged ? this.#onFlag() : this.run(player));
    if (player) this.#alarm = setTimeout(look, Math.min(this.left[player - 1], LOOK_AGAIN_MS));
  }

  /** Ends a turn, and adds the increment. */
  press() {
    this.#clocks.press(Date.now());
    this.stopped = false;
  }

  /** @param {Status} status Notes the times with which the game has come to it. */
  note(status) {
    this.#past.length = stepOf(status);
    this.#past.push(this.left);
  }

  /** @param {Status} status Sets the clocks to what they showed when the game came to it. */
  rewind(status) {
    this.run(null);
    const { ply, result, playing } = status;
    const full = this.left.map(() => this.control.base * 1000);
    // A save without a past has only its present, which is noted so that playing a move again gains nothing twice.
    const times = ply === 0 && !result ? full : (this.#past[stepOf(status)] ??= this.left);
    const mayPlayOn = (/** @type {number} */ index) => !result && playing.includes(index + 1);
    times.forEach((time, index) => this.#clocks.set(index + 1, time || (mayPlayOn(index) ? GRACE_MS : 0)));
  }

  /** @param {Status} status Makes sure that there are times to come back to, before it is undone. */
  leave(status) {
    this.#past[stepOf(status)] ??= this.left;
  }
}
