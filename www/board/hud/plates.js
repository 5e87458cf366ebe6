/** The name plate on each tray: who it is, their fences, their clock, and whether it is their turn. */

import { create, h, mount } from '../../ui/view.js';
import { css, inkOn, onDark } from '../colour.js';

/** @import { Box, Scene } from '../types.js' */
/** @import { Stage } from '../stage.js' */

const LOW_TIME = 10_000;

/** @param {number} milliseconds */
export function formatClock(milliseconds) {
  const tenths = Math.ceil(Math.max(0, milliseconds) / 100);
  if (tenths < LOW_TIME / 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  if (seconds >= 24 * 3600) return `${Math.floor(seconds / 3600)} h`;
  /** @param {number} value */
  const two = (value) => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** @param {Box} box As the style of an element that lies over it. */
export const over = ({ x, y, width, height }) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

export class Plates {
  /** Screen readers get the same facts in sentences, from the narrator. */
  element = create('div', { 'aria-hidden': 'true' });
  /** @type {{ stage: Stage, scene: Scene } | null} */
  #shown = null;
  /** @type {ReturnType<Scene['clocks']>} as they were last read */
  #clocks = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #onLowTime;
  #redraw = mount(this.element, () => {
    const shown = this.#shown;
    return shown?.stage.layout.trays.map((_, index) =>
      plate(shown.stage, shown.scene, index, this.#clocks?.left[index]),
    );
  });

  /** @param {(player: number) => void} onLowTime called as a running clock becomes low */
  constructor(onLowTime) {
    this.#onLowTime = onLowTime;
  }

  /** @type {(stage: Stage, scene: Scene) => void} */
  show(stage, scene) {
    this.stop();
    this.#shown = { stage, scene };
    const before = this.#clocks?.left ?? [];
    const clocks = (this.#clocks = scene.clocks());
    this.#redraw();
    if (!clocks?.running) return;
    const left = clocks.left[clocks.running - 1];
    if (left < LOW_TIME && before[clocks.running - 1] >= LOW_TIME) this.#onLowTime(clocks.running);
    this.#timer = setTimeout(() => this.show(stage, scene), left <= LOW_TIME ? 100 : left % 1000 || 1000);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

/** @type {(stage: Stage, scene: Scene, index: number, time?: number) => import('../../ui/view.js').View} */
function plate({ view, layout, palette }, { t, names, notes, thinking, presences }, index, time) {
  const { side, pawn, fences } = view.players[index];
  const { plate: box, rack, box: tray } = layout.trays[index];
  const { face, mood, saying } = presences[index] ?? {};
  const paint = palette.players[index];
  const shape = box.height >= 96 ? 'tall' : box.width < 136 && 'narrow';
  const isBelow = rack.y > box.y;
  // Beside a short rack there is no room to speak, so the words lie over the plate too.
  const room = isBelow || rack.width > 120 ? rack : { ...tray, x: tray.x + 20, width: tray.width - 20 };
  const isActive = (view.result ? view.result.winner : view.turn) === index + 1;
  const props = {
    class: [
      'plate',
      shape,
      isActive && 'active',
      thinking === index + 1 && 'thinking',
      !pawn && 'out',
      time !== undefined && 'timed',
    ],
    'data-side': side,
    style: { ...over(box), '--paint': css(paint), '--mark': onDark(paint), '--ink': inkOn(paint) },
  };
  // A name that is cut short keeps its number, which may be all that tells it from the others.
  const [stem, number] = names[index].split(/(?= \d$)/);
  return [
    h('div', props,
      h('span', { class: ['face', mood] }, face, h('i', { class: 'emblem' })),
      h('bdi', { class: 'name' }, h('span', {}, stem), h('span', {}, number)),
      h('span', { class: 'facts' },
        h('span', { class: 'count' }, t('plate.fences', { count: fences })),
        notes[index] && h('span', { class: 'note' }, notes[index]),
      ),
      time !== undefined && h('span', { class: ['clock', time < LOW_TIME && 'low'] }, formatClock(time)),
    ),
    saying && h('div', { key: saying, class: ['saying', isBelow && 'below'], style: over(room) }, h('p', {}, saying)),
  ];
}
