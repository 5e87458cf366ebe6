/**
 * What an author draws on a position. It is kept in the move's comment, as chess programs do: `[%cal Ge2e3]` for arrows
 * and `[%csl Re5,Bc3h]` for squares and fences. `[%routes]` shows everyone's shortest route.
 */

export const COLOURS = /** @type {const} */ (['green', 'red', 'blue', 'yellow']);

/**
 * @typedef {(typeof COLOURS)[number]} Colour
 * @typedef {{ places: string[], colour: Colour }} Shape Two squares are an arrow, and one square or fence is a mark.
 * @typedef {{ shapes: Shape[], routes: boolean }} Drawing
 */

const SHAPE = /\b([grby])([a-i][1-9])(?:([a-i][1-9])|([hv]))?\b/g;

/** @type {(drawn?: string) => Drawing} Whatever is no shape is left out. */
export function readDrawing(drawn = '') {
  /** @type {Map<string, Shape>} */
  const shapes = new Map();
  for (const [, letter, square, to, way = ''] of drawn.toLowerCase().matchAll(SHAPE)) {
    const places = to && to !== square ? [square, to] : [square + way];
    shapes.set(String(places), { places, colour: COLOURS['grby'.indexOf(letter)] });
  }
  return { shapes: [...shapes.values()], routes: drawn.includes('[%routes') };
}

/** @param {Drawing} drawing */
export function writeDrawing({ shapes, routes }) {
  /** @type {(command: string, length: number) => string} */
  function list(command, length) {
    const own = shapes.filter(({ places }) => places.length === length);
    const items = own.map(({ places, colour }) => colour[0].toUpperCase() + places.join(''));
    return items.length > 0 ? `[%${command} ${items}]` : '';
  }
  return list('csl', 1) + list('cal', 2) + (routes ? '[%routes]' : '');
}

/** @type {(shapes: Shape[], shape: Shape) => Shape[]} Drawn again, a shape goes; in another colour, it takes that. */
export function toggled(shapes, shape) {
  const same = shapes.find(({ places }) => String(places) === String(shape.places));
  return [...shapes.filter((other) => other !== same), ...(same?.colour === shape.colour ? [] : [shape])];
}
