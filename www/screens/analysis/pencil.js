/** Drawing on the position shown: at any time by the right button, and with a tool in hand by any pointer or key. */

import { distance, Grid, isFence } from '../../board/grid.js';
import { pickAt } from '../../board/input/aim.js';
import { COLOURS, readDrawing, toggled, writeDrawing } from '../../game/studies/drawings.js';
import { endOfPath } from '../../game/tree-paths.js';
import { button, iconButton } from '../../ui/controls.js';
import { h, labelled } from '../../ui/view.js';
import { INKS, shapeMarks } from '../../views/drawings.js';

/** @import { Point } from '../../board/types.js' */
/** @import { Colour, Drawing, Shape } from '../../game/studies/drawings.js' */
/** @typedef {'arrow' | 'mark'} Tool */

const ICONS = {
  arrow: 'M5 19 19 5M10 5h9v9',
  mark: 'm4 20 1-4.5L16 4.5 19.5 8l-11 11zm9.5-13L17 10.5',
  routes: 'M5 19h.1M5 14h.1M10 14h.1M15 14h.1M15 9h.1M15 4a1 1 0 1 0 .01 0M5 19a1 1 0 1 0 .01 0',
  erase: 'm8 20-5-5L14 4l7 7-9 9zm0 0h12M8.5 9.5l7 7',
};
/** A stroke shorter than this, in squares, is a press. */
const SHORTEST_ARROW = 0.6;

export class Pencil {
  /** @type {Tool | null} While one is in hand, the board takes no moves. */
  #tool = null;
  /** @type {Colour} */
  #colour = 'green';
  /** @type {{ pointer: number, from: Point, to: Point, colour: Colour, touch: boolean } | null} */
  #stroke = null;
  /** @type {string | null} The square that was picked first for an arrow. */
  #tail = null;
  #analysis;

  /** @param {import('./session.js').Analysis} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
    const { appBoard, controller, page, signal } = analysis;
    const options = { signal, capture: true };
    // The menu comes with the press on some systems, and after the release on others.
    let drew = false;
    appBoard.element.addEventListener('pointerdown', (event) => (drew = this.#begin(event)), options);
    /** @param {Event} event */
    const keepMenuShut = (event) => drew && (event.preventDefault(), event.stopPropagation());
    addEventListener('contextmenu', keepMenuShut, options);
    addEventListener('pointerdown', () => (drew = false), options);
    for (const type of /** @type {const} */ (['pointermove', 'pointerup', 'pointercancel'])) {
      addEventListener(
        type, (event) => event.pointerId === this.#stroke?.pointer && page.run(() => this.#follow(event)), options,
      );
    }
    addEventListener(
      'keydown', ({ key }) => key === 'Escape' && !page.covered && page.run(() => this.take(null)), options,
    );
    controller.addEventListener('change', () => (this.#tail = null), { signal });
  }

  get isInHand() {
    return this.#tool !== null;
  }

  /** @param {Tool | null} tool */
  take(tool) {
    if (tool === this.#tool) return;
    [this.#tool, this.#tail] = [tool, null];
    this.#analysis.appBoard.board.picker = tool && ((place) => this.#analysis.page.run(() => this.#pick(place)));
  }

  /** The shape that has been begun. */
  overlay() {
    const { controller } = this.#analysis;
    const begun = this.#stroke
      ? this.#shapeOf(this.#stroke)
      : this.#tail && { places: [this.#tail], colour: this.#colour };
    return shapeMarks(begun ? [begun] : [], controller.view.size);
  }

  view() {
    const { t, appBoard } = this.#analysis;
    const { shapes, routes } = this.#drawing;
    const tools = /** @type {Tool[]} */ (['arrow', 'mark']).map((tool) => {
      const press = () => {
        this.take(this.#tool === tool ? null : tool);
        if (this.#tool) appBoard.element.focus();
      };
      return iconButton(ICONS[tool], t(`pencil.${tool}`), press, { 'aria-pressed': String(this.#tool === tool) });
    });
    const inks = COLOURS.map((colour) =>
      button(null, () => (this.#colour = colour), {
        ...{ kind: 'ink', picture: h('i'), style: { '--ink-colour': INKS[colour] } },
        ...{ 'aria-pressed': String(this.#colour === colour), ...labelled(t(`colour.${colour}`)) },
      }),
    );
    return h('div', { class: 'pencil', role: 'group', 'aria-label': t('pencil') },
      tools,
      inks,
      iconButton(ICONS.routes, t('pencil.routes'), () => this.#write({ shapes, routes: !routes }), {
        'aria-pressed': String(routes),
      }),
      iconButton(ICONS.erase, t('pencil.erase'), () => this.#erase(), {
        enabled: shapes.length > 0 || routes,
      }),
    );
  }

  get #drawing() {
    return readDrawing(this.#analysis.node.drawn);
  }

  get #grid() {
    return new Grid(this.#analysis.controller.view.size);
  }

  /** @param {PointerEvent} event Says whether it begins a stroke. */
  #begin(event) {
    const { button: pressed, buttons, shiftKey, ctrlKey, altKey, pointerId, pointerType } = event;
    const from = this.#pointAt(event);
    if (!from || !this.#grid.contains(from) || !(pressed === 2 ? buttons === 2 : pressed === 0 && this.#tool))
      return false;
    event.stopPropagation();
    const modifiers = Number(shiftKey || ctrlKey) + 2 * Number(altKey);
    const colour = modifiers ? COLOURS[modifiers] : this.#colour;
    this.#stroke = { pointer: pointerId, from, to: from, colour, touch: pointerType !== 'mouse' };
    this.#analysis.page.redraw();
    return true;
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    stroke.to = this.#pointAt(event) ?? stroke.to;
    if (event.type === 'pointermove') return void event.stopPropagation();
    this.#stroke = null;
    const shape = event.type === 'pointerup' && this.#shapeOf(stroke);
    if (shape && shape.places.length === 1 && event.button === 0) this.#pick(shape.places[0], shape.colour);
    else if (shape) this.#toggle(shape);
  }

  /** @type {(stroke: { from: Point, to: Point, colour: Colour, touch: boolean }) => Shape | null} */
  #shapeOf({ from, to, colour, touch }) {
    const grid = this.#grid;
    if (!grid.contains(to, 0.5)) return null;
    const places = [from, to].map((point) => grid.nearestSquare(point));
    if (places[0] !== places[1] && distance(from, to) > SHORTEST_ARROW) return { places, colour };
    return { places: [this.#tool === 'arrow' ? places[0] : String(pickAt(from, touch, grid))], colour };
  }

  /** @type {(place: string, colour?: Colour) => void} An arrow takes two picks. */
  #pick(place, colour = this.#colour) {
    const tail = this.#tail;
    if (this.#tool !== 'arrow' || isFence(place)) this.#toggle({ places: [place], colour });
    else if (tail && tail !== place) this.#toggle({ places: [tail, place], colour });
    else this.#tail = tail ? null : place;
  }

  /** @param {Shape} shape */
  #toggle(shape) {
    const { shapes, routes } = this.#drawing;
    this.#write({ shapes: toggled(shapes, shape), routes });
  }

  #erase() {
    const analysis = this.#analysis;
    const { page, t, controller, path, signal } = analysis;
    const { drawn } = analysis.node;
    this.#write({ shapes: [], routes: false });
    const run = () => page.run(() => controller.study.setNotes(endOfPath(analysis.tree, path), { drawn }));
    signal.addEventListener('abort', page.toast(t('pencil.erased'), { action: { label: t('undo'), run } }));
  }

  /** @param {Drawing} drawing */
  #write(drawing) {
    const { controller, node } = this.#analysis;
    controller.study.setNotes(node.id, { drawn: writeDrawing(drawing) });
  }

  /** @param {PointerEvent} event Its place in the units of a board that is not turned. */
  #pointAt({ clientX, clientY }) {
    const [corner, right, up] = ['a1', 'b1', 'a2'].map((square) => this.#analysis.appBoard.board.pointOf(square));
    if (!corner || !right || !up) return null;
    const axes = [right.x - corner.x, right.y - corner.y, corner.x - up.x, corner.y - up.y, corner.x, corner.y];
    const { x, y } = new DOMMatrix(axes).inverse().transformPoint({ x: clientX, y: clientY });
    return { x: x - this.#grid.reach, y: y + this.#grid.reach };
  }
}
