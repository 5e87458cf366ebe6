/** The parts that never move: the board with its tiles and rim, and the trays. In board units. */

import { css, glare, inkOn, shadow } from '../colour.js';
import { GROOVE, OUTWARD, TILE } from '../grid.js';
import { boxInUnits, THICKNESS, toUnits, trayThickness } from '../layout.js';
import { blend, boxAround, emblem, fill, fillWithShadow, rounded, stroke, write } from './canvas.js';
import { paintCheese } from './junior.js';
import { grain, hash } from './wood.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../types.js').Box} Box */
/** @typedef {import('../colour.js').Colour} Colour */

const CENTRE = { x: 0, y: 0 };
const TILE_DEPTH = 0.065;
export const TILE_RADIUS = 0.085;

/**
 * The top face of the tile at a point.
 * @param {import('../types.js').Point} at
 */
export const tileFace = ({ x, y }) => boxAround({ x, y: y - 0.02 }, TILE, TILE - 0.03);

/** @type {(pen: Pen, stage: Stage) => void} */
export function paintTable(pen, stage) {
  const { layout, palette, grid } = stage;
  const span = layout.span / layout.pitch;
  layout.trays.forEach((tray, index) => paintTray(pen, stage, tray, index));
  paintSlab(pen, boxAround(CENTRE, span), span * THICKNESS, span, palette.frame, 0);
  paintWell(pen, boxAround(CENTRE, grid.size + 0.02), 0.14, palette.frame, palette.junior ? -0.6 : -0.68);
  paintTiles(pen, stage);
  paintGoals(pen, stage);
  paintCoordinates(pen, stage);
}

/**
 * A plank with rounded corners, lying on the table.
 * @type {(pen: Pen, top: Box, thickness: number, span: number, wood: Colour, seed: number) => void}
 */
function paintSlab(pen, top, thickness, span, wood, seed) {
  const { x, y, width, height } = top;
  const radius = Math.min(span * 0.026, height * 0.2);
  const body = { ...top, height: height + thickness };
  rounded(pen, body, radius);
  fillWithShadow(pen, css(wood, -0.5), { colour: shadow(0.4), blur: span * 0.022, x: span * 0.003, y: span * 0.01 });
  const front = pen.createLinearGradient(0, y + height - radius, 0, y + body.height);
  const side = blend(front, css(wood, -0.2), css(wood, -0.28), css(wood, -0.55));
  fillWithShadow(pen, side, { colour: shadow(0.5), blur: span * 0.005, y: span * 0.002 });
  grain(pen, { seed: seed + 9, strength: 0.6 });

  rounded(pen, top, radius);
  const lit = pen.createLinearGradient(x, y, x + width * 0.6, y + height);
  fill(pen, blend(lit, css(wood, 0.07), css(wood), css(wood, -0.1)));
  grain(pen, { seed, strength: 0.75, breadth: span * 0.42 });
  paintBevel(pen, top, radius, span * 0.003, 0.34);
}

/** @type {(pen: Pen, box: Box, radius: number, width: number, strength: number) => void} */
function paintBevel(pen, box, radius, width, strength) {
  const { x, y } = box;
  rounded(pen, { x: x + width / 2, y: y + width / 2, width: box.width - width, height: box.height - width }, radius);
  const lit = pen.createLinearGradient(x, y, x + box.width * 0.5, y + box.height * 1.1);
  stroke(pen, blend(lit, glare(strength), glare(strength * 0.25), glare(strength * 0.4)), width);
}

/**
 * A hollow cut into a plank.
 * @type {(pen: Pen, box: Box, radius: number, wood: Colour, light: number) => void}
 */
function paintWell(pen, box, radius, wood, light) {
  rounded(pen, box, radius, 0.018);
  fill(pen, glare(0.2));
  rounded(pen, box, radius);
  fill(pen, css(wood, light));
  grain(pen, { seed: 5, strength: 0.35 });
  pen.save();
  pen.clip();
  // Wound the other way, this leaves the hollow as a hole whose edge casts a shadow inward.
  pen.rect(box.x + box.width + 1, box.y - 1, -box.width - 2, box.height + 2);
  fillWithShadow(pen, '#000', { colour: shadow(0.7), blur: 0.12, x: 0.02, y: 0.06 });
  pen.restore();
}

/** @type {(pen: Pen, stage: Stage) => void} */
function paintTiles(pen, { grid, palette }) {
  const { size, reach } = grid;
  const centres = Array.from({ length: size * size }, (_, index) => ({
    x: (index % size) - reach,
    y: Math.floor(index / size) - reach,
  }));
  pen.beginPath();
  for (const { x, y, width, height } of centres.map(tileFace)) pen.roundRect(x, y, width, height + TILE_DEPTH, TILE_RADIUS);
  fillWithShadow(pen, css(palette.tile, -0.45), { colour: shadow(0.75), blur: 0.07, x: 0.025, y: 0.035 });

  centres.forEach((centre, seed) => {
    const face = tileFace(centre);
    const lamp = -(centre.x * 0.4 + centre.y) / size / 12;
    const light = lamp + (hash(seed, 7) - 0.5) * 0.07 + (seed % 2 ? -0.025 : 0.015);
    rounded(pen, face, TILE_RADIUS);
    const lit = pen.createLinearGradient(face.x, face.y, face.x + TILE * 0.6, face.y + TILE);
    fill(pen, blend(lit, css(palette.tile, light + 0.06), css(palette.tile, light - 0.07)));
    const degrees = (seed % 2) * 90 + hash(seed, 8) * 10 - 5;
    grain(pen, { seed, strength: palette.junior ? 0.3 : 0.62, degrees });
    paintBevel(pen, face, TILE_RADIUS, 0.022, 0.36);
  });
}

/**
 * Inlays each goal side with its player's colour and emblem.
 * @type {(pen: Pen, stage: Stage) => void}
 */
function paintGoals(pen, { view, grid, layout, palette }) {
  const half = grid.size / 2;
  view.players.forEach(({ side }, index) => {
    const colour = palette.players[index];
    const out = OUTWARD[(grid.edgeOf(side) + 2) % 4];
    /** @type {(along: number, depth: number) => import('../types.js').Point} */
    const at = (along, depth) => (out.x ? { x: out.x * depth, y: along } : { x: along, y: out.y * depth });
    const [length, breadth] = [grid.size - GROOVE, Math.min(layout.rim * 0.17, 0.1)];
    const middle = at(0, half + layout.rim * 0.2);
    const strip = out.x ? boxAround(middle, breadth, length) : boxAround(middle, length, breadth);
    rounded(pen, strip, breadth / 2);
    stroke(pen, shadow(0.45), 0.025);
    const lit = pen.createLinearGradient(strip.x, strip.y, strip.x + (out.x ? breadth : 0), strip.y + (out.y ? breadth : 0));
    fill(pen, blend(lit, css(colour, -0.3), css(colour, -0.02), css(colour, 0.06)));
    grain(pen, { seed: index, strength: 0.3, degrees: out.x * 90 });

    for (let groove = 1; groove < grid.size; groove++) {
      const place = at(groove - half, half + layout.rim * 0.62);
      if (palette.junior && Math.min(groove, grid.size - groove) % 2 === (grid.size > 3 ? 0 : 1)) {
        paintCheese(pen, place, layout.rim * 0.76);
      } else {
        emblem(pen, side, place, layout.rim * 0.13);
        stroke(pen, shadow(0.4), 0.022);
        fill(pen, css(colour));
      }
    }
  });
}

/** @type {(pen: Pen, stage: Stage) => void} */
function paintCoordinates(pen, { grid, layout, palette }) {
  const depth = grid.size / 2 + layout.rim * 0.63;
  const size = Math.min(layout.rim * 0.52, Math.max(layout.rim * 0.4, 10 / layout.pitch));
  const ink = css(palette.frame, inkOn(palette.frame) === '#fff' ? 0.68 : -0.7);
  const filesAlongBottom = grid.liesAcross('a1h') ? 0 : 1;
  for (let along = -grid.reach; along <= grid.reach; along++) {
    const [below, beside] = [{ x: along, y: depth }, { x: -depth, y: along }];
    write(pen, grid.nearestSquare(below)[filesAlongBottom], below, size, ink);
    write(pen, grid.nearestSquare(beside)[1 - filesAlongBottom], beside, size, ink);
  }
}

/** @type {(pen: Pen, stage: Stage, tray: import('../layout.js').Tray, index: number) => void} */
function paintTray(pen, { layout, palette }, tray, index) {
  const span = layout.span / layout.pitch;
  const thickness = trayThickness(tray.box, layout.span) / layout.pitch;
  const box = boxInUnits(layout, tray.box);
  paintSlab(pen, { ...box, height: box.height - thickness }, thickness, span, palette.frame, index + 1);
  paintWell(pen, boxInUnits(layout, tray.rack), span * 0.014, palette.frame, -0.36);
  const length = tray.length / layout.pitch;
  for (const slot of tray.slots) {
    const at = toUnits(layout, slot);
    const groove = tray.across ? boxAround(at, length, length * 0.085) : boxAround(at, length * 0.085, length);
    rounded(pen, groove, length * 0.03, length * 0.009);
    fill(pen, glare(0.13));
    rounded(pen, groove, length * 0.03);
    fill(pen, css(palette.frame, -0.72));
  }
}
