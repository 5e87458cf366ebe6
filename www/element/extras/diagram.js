/** What `mode="diagram"` makes of a board: a picture, with the author's arrows and marks. */

import { Grid, isFence } from '../../board/grid.js';
import { diagramWords } from '../../board/hud/narrator.js';
import { namesOf, PERSON } from '../../game/seats.js';
import { create } from '../../ui/view.js';
import { badValue, read } from '../attributes.js';

const COLOURS = new Map([
  ['green', '#7ee284'],
  ['red', '#ff5a4a'],
  ['blue', '#5ab4ff'],
  ['yellow', '#ffd84a'],
]);

/** @typedef {{ places: string[], colour: string }} Drawing */

/** @type {import('./extras.js').Extra} */
export default async function addDiagram({ element, controller, board, parts: { words, notices } }, signal) {
  await words.need('embed');
  signal.throwIfAborted();

  const picture = create('div', { class: 'unseen', role: 'img' });
  board.element.after(picture);
  board.element.inert = true;
  signal.addEventListener('abort', () => {
    picture.remove();
    board.element.inert = false;
    board.overlay = {};
    for (const name of ['arrows', 'marks']) notices.clear(name);
  });

  /** @type {(name: string, example: string, fits: (places: string[]) => boolean) => Drawing[]} */
  function drawingsIn(name, example, fits) {
    const grid = new Grid(controller.view.size, 'south');
    /** @type {Drawing[]} */
    let drawings = [];
    notices.check(name, () => {
      drawings = (read(element, name)?.match(/[^\s,]+/g) ?? []).map((item) => {
        const [where, colourName = 'green', ...more] = item.toLowerCase().split(':');
        const [places, colour] = [where.split('-'), COLOURS.get(colourName)];
        if (colour && more.length === 0 && places.every((at) => grid.has(at)) && fits(places))
          return { places, colour };
        throw badValue(item, example);
      });
    });
    return drawings;
  }

  return () => {
    const { t } = words;
    const { view, seats, names } = controller;
    const arrows = drawingsIn(
      'arrows', 'b1-b2, b1-b2:red', (at) => at.length === 2 && at[0] !== at[1] && !at.some(isFence),
    );
    const marks = drawingsIn('marks', 'b2, a1h:red', (at) => at.length === 1);
    board.overlay = {
      arrows: arrows.map(({ places: [from, to], colour }) => ({ from, to, colour })),
      squares: marks.flatMap(({ places: [at], colour }) => (isFence(at) ? [] : { at, colour })),
      fences: marks.flatMap(({ places: [move], colour }) => (isFence(move) ? { move, colour } : [])),
    };
    const scene = { t, names: namesOf(t, { seats: seats.map(() => PERSON), names }), clocks: () => null };
    const told = [
      diagramWords(view, /** @type {import('../../board/types.js').Scene} */ (scene)),
      ...arrows.map(({ places: [from, to] }) => t('diagram.arrow', { from, to })),
      ...marks.map(({ places: [at] }) => t('diagram.mark', { at })),
    ];
    picture.setAttribute('aria-label', told.join(' '));
  };
}
