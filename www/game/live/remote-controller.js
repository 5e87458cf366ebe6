import { Controller } from '../controller.js';
import { nameTag } from '../records.js';
import { codesOf, seatOf, seatsAround } from '../seats.js';

/** @import { Action, ClockReading, Wasm } from '../types.js' */

/**
 * A match that a server referees, with the interface of one that is played here. The same rules run here on a copy, to
 * show a move at once and to say what is allowed. What the server sends then takes the copy's place.
 */
export class RemoteController extends Controller {
  #wasm;
  #session;

  /**
   * @param {Wasm} wasm
   * @param {import('./session.js').Session} session
   */
  constructor(wasm, session) {
    // The server plays the computers, so here they think for as long as it does.
    super(wasm, { createEngine: () => ({ search: () => new Promise(() => {}), dispose() {} }) });
    this.#wasm = wasm;
    this.#session = session;
    this.addEventListener('move', (event) => {
      const { move, player } = Object(event).detail;
      if (player === session.player) session.play(move);
    });
    session.addEventListener('fault', (event) => this.emit('error', Object(event).detail));
    session.addEventListener('change', () => this.#follow());
    this.#follow();
  }

  /** @returns {ClockReading | null} They are only read: no flag falls here. */
  get clocks() {
    const { game, clocks: left, failure } = this.#session;
    if (!game?.setup.clock || !left) return null;
    return {
      control: game.setup.clock,
      increment: 0,
      left,
      running: failure ? null : game.running,
      deadline: null,
      stopped: false,
    };
  }

  get canUndo() {
    return false;
  }

  get canMove() {
    return super.canMove && !this.#session.game?.paused;
  }

  get actions() {
    const { offline, pending, game } = this.#session;
    // Calling a game off takes the place of resigning it, and a tournament's next game is its host's to start.
    const barred = [game?.abortable && 'resign', game?.tournament && 'ask-rematch'];
    return offline || pending ? [] : this.status.actions.filter((action) => !barred.includes(action));
  }

  get thinking() {
    return super.thinking && this.#session.game?.status === 'playing';
  }

  /** @param {Action} action */
  act(action) {
    return this.#session.act(action);
  }

  /** Only the server can replace its game. */
  newGame() {}

  load() {}

  stopClocks() {}

  #follow() {
    const { game, player, pending, failure } = this.#session;
    const copy = new this.#wasm.Game(game?.record, 'modern');
    const { players = [], takeback, rematch } = game ?? {};
    const isOn = game?.status !== 'waiting' && game?.result?.reason !== 'aborted' && !failure;
    const seats = seatsAround(isOn ? player : null, copy.players()).map((seat, index) => {
      const computer = seatOf(game?.setup.seats?.[index] ?? '');
      return computer?.level ? computer : seat;
    });
    const resigned = players.flatMap((seat, index) => (seat?.resigned ? index + 1 : []));
    copy.restore({ seats: codesOf(seats), resigned, takeback, rematch }, 0);
    if (pending) copy.play(pending.move);
    // The record has no names until play begins.
    if (game?.status === 'waiting') {
      players.forEach((seat, index) => copy.setTag(nameTag(index), seat ? seat.name || undefined : '…'));
    }
    this.adopt(copy);
  }
}
