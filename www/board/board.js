/** The board: is told what to show, and tells which move the user asks for. It knows no rule. */

import { errorMessage } from '../i18n/errors.js';
import { english } from '../i18n/words.js';
import { create } from '../ui/view.js';
import { renew } from '../ui/second-press.js';
import { adoptStyles } from '../ui/styles.js';
import { isFence } from './grid.js';
import { cursorWords, diagramWords, Narrator } from './hud/narrator.js';
import { Plates } from './hud/plates.js';
import { Prompts } from './hud/prompts.js';
import { Surface } from './hud/surface.js';
import { Input } from './input/input.js';
import { toPixels } from './layout.js';
import { isLeap } from './pieces.js';
import { placementOf } from './placement.js';
import { Renderer } from './renderer.js';
import { setStage } from './stage.js';
import { paletteOf } from './theme.js';

/** @import { Remark } from './hud/prompts.js' */
/** @import { Overlay, Point, Refusal, Scene, View } from './types.js' */

export const BOARD_STYLES = new URL('./board.css', import.meta.url);
const REMARK_TIME = 2600;

/** Fetched when a board is first unmuted, as most embeds never are. @type {typeof import('./sound.js') | null} */
let sound = null;

async function loadSound() {
  sound = await import('./sound.js').catch(() => null);
  sound?.prepareSound();
}

/**
 * Fires `preview`, whose `detail.move` is the legal fence being previewed, or null; and `early`, whose `detail.square`
 * was
 * pressed by a player who is waiting for their turn.
 */
export class Board extends EventTarget {
  /** @type {HTMLElement} Unless the board is `still`, the root that holds it must adopt `BOARD_STYLES`. */
  element;
  /** Whether a move made by a pointer waits to be confirmed. */
  confirms = false;

  /** @type {Scene} */
  #scene = {
    view: null,
    t: english,
    theme: 'auto',
    orientation: 1,
    interactive: false,
    targets: false,
    banner: null,
    names: [],
    ours: null,
    notes: [],
    clocks: () => null,
    thinking: null,
    waiting: null,
    presences: [],
    help: 'help.play',
  };
  /** @type {import('./stage.js').Stage | null} null while there is no view or no room */
  #stage = null;
  /** @type {Overlay} */
  #overlay = {};
  /** @type {((pick: string) => void) | null} */
  #picker = null;
  /** @type {string | null} */
  #previewed = null;
  /** @type {Remark | null} said for a moment, after a move was refused */
  #remark = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #remarkTimer;
  #muted = true;
  #still;
  #onMove;
  #refusal;

  #surface = new Surface(() => this.#resized());
  #renderer = new Renderer(this.#surface.canvas);
  #plates = new Plates((player) => this.#isOurs(player) && this.#sound('hurry'));
  #narrator = new Narrator();
  #prompts = new Prompts({
    cancel: () => this.#input.cancel(),
    turn: () => this.#input.turnFence(),
    place: () => this.#attempt(this.#input.intent.fence ?? this.#input.intent.square ?? ''),
    pass: () => this.#attempt('pass'),
  });
  /** @type {Input} */
  #input = new Input(this.#surface.canvas, this.#surface.element, {
    stage: () => (this.#scene.interactive || this.#scene.waiting || this.#picker ? this.#stage : null),
    waiting: () => this.#scene.waiting,
    overlay: () => this.#overlay,
    picking: () => this.#picker !== null,
    confirms: () => this.confirms,
    changed: () => this.#intentChanged(),
    move: (move) => this.#attempt(move),
    early: (square) => this.dispatchEvent(new CustomEvent('early', { detail: { square } })),
    hint: (key) => this.#say({ text: this.#scene.t(key), atRack: true }),
  });
  #frame = create('div', { class: 'board' }, this.#surface.element);

  /**
   * @param {object} [options]
   * @param {boolean} [options.still] a diagram: no trays, no input, and styles of its own
   * @param {(move: string) => void} [options.onMove] gets only moves that `refusal` allows
   * @param {(move: string) => Refusal | null} [options.refusal]
   */
  constructor({ still = false, onMove = () => {}, refusal = () => null } = {}) {
    super();
    this.#still = still;
    this.#onMove = onMove;
    this.#refusal = refusal;
    const surface = this.#surface.element;
    surface.setAttribute('role', still ? 'img' : 'application');
    if (still) {
      this.#frame.classList.add('still');
      this.element = create('div');
      const root = this.element.attachShadow({ mode: 'open' });
      adoptStyles(root, BOARD_STYLES);
      root.append(this.#frame);
      this.resume();
    } else {
      surface.tabIndex = 0;
      surface.setAttribute('aria-describedby', 'help');
      this.#frame.append(this.#plates.element, this.#prompts.element, this.#narrator.element);
      this.element = this.#frame;
    }
  }

  /** Starts following the page. A still board does so from the start. */
  resume() {
    this.#surface.watch();
  }

  /** Leaves no listener, timer or large picture behind. `resume()` brings the board back. */
  dispose() {
    this.#surface.unwatch();
    this.#resized();
    clearTimeout(this.#remarkTimer);
    this.#remark = null;
  }

  /** @param {Partial<Scene>} changes What is left out stays as it was. */
  show(changes) {
    const before = this.#scene;
    this.#scene = { ...before, ...changes };
    const { view, interactive, orientation } = this.#scene;
    if (!view) return;
    const moved = before.view?.position !== view.position || before.view?.ply !== view.ply;
    if (moved || interactive !== before.interactive || orientation !== before.orientation) {
      this.#input.nextTurn();
      this.#remark = null;
      renew(this.#surface.canvas);
    }
    this.#describe(view);
    const landing = this.#restage();
    if (before.view && !this.#still) this.#tellOfChange(before.view, view, moved, landing);
  }

  /** The players' colours, with the host's changes. None while there is no room to draw. */
  get paints() {
    return this.#stage?.palette.players ?? [];
  }

  /** Drops a move that was begun, such as a fence in hand, from the next `show`. A new position does so by itself. */
  callOff() {
    this.#input.reset();
  }

  get muted() {
    return this.#muted;
  }

  set muted(muted) {
    this.#muted = muted;
    if (!muted && !sound) loadSound();
  }

  get overlay() {
    return this.#overlay;
  }

  /** Drawings over the position. They stay until they are replaced. */
  set overlay(overlay) {
    this.#overlay = { ...overlay };
    this.#paint();
  }

  get picker() {
    return this.#picker;
  }

  /** While set, it is given each square or groove that the user picks, and no move is made. */
  set picker(picker) {
    this.#picker = picker;
    this.#input.reset();
    this.#restage();
  }

  /**
   * A square's centre or a fence's middle in viewport pixels; null if there is none to be seen.
   * @param {string} move
   * @returns {Point | null}
   */
  pointOf(move) {
    this.#surface.measure();
    if (!this.#stage?.grid.has(move)) return null;
    const { layout, grid } = this.#stage;
    return this.#inViewport(layout, toPixels(layout, grid.pointOf(move)));
  }

  /** @param {number} player The middle of their rack, as `pointOf` gives it. */
  rackPoint(player) {
    this.#surface.measure();
    const layout = this.#stage?.layout;
    const rack = layout?.trays[player - 1]?.rack;
    return rack ? this.#inViewport(layout, { x: rack.x + rack.width / 2, y: rack.y + rack.height / 2 }) : null;
  }

  /** @type {(layout: import('./layout.js').Layout, point: Point) => Point} */
  #inViewport(layout, point) {
    const { x, y } = placementOf(this.#surface.canvas, layout).transformPoint(point);
    return { x, y };
  }

  /** The scene with a name for every player. */
  #named() {
    const { view, names, t } = this.#scene;
    const players = view?.players ?? [];
    return { ...this.#scene, names: players.map((_, index) => names[index] || t('player', { number: index + 1 })) };
  }

  /** @param {View} view */
  #describe(view) {
    const scene = this.#named();
    this.#surface.element.setAttribute('aria-label', this.#still ? diagramWords(view, scene) : scene.t('board.label'));
    this.#frame.classList.toggle('flat', scene.theme === 'contrast');
    this.#frame.lang = scene.t.language;
    this.#frame.classList.toggle('crowded', view.players.length > 2 && !this.#still);
    if (!this.#still) this.#narrator.describe(view, scene);
  }

  /** @type {(view: View, size: { width: number, height: number }) => import('./stage.js').Stage} */
  #setStage(view, size) {
    const { theme, orientation, bare } = this.#scene;
    const sides = view.players.map(({ side }) => side);
    const palette = paletteOf(theme, sides, (name) => this.#surface.restyled(name));
    return setStage(view, palette, { ...size, orientation, bare, trays: !this.#still });
  }

  #resized() {
    const before = this.#stage?.key;
    this.#restage();
    // A drag's points belong to the layout that it began in.
    const { pawnAt, fenceAt } = this.#input.intent;
    if (this.#stage?.key !== before && (pawnAt || fenceAt)) this.#input.cancel();
    // Waiting for the next frame would show the old picture stretched.
    this.#renderer.draw();
  }

  /** @returns {number} milliseconds until the pieces have arrived */
  #restage() {
    const { view, interactive } = this.#scene;
    const { size } = this.#surface;
    this.#stage = view && Math.min(size.width, size.height) >= 40 ? this.#setStage(view, size) : null;
    this.#frame.classList.toggle('interactive', interactive || this.#picker !== null);
    this.#plates.element.hidden = this.#prompts.element.hidden = !this.#stage;
    if (!this.#stage) {
      this.#renderer.clear();
      this.#plates.stop();
      return 0;
    }
    this.#frame.style.setProperty('--middle', `${this.#stage.layout.centre.x}px`);
    this.#frame.style.setProperty('--centre', `${this.#stage.layout.centre.y}px`);
    this.#frame.style.setProperty('--span', `${this.#stage.layout.span}px`);
    this.#plates.show(this.#stage, this.#named());
    this.#prompts.show(this.#stage, this.#named());
    return this.#paint();
  }

  #paint() {
    const stage = this.#stage;
    if (!stage) return 0;
    const { intent } = this.#input;
    const refusal = intent.fence && !this.#picker ? this.#refusal(intent.fence) : null;
    const targets = !this.#picker && !intent.inHand && (this.#scene.interactive || this.#scene.targets);
    const aimsAtMove = intent.fence || stage.view.pawnMoves.some(({ move }) => move === intent.square);
    const cursor = intent.grabbable ? 'grab' : refusal ? 'not-allowed' : aimsAtMove ? 'pointer' : '';
    this.#surface.canvas.style.cursor = intent.pawnAt || intent.fenceAt ? 'grabbing' : cursor;
    this.#prompts.showIntent(stage, intent, this.#remarkOn(refusal));
    const landing = this.#renderer.show({ stage, intent, refusal, targets, overlay: this.#overlay }, !this.#still);

    const previewed = (!refusal && !this.#picker && intent.fence) || null;
    if (previewed !== this.#previewed) {
      this.#previewed = previewed;
      this.dispatchEvent(new CustomEvent('preview', { detail: { move: previewed } }));
    }
    return landing;
  }

  /** @type {(refusal: Refusal | null) => Remark | null} */
  #remarkOn(refusal) {
    const { fence, fenceAt, square, typed, pending, inHand, holder } = this.#input.intent;
    if (refusal) return { text: this.#explain(refusal), at: fence, refused: true };
    if (typed) return { text: `${typed} ↵`, at: typed };
    if (pending) return { text: this.#scene.t('hint.confirm'), at: fence ?? square };
    return inHand && !holder && !fence && !fenceAt
      ? { text: this.#scene.t('hint.groove'), atRack: true }
      : this.#remark;
  }

  /** @param {Refusal} refusal */
  #explain(refusal) {
    const { t, names } = this.#named();
    if (refusal.code !== 'seals-path' || !refusal.player) return errorMessage(t, { ...refusal, detail: refusal });
    return t('board.seals', { name: names[refusal.player - 1] });
  }

  #intentChanged() {
    const { keyboard, fence, square, typed, pending, pawnAt, inHand } = this.#input.intent;
    if (keyboard || fence || pawnAt || inHand) this.#remark = null;
    this.#paint();
    const aim = fence ?? square;
    if (!this.#stage || !aim || typed || !(keyboard || pending)) return;
    const refusal = fence && !this.#picker && this.#refusal(fence);
    this.#narrator.say(
      cursorWords(this.#stage.view, this.#named(), aim) + (refusal ? `. ${this.#explain(refusal)}` : ''),
    );
  }

  /** @param {string} move */
  #attempt(move) {
    if (this.#picker) return this.#stage?.grid.has(move) ? this.#picker(move) : undefined;
    const refusal = this.#refusal(move);
    if (!refusal) return this.#onMove(move);
    this.#sound('refused');
    return this.#say({ text: this.#explain(refusal), at: move, refused: true });
  }

  /** @param {Remark} remark */
  #say(remark) {
    this.#remark = remark;
    this.#narrator.say(remark.text);
    this.#paint();
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => {
      this.#remark = null;
      if (this.#stage) this.#paint();
    }, REMARK_TIME);
  }

  /** @type {(before: View, view: View, moved: boolean, landing: number) => void} */
  #tellOfChange(before, view, moved, landing) {
    const plies = (view.ply ?? 0) - (before.ply ?? 0);
    const ended = view.result && !before.result && (plies === 1 || !moved);
    if (moved || ended) this.#narrator.announce(view, this.#named(), plies < 0);
    if (plies === 1 && view.lastMove) {
      const { move, kind } = view.lastMove;
      if (isLeap(kind)) this.#sound('jump');
      this.#sound(isFence(move) ? 'fence' : 'pawn', landing * 0.85);
    }
    if (!ended) return;
    const winner = view.result?.winner;
    const won = winner && this.#isOurs(winner);
    if (won) this.#renderer.celebrate(landing);
    // Someone who only watched has neither won nor lost.
    this.#sound(won ? 'won' : winner && this.#scene.ours?.length ? 'lost' : 'ended', landing);
  }

  /** @param {number} player */
  #isOurs(player) {
    return this.#scene.ours?.includes(player) ?? true;
  }

  /** @type {typeof import('./sound.js').playSound} */
  #sound(name, delay) {
    if (!this.#muted) sound?.playSound(name, delay);
  }
}
