/** Words and buttons over the board: why a move is refused, confirming a move, passing, and the result. */

import { onDark } from '../colour.js';
import { overlaps } from '../damage.js';
import { setText } from '../../ui/dom.js';
import { create, icon } from '../../ui/view.js';
import { clamp, distance } from '../grid.js';
import { toPixels } from '../layout.js';
import { boxAround } from '../paint/canvas.js';
import { resultWords } from './narrator.js';
import { over } from './plates.js';

/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../types.js').Scene} Scene */
/**
 * It is said at a square or a fence, or else beside the mover's rack.
 * @typedef {{ text: string, at?: string | null, atRack?: boolean, refused?: boolean }} Remark
 */

const ICONS = {
  cancel: 'm6 6 12 12M18 6 6 18',
  turn: 'M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5',
  place: 'm5 13 4.5 4.5L19 7',
};

export class Prompts {
  #bubble = create('div', { class: 'bubble', 'aria-hidden': 'true', hidden: '' });
  #keys = create('div', { class: 'keys', 'aria-hidden': 'true' });
  #headline = create('strong');
  #reason = create('span');
  #result = create(
    'div', { class: 'result', hidden: '' }, create('i', { class: 'emblem' }), this.#headline, this.#reason,
  );
  #pass = create('button', { type: 'button', tabindex: '-1', class: 'pass', hidden: '' });
  #confirm = create('div', { class: 'confirm', hidden: '' });
  element = create('div', {}, this.#confirm, this.#pass, this.#result, this.#keys, this.#bubble);
  /** @type {Scene['t'] | null} */
  #t = null;

  /** @param {Record<keyof typeof ICONS | 'pass', () => void>} actions */
  constructor(actions) {
    for (const name of /** @type {const} */ (['cancel', 'turn', 'place'])) {
      this.#confirm.append(
        create('button', { type: 'button', name, tabindex: '-1', onclick: actions[name] }, icon(ICONS[name])),
      );
    }
    this.#pass.addEventListener('click', actions.pass);
    this.#result.addEventListener('click', () => this.#result.classList.add('slim'));
    // These buttons vanish when pressed, so the focus stays on the board.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /**
   * @param {Stage} stage
   * @param {Scene} scene
   */
  show({ view, palette }, { t, names, banner, interactive }) {
    this.element.style.setProperty('--mark', onDark(palette.players[(view.result?.winner ?? view.turn) - 1]));
    this.#pass.hidden = !(interactive && view.mustPass);
    setText(this.#pass, t('board.pass'));
    setText(this.#keys, interactive && !view.result ? t('hint.keys') : '');
    this.#t = t;

    if (this.#result.hidden || banner === 'slim') this.#result.classList.toggle('slim', banner === 'slim');
    this.#result.hidden = !(banner && view.result);
    if (!view.result) return;
    const [headline, reason] = resultWords(t, view.result, names);
    this.#result.dataset.side = view.result.winner ? view.players[view.result.winner - 1].side : '';
    setText(this.#headline, headline);
    setText(this.#reason, reason);
  }

  /**
   * @param {Stage} stage
   * @param {import('../types.js').Intent} intent
   * @param {Remark | null} remark
   */
  showIntent(stage, intent, remark) {
    this.#confirm.hidden = !intent.pending;
    if (intent.pending) this.#showButtons(stage, Boolean(intent.fence));
    this.#confirm.classList.toggle('refused', Boolean(remark?.refused));

    this.#bubble.hidden = !remark;
    if (!remark) return;
    setText(this.#bubble, remark.text);
    this.#bubble.classList.toggle('refused', Boolean(remark.refused));
    const corner = remark.atRack ? cornerByRack : bubbleCorner;
    const { x, y } = corner(stage, remark.at, this.#bubble.offsetWidth, this.#bubble.offsetHeight);
    this.#bubble.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }

  /** @type {(stage: Stage, forFence: boolean) => void} */
  #showButtons({ layout, view }, forFence) {
    Object.assign(this.#confirm.style, over(buttonsBox(layout, view.turn)));
    for (const button of this.#confirm.querySelectorAll('button')) {
      const name = button.name === 'place' && !forFence ? 'step' : button.name;
      button.hidden = name === 'turn' && !forFence;
      button.title = this.#t?.(`confirm.${name}`) ?? '';
      button.setAttribute('aria-label', button.title);
    }
  }
}

/**
 * Whether a box holds the three buttons, in one row or two, each large enough for a finger.
 * @param {import('../types.js').Box} box
 */
const holdsButtons = ({ width, height }) => (width >= 130 && height >= 40) || (width >= 82 && height >= 80);

/**
 * On the mover's rack the buttons are under their thumb, and hide neither a groove nor their clock. Where that is too
 * small, they go on the nearest other tray.
 * @type {(layout: Stage['layout'], turn: number) => import('../types.js').Box}
 */
function buttonsBox({ trays, width, height }, turn) {
  const own = trays[turn - 1];
  if (!own) return { x: 0, y: height - 44, width, height: 44 };
  const { box, rack, plate } = own;
  const place = rack.y === plate.y ? { ...rack, y: box.y, height: box.height } : rack;
  if (holdsButtons(place)) return place;
  const others = trays.filter((tray) => tray !== own).map((tray) => tray.box);
  return others.sort((a, b) => distance(a, box) - distance(b, box))[0];
}

/**
 * Puts a bubble on the board's edge, as near the mover's rack as it can be.
 * @type {typeof bubbleCorner}
 */
function cornerByRack(stage, at, width, height) {
  const { trays, centre, span } = stage.layout;
  const rack = trays[stage.view.turn - 1]?.rack;
  if (!rack) return bubbleCorner(stage, at, width, height);
  /** @type {(wanted: number, middle: number, length: number) => number} */
  const within = (wanted, middle, length) => {
    const play = Math.max(0, span - length) / 2;
    return clamp(wanted, middle - play, middle + play) - length / 2;
  };
  const y = within(rack.y + rack.height / 2, centre.y, height - span * 0.06);
  return { x: within(rack.x + rack.width / 2, centre.x, width), y: y - span * 0.03 };
}

/**
 * Puts a bubble above a square or fence, or below it if that hides fewer pawns.
 * @type {(stage: Stage, at: Remark['at'], width: number, height: number) => import('../types.js').Point}
 */
function bubbleCorner({ view, grid, layout }, at, width, height) {
  const point = toPixels(layout, at && grid.has(at) ? grid.pointOf(at) : { x: 0, y: 1.2 });
  const x = clamp(point.x - width / 2, 4, layout.width - width - 4);
  const pawns = view.players.flatMap(({ pawn }) => (pawn ? toPixels(layout, grid.pointOf(pawn)) : []));
  /** @param {number} y */
  const harm = (y) => {
    if (y < 0 || y + height > layout.height) return Infinity;
    return pawns.filter((pawn) => overlaps(boxAround(pawn, layout.pitch * 0.6), { x, y, width, height })).length;
  };
  const [above, below] = [point.y - 1.2 * layout.pitch - height, point.y + 1.2 * layout.pitch];
  return { x, y: harm(below) < harm(above) ? below : above };
}
