/** An author's drawings, on the board and in words. */

import { Grid, isFence } from '../board/grid.js';
import { readDrawing } from '../game/studies/drawings.js';
import { routeMarks, together } from './marks.js';

/** @import { Overlay, View } from '../board/types.js' */
/** @import { Shape } from '../game/studies/drawings.js' */

export const INKS = { green: '#7ee284', red: '#ff5a4a', blue: '#5ab4ff', yellow: '#ffd84a' };

/** @type {(shapes: Shape[], size: number) => Overlay} Those that are off the board are left out. */
export function shapeMarks(shapes, size) {
  const grid = new Grid(size);
  const shown = shapes.filter(({ places }) => places.every((place) => grid.has(place)));
  return together(
    ...shown.map(({ places: [from, to], colour: name }) => {
      const colour = INKS[name];
      if (to) return { arrows: [{ from, to, colour }] };
      return isFence(from) ? { fences: [{ move: from, colour }] } : { squares: [{ at: from, colour }] };
    }),
  );
}

/** @type {(drawn: string | undefined, view: View, game: { routes: () => (string[] | null)[] }) => Overlay} */
export function drawnMarks(drawn, view, game) {
  const { shapes, routes } = readDrawing(drawn);
  return together(shapeMarks(shapes, view.size), routes ? routeMarks(view, game.routes()) : {});
}

/** @param {import('../game/controller.js').Controller} controller What is drawn on the position that it shows. */
export const drawnOn = ({ view, study }) => drawnMarks(study.tree.get(view.node)?.drawn, view, study);

/** @type {(t: import('../i18n/translate.js').Translate, shapes: Shape[]) => string} For screen readers. */
export const shapeWords = (t, shapes) =>
  shapes
    .map(({ places: [at, to], colour }) => {
      const kind = to ? 'arrow' : isFence(at) ? 'fence' : 'mark';
      return t(`diagram.${kind}`, { from: at, at, to, colour: t(`colour.${colour}`) });
    })
    .join(' ');

/** @type {(t: import('../i18n/translate.js').Translate, drawn: string | undefined) => string} */
export const drawnWords = (t, drawn) => shapeWords(t, readDrawing(drawn).shapes);
