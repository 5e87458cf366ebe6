/** What `mode="diagram"` makes of a board: a picture, with the author's arrows and marks. */

import { Grid, isFence } from '../../board/grid.js';
import { diagramWords } from '../../board/hud/narrator.js';
import { namesOf, PERSON } from '../../game/seats.js';
import { COLOURS, readDrawing } from '../../game/studies/drawings.js';
import { create } from '../../ui/view.js';
import { drawnOn, shapeMarks, shapeWords } from '../../views/drawings.js';
import { together } from '../../views/marks.js';
import { badValue, read } from '../attributes.js';

/** @import { Shape } from '../../game/studies/drawings.js' */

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

  /** @type {(name: string, example: string, fits: (places: string[]) => boolean) => Shape[]} */
  function drawingsIn(name, example, fits) {
    const grid = new Grid(controller.view.size, 'south');
    /** @type {Shape[]} */
    let drawings = [];
    notices.check(name, () => {
      drawings = (read(element, name)?.match(/[^\s,]+/g) ?? []).map((item) => {
        const [where, colourName = 'green', ...more] = item.toLowerCase().split(':');
        const [places, colour] = [where.split('-'), COLOURS.find((known) => known === colourName)];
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
    board.overlay = together(drawnOn(controller), shapeMarks([...arrows, ...marks], view.size));
    const { shapes } = readDrawing(controller.study.tree.get(view.node)?.drawn);
    const scene = { t, names: namesOf(t, { seats: seats.map(() => PERSON), names }), clocks: () => null };
    const told = [
      diagramWords(view, /** @type {import('../../board/types.js').Scene} */ (scene)),
      shapeWords(t, [...shapes, ...arrows, ...marks]),
    ];
    picture.setAttribute('aria-label', told.join(' '));
  };
}
