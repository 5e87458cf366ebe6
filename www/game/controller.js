import { engineOnDemand } from '../engine/on-demand.js';
import { codedError } from '../ui/errors.js';
import { AutoPlayer } from './auto-player.js';
import { numbered } from './players.js';
import { legalMovesIn, namesIn, nameTag } from './records.js';
import { codesOf, parseSeats } from './seats.js';
import { startableSetup, startGame } from './setup.js';
import { Study } from './study.js';

/** @import { Seat } from './seats.js' */
/** @import { Action, Engine, EngineLine, Mode, MoveMade, Setup, Snapshot, View, Wasm, WasmGame } from './types.js' */

/** Timers stand still while a device sleeps, so one long timer would see a fallen flag late. */
const LOOK_AGAIN_MS = 1000;

/**
 * Runs a match at this screen. The rules are Rust's: this tells them the time, asks the computers for their moves, and
 * tells of what has happened. Clocks and computers run only in `play` mode.
 *
 * Events: `change` after the game or the position shown has changed; `move` with `{ move, player, position }`;
 * `gameover`
 * with the result; `pause` when it is paused or resumed; `replace` when another game has taken this one's place; and
 * `error` with an error that no caller could catch.
 */
export class Controller extends EventTarget {
  /** What the game is saved under, for whoever saves it. A new game has none. */
  key = '';
  #wasm;
  #tags;
  #autoPlayer;
  /** A worker of its own, so that analysis and the computer's moves never wait for each other. */
  #analyst;
  #game;
  /** @type {Setup} */
  #setup = {};
  /** @type {Mode} */
  #mode = 'play';
  #paused = false;
  /** @type {View | null} */
  #view = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  /** What a panic goes back to. */
  #lastSave;
  /** While changes are made `together`, whether there has been one. @type {{ changed: boolean } | null} */
  #gathering = null;

  /** Variations, comments, the opening's name and shortest routes. */
  study = new Study({ game: () => this.#game, edit: (edit) => this.#change(edit), look: (look) => this.#look(look) });

  /**
   * Starts with the classic game, a human to move.
   * @param {Wasm} wasm What `loadWasm()` resolves to.
   * @param {object} [options]
   * @param {(options: { onFault: (error: unknown) => void }) => Engine} [options.createEngine]
   * @param {() => Record<string, string>} [options.tags] those of each new game
   */
  constructor(wasm, { createEngine = engineOnDemand, tags = () => ({}) } = {}) {
    super();
    this.#wasm = wasm;
    this.#tags = tags;
    const onFault = (/** @type {unknown} */ error) => this.emit('error', error);
    /** @type {(move: string, player: number) => unknown} */
    const onMove = (move, player) => this.#tick() || this.#playAndTell((game) => game.play(move, Date.now(), player));
    this.#autoPlayer = new AutoPlayer(createEngine({ onFault }), { onMove, onFault });
    this.#analyst = createEngine({ onFault });
    this.#game = startGame(wasm, {});
    /** Where the match stands, whichever position is shown. */
    this.status = this.#game.status();
    this.#lastSave = this.snapshot({ redo: true });
  }

  /** @returns {View} The position shown. The same object until something changes. */
  get view() {
    return (this.#view ??= this.#game.view(this.#mode === 'analysis'));
  }

  get result() {
    return this.status.result;
  }

  /** The moves of the line that is followed, also those after the position shown. */
  get history() {
    return this.#game.history();
  }

  get legalMoves() {
    return legalMovesIn(this.view);
  }

  get record() {
    return this.#game.record();
  }

  get startPosition() {
    return this.#game.startPosition();
  }

  get edition() {
    return this.#game.setup().edition;
  }

  /** @returns {Seat[]} Setting changes who plays; the count must stay. */
  get seats() {
    return parseSeats(this.#lastSave.seats);
  }

  set seats(seats) {
    this.#tick();
    if ((this.#setup.seats?.length ?? 2) === seats.length) this.#setup = { ...this.#setup, seats: codesOf(seats) };
    this.#change((game) => game.seat(codesOf(seats), Date.now()));
  }

  /** @returns {string[]} As in the record; empty where there is none. */
  get names() {
    return namesIn(this.#game);
  }

  set names(names) {
    this.#change((game) => this.seats.forEach((_, index) => game.setTag(nameTag(index), names[index] || undefined)));
  }

  /** As they stand now. They start after the first move. */
  get clocks() {
    return this.#game.clocks(Date.now());
  }

  get mode() {
    return this.#mode;
  }

  set mode(mode) {
    if (mode === this.#mode) return;
    this.#tick();
    this.#mode = mode;
    this.#look(() => this.#pace());
  }

  get paused() {
    return this.#paused;
  }

  /** Whether a computer is choosing its move. */
  get thinking() {
    return this.#autoPlayer.busy && !this.#isTurnHere;
  }

  /** Whether an earlier position of a game in play is shown. */
  get lookingBack() {
    return !this.result && this.view.node !== this.status.node;
  }

  /** Whether the board should take a move from the person in front of it. */
  get canMove() {
    if (this.#mode === 'analysis') return this.legalMoves.length > 0;
    return this.#runs && !this.lookingBack && this.#isTurnHere;
  }

  get canUndo() {
    return this.#mode === 'play' ? this.status.canUndo : this.view.ply > 0;
  }

  get canRedo() {
    return this.status.undone > 0;
  }

  /** @returns {Action[]} What the person at this screen can do now. They have nobody to ask for a take-back. */
  get actions() {
    if (this.#mode === 'replay') return [];
    return this.result ? ['ask-rematch'] : this.status.actions.filter((action) => action !== 'ask-takeback');
  }

  /**
   * Plays a move in the position shown, for whoever is to move, or throws and changes nothing. From an
   * earlier position the game goes on from there, and what followed is kept as a variation; in
   * `analysis` mode the new move is the variation.
   * @param {string} move
   */
  play(move) {
    if (this.#tick()) throw codedError('out-of-time', 'The time ran out before that move');
    const isTrial = this.#mode === 'analysis';
    this.#playAndTell((game) => (isTrial ? [game.explore(String(move))] : game.play(String(move), Date.now())));
  }

  /** @param {string} move Gives why it is illegal in the position shown, or null. */
  refusal(move) {
    return this.#game.refusal(move, this.#mode === 'analysis');
  }

  /**
   * Does something for the person at this screen, or throws and changes nothing.
   * @param {Action} action
   * @returns {unknown} A promise, if others must hear of it first.
   */
  act(action) {
    this.#tick();
    const { actor, result } = this.status;
    // Everyone who would have to agree is here, or gets the first move as a link.
    if (action === 'ask-rematch') return this.#rematch();
    if (result) throw codedError('game-over', 'The game is over');
    if (!actor || this.#mode === 'replay') throw codedError('cannot-resign', 'No human is to move');
    return this.#playAndTell((game) => game.act(actor, action, Date.now()));
  }

  /** Takes back moves until a human has a choice. Outside `play` mode, goes back one move. */
  undo() {
    this.#tick();
    if (!this.canUndo) return;
    const { ply } = this.view;
    if (this.#mode === 'play') this.#change((game) => game.rewind(false, Date.now()));
    else if (this.#mode === 'replay' || ply < this.history.length) this.goTo(ply - 1);
    else this.#change((game) => game.undo());
  }

  redo() {
    this.#tick();
    if (this.canRedo) this.#change((game) => game.rewind(true, Date.now()));
  }

  /** @param {number} ply Shows the line after that many moves, or its nearest end. */
  goTo(ply) {
    const value = String(ply);
    if (Number.isNaN(Number(ply))) throw codedError('bad-ply', `${value} is not a number of moves`, { value });
    this.#look((game) => game.goTo(Number(ply)));
  }

  /**
   * Starts a game, or throws and changes nothing.
   * @param {Setup} [setup] Without it, the last set-up again.
   */
  newGame(setup = this.#setup) {
    const game = startGame(this.#wasm, setup);
    for (const [name, value] of Object.entries(this.#tags())) game.setTag(name, value);
    this.#replace(game, setup);
  }

  /**
   * Loads a record or position in any notation, or throws and changes nothing.
   * @type {(text: string, notation?: string) => void}
   */
  load(text, notation) {
    const game = new this.#wasm.Game(String(text), notation?.toString());
    const { base, increment } = (!game.status().result && this.#setup.clock) || {};
    game.restore({ seats: this.#lastSave.seats, clock: base ? { base, increment } : null }, Date.now());
    this.#replace(game, this.#setup);
  }

  /**
   * @param {{ redo?: boolean }} [options] whether it also holds what Redo would bring back
   * @returns {Snapshot}
   */
  snapshot({ redo = false } = {}) {
    const game = this.#game;
    const { seats, resigned, clock } = game.state(Date.now());
    const moves = redo ? { record: game.recordBeforeUndoing(), undone: this.status.undone } : { record: this.record };
    return { ...moves, seats, ply: this.view.ply, clock, setup: this.#setup, ...(resigned.length > 0 && { resigned }) };
  }

  /**
   * Takes a game up again, or throws and changes nothing. The time away is not charged to anyone.
   * @type {(snapshot: Snapshot, key?: string) => void}
   */
  restore(snapshot, key = '') {
    this.#replace(this.#rebuild(snapshot), startableSetup(this.#wasm, snapshot.setup), key);
  }

  /**
   * Makes several changes, and tells of them as one.
   * @param {() => unknown} changes
   */
  together(changes) {
    const outer = this.#gathering;
    const gathering = (this.#gathering = { changed: false });
    try {
      changes();
    } finally {
      this.#gathering = outer;
      if (gathering.changed) this.emit('change');
    }
  }

  /**
   * Searches the position shown. Searches run in turn.
   * @param {{ movetime?: number, lines?: number, signal?: AbortSignal }} [options]
   * @returns {Promise<EngineLine[]>} The best lines, best first; none once a pawn is home.
   */
  async analyse({ movetime = 1000, lines = 1, signal } = {}) {
    signal?.throwIfAborted();
    if (this.#game.refusal('pass', true)?.code === 'game-over') return [];
    const request = { position: this.startPosition, moves: this.history.slice(0, this.view.ply), lines, movetime };
    return (await this.#analyst.search(request, { signal })).lines;
  }

  /** Stops the clocks and the computers, or with `false` lets them go on. */
  pause(paused = true) {
    if (paused === this.#paused) return;
    this.#tick();
    this.#paused = paused;
    this.#pace();
    this.#drive();
    this.emit('pause');
  }

  resume() {
    this.pause(false);
  }

  /** Stops the clocks until the next move, for a player who is not there to make it. */
  stopClocks() {
    if (this.clocks && !this.#tick()) this.#change((game) => game.stopClocks(Date.now()));
  }

  /** Pauses, and ends every worker and timer. `resume()` brings the controller back. */
  dispose() {
    this.pause();
    this.#autoPlayer.dispose();
    this.#analyst.dispose();
  }

  /**
   * Puts a later state of the same game on the board.
   * @protected
   * @param {WasmGame} game
   */
  adopt(game) {
    // Someone who is looking back stays there until the next move.
    if (game.status().ply === this.status.ply) game.goTo(this.view.ply);
    this.#game.free();
    this.#game = game;
    this.#change(() => {});
  }

  /**
   * @protected
   * @type {(type: string, detail?: unknown) => void}
   */
  emit(type, detail) {
    if (type === 'change' && this.#gathering) this.#gathering.changed = true;
    else this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  get #runs() {
    return this.#mode === 'play' && !this.#paused && !this.result;
  }

  get #isTurnHere() {
    return this.seats[this.status.turn - 1].here;
  }

  #rematch() {
    const next = this.#game.nextGame();
    const { seats, clock } = next.state(Date.now());
    const { size, fences, position, edition } = next.setup();
    next.free();
    // Unnamed people keep their numbers as they move round, and need no name once they are back in their own seats.
    const [first, ...others] = numbered(this);
    const names = [...others, first];
    const isBack = String(names) === String(numbered({ seats: parseSeats(seats), names: [] }));
    const control = clock && { base: Number(clock.base), increment: Number(clock.increment) };
    this.newGame({
      seats,
      names: isBack ? [] : names,
      size,
      fences,
      position,
      junior: edition === 'junior',
      clock: control,
    });
  }

  /** @param {Snapshot} snapshot */
  #rebuild({ record, undone = 0, ply, seats, resigned, clock }) {
    const game = new this.#wasm.Game(record, 'modern');
    for (let count = 0; count < undone && game.undo(); count++);
    game.restore({ seats: codesOf(parseSeats(seats)), resigned, clock }, 0);
    game.pause(true, 0);
    // A game in play comes back where it stands, not where its player was last looking.
    if (this.#mode !== 'play') game.goTo(ply);
    return game;
  }

  /** @type {(game: WasmGame, setup: Setup, key?: string) => void} */
  #replace(game, setup, key = '') {
    this.#autoPlayer.stop();
    this.#game.free();
    [this.#game, this.#setup, this.key] = [game, setup, key];
    this.#attempt(() => this.#pace());
    this.emit('replace');
    this.emit('change');
  }

  /** Puts the player to move out if their time is up, and says whether it was. */
  #tick() {
    const moves = this.#game.tick(Date.now());
    if (moves) this.#playAndTell(() => moves);
    return moves !== null;
  }

  /** @param {(game: WasmGame) => MoveMade[]} play Every move and every ending goes through here. */
  #playAndTell(play) {
    const before = this.status;
    const moves = this.#attempt(play);
    const { result, node } = this.status;
    for (const move of moves) this.emit('move', move);
    this.emit('change');
    if (result && !(before.result && node === before.node)) this.emit('gameover', result);
  }

  /** @param {(game: WasmGame) => unknown} change */
  #change(change) {
    this.#attempt(change);
    this.emit('change');
  }

  /** @param {(game: WasmGame) => unknown} look It changes only what is shown. */
  #look(look) {
    look(this.#game);
    this.#view = null;
    this.#drive();
    this.emit('change');
  }

  /**
   * A Rust panic leaves the game that it struck locked and half changed, so the last save takes its place.
   * @type {<T>(change: (game: WasmGame) => T) => T}
   */
  #attempt(change) {
    try {
      const outcome = change(this.#game);
      this.#refresh();
      return outcome;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.#game = this.#rebuild(this.#lastSave);
      this.#change(() => this.#pace());
      throw codedError('internal', 'Something went wrong, and that step was left out');
    }
  }

  #refresh() {
    this.#view = null;
    this.study.forget();
    this.status = this.#game.status();
    this.#lastSave = this.snapshot({ redo: true });
    this.#drive();
  }

  #pace() {
    this.#game.pause(this.#paused || this.#mode !== 'play', Date.now());
  }

  /** Brings the computers and the alarm for a fallen flag in step with the game. */
  #drive() {
    if (this.#runs) this.#autoPlayer.attend(this.#game, this.status, this.seats[this.status.turn - 1]);
    else this.#autoPlayer.stop();
    clearTimeout(this.#alarm);
    const deadline = this.#game.clocks(Date.now())?.deadline;
    const look = () => this.#tick() || this.#drive();
    if (deadline) this.#alarm = setTimeout(look, Math.min(deadline - Date.now(), LOOK_AGAIN_MS));
  }
}
