/** Words and buttons over the board: why a move is refused, confirming a fence, passing, and the result. */

import { onDark } from '../colour.js';
import { overlaps } from '../damage.js';
import { h, iconButton, place, setLabel, setText } from '../../ui/dom.js';
import { clamp } from '../grid.js';
import { toPixels } from '../layout.js';
import { boxAround } from '../paint/canvas.js';
import { resultWords } from './narrator.js';

/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../types.js').Scene} Scene */
/** @typedef {{ text: string, at?: string | null, refused?: boolean }} Remark `at` is a square or a fence */

const ICONS = {
  cancel: 'm6 6 12 12M18 6 6 18',
  turn: 'M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5',
  place: 'm5 13 4.5 4.5L19 7',
};

export class Prompts {
  #bubble = h('div', { class: 'bubble', 'aria-hidden': 'true', hidden: '' });
  #keys = h('div', { class: 'keys', 'aria-hidden': 'true' });
  #headline = h('strong');
  #reason = h('span');
  #result = h('div', { class: 'result', hidden: '' }, h('i', { class: 'emblem' }), this.#headline, this.#reason);
  #pass = h('button', { type: 'button', tabindex: '-1', class: 'pass', hidden: '' });
  #confirm = h('div', { class: 'confirm', hidden: '' });
  element = h('div', {}, this.#confirm, this.#pass, this.#result, this.#keys, this.#bubble);

  /** @param {Record<keyof typeof ICONS | 'pass', () => void>} actions */
  constructor(actions) {
    for (const name of /** @type {const} */ (['cancel', 'turn', 'place'])) {
      this.#confirm.append(iconButton(ICONS[name], actions[name], { name, tabindex: '-1' }));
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
    for (const button of this.#confirm.querySelectorAll('button')) setLabel(button, t(`confirm.${button.name}`));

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
    const tray = stage.layout.trays[stage.view.turn - 1];
    this.#confirm.hidden = !(intent.pending && tray);
    // On the mover's tray the buttons are under their thumb, and hide no groove.
    if (!this.#confirm.hidden) place(this.#confirm, holdsButtons(tray.rack) ? tray.rack : tray.box);
    this.#confirm.classList.toggle('refused', Boolean(remark?.refused));

    this.#bubble.hidden = !remark;
    if (!remark) return;
    setText(this.#bubble, remark.text);
    this.#bubble.classList.toggle('refused', Boolean(remark.refused));
    const { x, y } = bubbleCorner(stage, remark.at, this.#bubble.offsetWidth, this.#bubble.offsetHeight);
    this.#bubble.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }
}

/**
 * Whether a box holds the three buttons, in one row or two, each large enough for a finger.
 * @param {import('../types.js').Box} box
 */
const holdsButtons = ({ width, height }) => (width >= 140 && height >= 46) || (width >= 84 && height >= 122);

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
