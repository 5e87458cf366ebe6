/** The parts that never move: the board with its tiles and rim, and the trays. In board units. */

import { css, glare, isDark, shadow } from '../colour.js';
import { GROOVE, OUTWARD } from '../grid.js';
import { boxInUnits, THICKNESS, toUnits, trayThickness } from '../layout.js';
import { blend, boxAround, emblem, fill, rounded, stroke, write } from './canvas.js';
import { paintFlatBoard } from './flat.js';
import { paintCheese } from './junior.js';
import { paintSlab, paintWell } from './slab.js';
import { paintTiles } from './tiles.js';
import { grain } from './wood.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('../stage.js').Stage} Stage */

const CENTRE = { x: 0, y: 0 };

/** @type {(pen: Pen, stage: Stage) => void} */
export function paintBackdrop(pen, stage) {
  (stage.palette.flat ? paintFlatBoard : paintWoodenBoard)(pen, stage);
  paintGoals(pen, stage);
  if (!stage.bare) paintCoordinates(pen, stage);
}

/** @type {(pen: Pen, stage: Stage) => void} */
function paintWoodenBoard(pen, stage) {
  const { layout, palette, grid } = stage;
  const span = layout.span / layout.pitch;
  const field = boxAround(CENTRE, grid.size + 0.02);
  layout.trays.forEach((tray, index) => paintTray(pen, stage, tray, index));
  paintSlab(pen, { top: boxAround(CENTRE, span), hollow: field, thickness: span * THICKNESS, span }, palette.frame, 0);
  paintWell(pen, field, 0.14, css(palette.frame, palette.junior ? -0.6 : -0.68));
  paintTiles(pen, stage);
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
    const [length, breadth] = [grid.size - GROOVE, Math.min(layout.rim * 0.17, 0.1) * (palette.junior ? 1.25 : 1)];
    const middle = at(0, half + layout.rim * 0.2);
    const strip = out.x ? boxAround(middle, breadth, length) : boxAround(middle, length, breadth);
    rounded(pen, strip, breadth / 2);
    // On Junior's pale wood it is the dark edge that shows a line, the orange one most of all.
    stroke(pen, shadow(palette.junior ? 0.85 : 0.45), palette.junior ? 0.075 : 0.025);
    const lit = pen.createLinearGradient(
      strip.x, strip.y, strip.x + (out.x ? breadth : 0), strip.y + (out.y ? breadth : 0),
    );
    fill(pen, blend(lit, css(colour, -0.3), css(colour, -0.02), css(colour, 0.06)));
    if (!palette.flat) grain(pen, { seed: index, strength: 0.3, degrees: out.x * 90 });

    for (let groove = 1; groove < grid.size; groove++) {
      const place = at(groove - half, half + layout.rim * 0.62);
      if (palette.junior && Math.min(groove, grid.size - groove) % 2 === (grid.size > 3 ? 0 : 1)) {
        paintCheese(pen, place, layout.rim * 0.76);
      } else {
        emblem(pen, side, place, layout.rim * 0.13);
        const edge = isDark(colour) ? glare(0.9) : shadow(palette.junior ? 0.8 : 0.4);
        stroke(pen, edge, palette.junior ? 0.045 : 0.022);
        fill(pen, css(colour));
      }
    }
  });
}

/** @type {(pen: Pen, stage: Stage) => void} */
function paintCoordinates(pen, { grid, layout, palette }) {
  const depth = grid.size / 2 + layout.rim * 0.63;
  const size = Math.min(layout.rim * 0.52, Math.max(layout.rim * 0.4, 10 / layout.pitch));
  const ink = css(palette.frame, isDark(palette.frame) ? 0.68 : palette.flat ? -1 : -0.7);
  const filesAlongBottom = grid.liesAcross('a1h') ? 0 : 1;
  for (let along = -grid.reach; along <= grid.reach; along++) {
    const [below, beside] = [
      { x: along, y: depth },
      { x: -depth, y: along },
    ];
    write(pen, grid.nearestSquare(below)[filesAlongBottom], below, size, ink);
    write(pen, grid.nearestSquare(beside)[1 - filesAlongBottom], beside, size, ink);
  }
}

/** @type {(pen: Pen, stage: Stage, tray: import('../layout.js').Tray, index: number) => void} */
function paintTray(pen, { layout, palette }, tray, index) {
  const span = layout.span / layout.pitch;
  const thickness = trayThickness(tray.box, layout.span) / layout.pitch;
  const box = boxInUnits(layout, tray.box);
  const hollow = boxInUnits(layout, tray.rack);
  paintSlab(
    pen, { top: { ...box, height: box.height - thickness }, hollow, thickness, span }, palette.frame, index + 1,
  );
  paintWell(pen, hollow, span * 0.014, css(palette.frame, -0.38));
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
