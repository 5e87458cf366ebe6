import { engineOnDemand } from '../engine/on-demand.js';
import { AutoPlayer } from './auto-player.js';
import { GameClock } from './clock.js';
import { codedError } from '../ui/errors.js';
import { namesIn, nameTag } from './records.js';
import { codesOf, fitSeats, parseSeats } from './seats.js';
import { rotateSeats, startableSetup, startGame } from './setup.js';
import { Study } from './study.js';
import { recoverableGame } from './panic-recovery.js';

/** @import { Engine, EngineLine, LoadOptions, Mode, Reading, Refusal, Setup, Snapshot } from './types.js' */
/** @import { Seat } from './seats.js' */
/** @import { ClockReading, ClockState, MoveMade, Status, TimeControl, View, Wasm, WasmGame } from './types.js' */

/**
 * Owns a game, its clocks and its computer players. Clocks and computers act on the end of the main
 * line, whichever position is shown, and only in `play` mode.
 *
 * Events: `change` after anything changed; `move` with `{ move, player, position }`; `gameover` with the
 * result; `error` with an error that no caller could catch; and `beforereplace` while the game that
 * `newGame`, `load` or `restore` is about to replace can still be saved.
 */
export class Controller extends EventTarget {
  #wasm;
  #autoPlayer;
  /** A worker of its own, so that analysis and the computer's moves never wait for each other. */
  #analyst;
  /** @type {WasmGame} */
  #game;
  /** @type {Setup} */
  #setup = {};
  /** @type {Seat[]} */
  #seats;
  /** @type {GameClock | null} */
  #clock = null;
  /** Reads the clocks of a game that is refereed elsewhere. @type {(() => ClockReading | null) | null} */
  #refereesClocks = null;
  /** @type {Mode} */
  #mode = 'play';
  #paused = false;
  /** Someone who has resigned out of turn among three or four, and goes out when the turn comes. */
  #leaving = 0;
  /** @type {View | null} */
  #view = null;
  /** @type {Status} */
  #status;

  /** Variations, comments, the opening's name and shortest routes. */
  study = new Study(
    () => this.#game,
    () => this.#changed(),
  );

  /**
   * Starts with the classic game, a human to move.
   * @param {Wasm} wasm What `loadWasm()` resolves to.
   * @param {{ createEngine?: (options: { onFault: (error: unknown) => void }) => Engine }} [options]
   */
  constructor(wasm, { createEngine = engineOnDemand } = {}) {
    super();
    this.#wasm = wasm;
    const onFault = (/** @type {unknown} */ error) => this.#emit('error', error);
    const onMove = (/** @type {string} */ move) => this.#checkFlag() || this.#move(() => this.#game.append(move));
    this.#autoPlayer = new AutoPlayer(createEngine({ onFault }), { onMove, onFault });
    this.#analyst = createEngine({ onFault });
    ({ game: this.#game, seats: this.#seats } = startGame(wasm, {}));
    this.#status = this.#game.status();
  }

  /** @returns {View} The position shown. The same object until something changes. */
  get view() {
    return (this.#view ??= this.#game.view(this.#mode === 'analysis'));
  }

  /** Where the game itself stands, whichever position is shown. */
  get status() {
    return this.#status;
  }

  get result() {
    return this.#status.result;
  }

  /** @returns {string[]} The moves of the line that is followed, also those after the position shown. */
  get history() {
    return this.#game.history();
  }

  get legalMoves() {
    const { pawnMoves, fenceMoves, mustPass } = this.view;
    return mustPass ? ['pass'] : [...pawnMoves.map(({ move }) => move), ...fenceMoves];
  }

  /** @returns {string} */
  get record() {
    return this.#game.record();
  }

  /** @returns {string} */
  get startPosition() {
    return this.#game.startPosition();
  }

  /** Setting changes who plays; the count must stay. */
  get seats() {
    return [...this.#seats];
  }

  set seats(seats) {
    this.#seats = fitSeats(seats, this.#seats.length);
    this.#leaving = 0;
    const fitsSetup = (this.#setup.seats?.length ?? 2) === this.#seats.length;
    if (fitsSetup) this.#setup = { ...this.#setup, seats: codesOf(this.#seats) };
    this.#changed();
  }

  /** @returns {string[]} As in the record; empty where there is none. */
  get names() {
    return namesIn(this.#game);
  }

  set names(names) {
    this.#seats.forEach((_, index) => this.#game.setTag(nameTag(index), names[index] || undefined));
    this.#changed();
  }

  /** @returns {ClockReading | null} As they stand now. They start after the first move. */
  get clocks() {
    if (this.#refereesClocks) return this.#refereesClocks();
    const clock = this.#clock;
    return clock && { ...clock.control, left: clock.left, running: clock.running, stopped: clock.stopped };
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    if (mode === this.#mode) return;
    this.#mode = mode;
    this.#changed();
  }

  get paused() {
    return this.#paused;
  }

  /** Whether a computer is choosing its move. */
  get thinking() {
    return this.#autoPlayer.busy && !this.#isHere(this.#status.turn);
  }

  /** Whether the board should take a move from the person in front of it. */
  get canMove() {
    if (this.#mode === 'analysis') return this.legalMoves.length > 0;
    return this.#live && this.view.node === this.#status.node && this.#isHere(this.#status.turn);
  }

  get canUndo() {
    if (this.#mode !== 'play') return this.view.ply > 0;
    return this.#seats.some(({ here }, index) => (here || this.#unattended) && this.#game.hasHadChoice(index + 1));
  }

  get canRedo() {
    return this.#status.undone > 0 || (this.#mode !== 'play' && this.view.ply < this.history.length);
  }

  get canResign() {
    return this.#resigner() !== undefined;
  }

  /** The player who has resigned and is waiting to go out, or 0. */
  get leaving() {
    return this.result ? 0 : this.#leaving;
  }

  get canClaimDraw() {
    return this.#mode === 'play' && !this.result && this.#status.repeated;
  }

  /**
   * Plays a move in the position shown, for whoever is to move, or throws and changes nothing. From an
   * earlier position the game goes on from there, and what followed is kept as a variation; in
   * `analysis` mode the new move is the variation.
   * @param {string} move
   */
  play(move) {
    if (this.#checkFlag()) throw codedError('out-of-time', 'The time ran out before that move');
    this.#move(() => (this.#mode === 'analysis' ? this.#game.explore(String(move)) : this.#game.play(String(move))));
  }

  /**
   * @param {string} move
   * @returns {Refusal | null} Why the move is illegal in the position shown.
   */
  refusal(move) {
    return this.#game.refusal(move, this.#mode === 'analysis');
  }

  /** Takes back moves until a human has a choice. Outside `play` mode, goes back one move. */
  undo() {
    if (!this.canUndo) return;
    const { ply } = this.view;
    if (this.#mode === 'play') this.#rewind(() => this.#game.undo());
    else if (this.#mode === 'replay' || ply < this.history.length) this.#game.goTo(ply - 1);
    else this.#game.undo();
    this.#changed();
  }

  redo() {
    if (!this.canRedo) return;
    const { ply } = this.view;
    if (this.#mode === 'play') this.#rewind(() => this.#game.redo());
    else if (ply < this.history.length && (this.#mode === 'replay' || !this.#status.undone)) this.#game.goTo(ply + 1);
    else this.#game.redo();
    this.#changed();
  }

  /** @param {number} ply Shows the line after that many moves, or its nearest end. */
  goTo(ply) {
    const value = String(ply);
    if (Number.isNaN(Number(ply))) throw codedError('bad-ply', `${value} is not a number of moves`, { value });
    this.#game.goTo(Number(ply));
    this.#changed();
  }

  /** Resigns for the human to move; someone who plays only computers may also while they think. */
  resign() {
    if (this.result) throw codedError('game-over', 'The game is over');
    const player = this.#resigner();
    if (!player) throw codedError('cannot-resign', 'No human is to move');
    if (this.#seats.length === 2 || player === this.#status.turn) return this.#move(() => this.#game.resign(player));
    this.#leaving = player;
    return this.#changed();
  }

  claimDraw() {
    this.#move(() => this.#game.claimDraw());
  }

  /**
   * Starts a game, or throws and changes nothing.
   * @param {Setup} [setup] Without it, the last set-up again.
   */
  newGame(setup = this.#setup) {
    const { game, seats } = startGame(this.#wasm, setup);
    this.#replace(game, seats, setup.clock ?? null, setup);
  }

  /** Starts again from the same position, with everyone moved on by one seat. */
  rematch() {
    const start = this.#game.setup();
    this.newGame(
      rotateSeats({ ...start, seats: codesOf(this.#seats), names: this.names, clock: this.#clock?.control }),
    );
  }

  /**
   * Loads a record or position in any notation, or throws and changes nothing.
   * @param {string} text
   * @param {LoadOptions} [options]
   * @returns {Reading}
   */
  load(text, { notation, players, size, seats = this.#seats, clock = this.#setup.clock ?? null, mode } = {}) {
    const game = recoverableGame(this.#wasm, String(text), notation?.toString(), players?.toString(), size?.toString());
    const reading = { notation: game.notation(), players: game.players(), size: game.setup().size };
    this.#replace(game, fitSeats(seats, game.players()), game.status().result ? null : clock, this.#setup, mode);
    return /** @type {Reading} */ (reading);
  }

  /**
   * @param {{ redo?: boolean }} [options] whether it also holds what Redo would bring back
   * @returns {Snapshot}
   */
  snapshot({ redo = false } = {}) {
    const moves = redo
      ? { record: this.#game.recordBeforeUndoing(), undone: this.#status.undone }
      : { record: this.record };
    return {
      ...moves,
      seats: codesOf(this.#seats),
      ply: this.view.ply,
      clock: this.#clock?.state ?? null,
      setup: this.#setup,
    };
  }

  /**
   * Takes a game up again, or throws and changes nothing. The time away is not charged to anyone.
   * @param {Snapshot} snapshot
   */
  restore({ record, undone = 0, seats, ply, clock, setup }) {
    const wanted = parseSeats(seats);
    const game = recoverableGame(this.#wasm, record, 'modern');
    for (let count = 0; count < undone && game.undo(); count++);
    // A game in play comes back where it stands, not where its player was last looking.
    if (this.#mode !== 'play') game.goTo(ply);
    this.#replace(game, fitSeats(wanted, game.players()), clock, startableSetup(this.#wasm, setup));
  }

  /**
   * Shows a game that is refereed elsewhere, as it stands there. Its clocks are only read: no flag falls here.
   * @param {{ record: string, seats: Seat[], clocks: () => ClockReading | null }} game
   */
  follow({ record, seats, clocks }) {
    const game = recoverableGame(this.#wasm, record, 'modern');
    // Someone who is looking back stays there until the next move.
    if (game.status().ply === this.#status.ply) game.goTo(this.view.ply);
    this.#game.free();
    this.#game = game;
    this.#seats = seats;
    this.#refereesClocks = clocks;
    this.#changed();
  }

  /**
   * Searches the position shown. Searches run in turn, so abort an infinite one before the next.
   * @param {import('./types.js').AnalyseOptions} [options]
   * @returns {Promise<EngineLine[]>} The best lines, best first; none once a pawn is home.
   */
  async analyse({ movetime = 1000, lines = 1, infinite = false, signal, onProgress } = {}) {
    signal?.throwIfAborted();
    if (this.#game.refusal('pass', true)?.code === 'game-over') return [];
    const moves = this.history.slice(0, this.view.ply);
    const request = { position: this.startPosition, moves, lines, ...(infinite ? { infinite } : { movetime }) };
    return (await this.#analyst.search(request, { signal, onProgress: (report) => onProgress?.(report.lines) })).lines;
  }

  /** Stops the clocks and the computers until `resume()`. */
  pause() {
    this.#checkFlag();
    this.#paused = true;
    this.#changed();
  }

  resume() {
    this.#paused = false;
    this.#changed();
  }

  /** Stops the clocks until the next move, for a player who is not there to make it. */
  stopClocks() {
    if (!this.#clock || this.#checkFlag() || this.result) return;
    this.#clock.stopped = true;
    this.#changed();
  }

  /** Pauses, and ends every worker and timer. `resume()` brings the controller back. */
  dispose() {
    this.#paused = true;
    this.#drive();
    this.#autoPlayer.dispose();
    this.#analyst.dispose();
  }

  get #live() {
    return this.#mode === 'play' && !this.#paused && !this.result;
  }

  /** Whether nobody plays at this screen. */
  get #unattended() {
    return !this.#seats.some(({ here }) => here);
  }

  /** @param {number} player */
  #isHere(player) {
    return this.#seats[player - 1].here;
  }

  #resigner() {
    const { turn, playing, result } = this.#status;
    if (result || this.#mode === 'replay' || this.#leaving) return undefined;
    const people = this.#seats.filter(({ level }) => !level);
    return (this.#seats.length === 2 || people.length === 1 ? [turn, ...playing] : [turn]).find((player) =>
      this.#isHere(player),
    );
  }

  /**
   * @param {WasmGame} game
   * @param {Seat[]} seats
   * @param {(TimeControl & ClockState) | null} control
   * @param {Setup} setup
   * @param {Mode} mode
   */
  #replace(game, seats, control, setup, mode = this.#mode) {
    const clock = control && new GameClock(this.#wasm, control, seats.length, () => this.#checkFlag());
    if (control && !game.status().result) game.setTag('TimeControl', `${control.base}+${control.increment}`);
    this.#emit('beforereplace');
    this.#autoPlayer.stop();
    this.#clock?.run(null);
    this.#game.free();
    this.#game = game;
    this.#seats = seats;
    this.#clock = clock;
    this.#refereesClocks = null;
    this.#leaving = 0;
    this.#setup = setup;
    this.#mode = mode;
    this.#changed();
  }

  /** @param {() => boolean} step Undoes or redoes one move, if there is one. */
  #rewind(step) {
    this.#leaving = 0;
    this.#game.select(this.#status.node);
    this.#clock?.leave(this.#status);
    while (step()) {
      this.#status = this.#game.status();
      if (this.#unattended || (this.#isHere(this.#status.turn) && !this.#status.mustPass)) break;
    }
    this.#clock?.rewind(this.#status);
  }

  /**
   * Every move and every ending goes through here.
   * @param {() => MoveMade | null | void} act Returns the move made, if any.
   */
  #move(act) {
    const before = this.#status;
    const made = act();
    this.#status = this.#game.status();
    const { node, playing, repeated, result } = this.#status;
    if (made && node !== before.node) this.#clock?.press();
    // No human is left to claim the draw.
    if (this.#live && repeated && playing.every((player) => this.#seats[player - 1].level)) this.#game.claimDraw();
    const ending = before.result && result && node === before.node ? null : this.#game.status().result;
    this.#refresh();
    if (ending || node !== before.node) this.#clock?.note(this.#status);
    if (made) this.#emit('move', made);
    this.#emit('change');
    if (ending) this.#emit('gameover', ending);
    if (this.leaving !== this.#status.turn) return;
    this.#leaving = 0;
    this.resign();
  }

  /** Puts the player to move out if their time is up, and says whether it was. */
  #checkFlag() {
    if (!this.#clock?.flagged) return false;
    this.#move(() => this.#game.timeOut());
    return true;
  }

  #changed() {
    this.#refresh();
    this.#emit('change');
  }

  #refresh() {
    this.#view = null;
    this.#status = this.#game.status();
    this.#drive();
  }

  /** Brings the clocks and the computers in step with the game. */
  #drive() {
    const { ply, turn } = this.#status;
    this.#clock?.run(this.#live && ply > 0 ? turn : null);
    if (this.#live) this.#autoPlayer.attend(this.#game, this.#status, this.#seats[turn - 1], this.#clock);
    else this.#autoPlayer.stop();
  }

  /** @param {string} type @param {unknown} [detail] */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
