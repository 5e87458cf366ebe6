/** The name plate on each tray: who it is, their fences, their goal, their clock, and whether it is their turn. */

import { css, inkOn, onDark } from '../colour.js';
import { place, setText } from '../../ui/dom.js';
import { create, icon } from '../../ui/view.js';
import { clamp } from '../grid.js';

/** @typedef {{ left: number[], running: number | null }} Clocks in milliseconds */

const FENCE = 'M5 5v14m7-14v14m7-14v14';
const ARROW_UP = 'M12 20V5m-6 6 6-6 6 6';
const LOW_TIME = 10_000;

/** @param {number} milliseconds */
export function formatClock(milliseconds) {
  const tenths = Math.ceil(Math.max(0, milliseconds) / 100);
  if (tenths < LOW_TIME / 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  /** @param {number} value */
  const two = (value) => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

function createPlate() {
  const [name, number] = [create('span'), create('span')];
  const note = create('span', { class: 'note' });
  const count = create('span', { class: 'count' });
  const clock = create('span', { class: 'clock' });
  const goal = create('span', { class: 'goal' }, icon(ARROW_UP));
  const element = create(
    'div',
    { class: 'plate' },
    create('div', {}, create('i', { class: 'emblem' }), create('bdi', { class: 'name' }, name, number)),
    create('div', {}, goal, create('span', { class: 'fences' }, icon(FENCE), count), note, clock),
  );
  return { element, name, number, note, count, clock, goal };
}

export class Plates {
  /** Screen readers get the same facts in sentences, from the narrator. */
  element = create('div', { 'aria-hidden': 'true' });
  /** @type {ReturnType<typeof createPlate>[]} */
  #plates = [];
  /** @type {() => Clocks | null} */
  #clocks = () => null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {number[]} each clock as it was last shown */
  #left = [];
  #onLowTime;

  /** @param {(player: number) => void} onLowTime called as a running clock becomes low */
  constructor(onLowTime) {
    this.#onLowTime = onLowTime;
  }

  /**
   * @param {import('../stage.js').Stage} stage
   * @param {import('../types.js').Scene} scene
   */
  show({ view, grid, layout, palette }, { names, notes, thinking, clocks }) {
    if (this.#plates.length !== layout.trays.length) {
      this.#plates = layout.trays.map(createPlate);
      this.element.replaceChildren(...this.#plates.map(({ element }) => element));
    }
    this.#plates.forEach(({ element, name, number, note, count, goal }, index) => {
      const { side, pawn, fences } = view.players[index];
      const { plate } = layout.trays[index];
      const narrow = plate.width < 124;
      const wide = plate.width > Math.max(290, plate.height * 6);
      place(element, plate);
      const fitting = Math.min(plate.height * (wide ? 0.4 : 0.33), plate.width * (narrow ? 0.118 : 0.108));
      element.style.fontSize = `${clamp(fitting, 11, 18)}px`;
      element.style.setProperty('--paint', css(palette.players[index]));
      element.style.setProperty('--mark', onDark(palette.players[index]));
      element.style.setProperty('--ink', inkOn(palette.players[index]));
      element.dataset.side = side;
      element.classList.toggle('active', (view.result ? view.result.winner : view.turn) === index + 1);
      element.classList.toggle('thinking', thinking === index + 1);
      element.classList.toggle('narrow', narrow);
      element.classList.toggle('wide', wide);
      element.classList.toggle('timed', clocks() !== null);
      element.classList.toggle('out', !pawn);
      goal.style.rotate = `${grid.edgeOf(side) * 90}deg`;
      // A name that is cut short keeps its number, which may be all that tells it from the others.
      const [stem, ending = ''] = names[index].split(/(?= \d$)/);
      setText(name, stem);
      setText(number, ending);
      setText(note, notes[index] ?? '');
      setText(count, String(fences));
    });
    this.#clocks = clocks;
    this.#tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #tick() {
    this.stop();
    const clocks = this.#clocks();
    this.#plates.forEach(({ clock }, index) => {
      setText(clock, clocks ? formatClock(clocks.left[index]) : '');
      clock.classList.toggle('low', clocks !== null && clocks.left[index] < LOW_TIME);
    });
    const before = this.#left;
    this.#left = [...(clocks?.left ?? [])];
    if (!clocks?.running) return;
    const left = clocks.left[clocks.running - 1];
    if (left < LOW_TIME && before[clocks.running - 1] >= LOW_TIME) this.#onLowTime(clocks.running);
    this.#timer = setTimeout(() => this.#tick(), left <= LOW_TIME ? 100 : left % 1000 || 1000);
  }
}
