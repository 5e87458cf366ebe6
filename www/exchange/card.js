/** A game as a picture or an animation to send: the board, who played, the result and the site's address. */

import { css, inkOn } from '../board/colour.js';
import { blank, emblem, fill, FONT, oval } from '../board/paint/canvas.js';
import { paintStill } from '../board/snapshot.js';
import { setStage } from '../board/stage.js';
import { paletteOf } from '../board/theme.js';
import { loadEngineWasm } from '../engine/on-page.js';
import { labelsOf, loneHuman } from '../game/players.js';
import { withGame, withRecord } from '../game/records.js';
import { inSlices } from '../store/in-slices.js';
import { shapesOf } from '../views/portrait.js';

/** @import { Pen } from '../board/paint/canvas.js' */
/** @import { View } from '../game/types.js' */
/** @import { Shareable, Tools } from './shareable.js' */
/** @typedef {{ site: string, signal: AbortSignal, onProgress: (share: number) => void }} Options */

const [WIDTH, HEIGHT] = [540, 675];
const BOARD = { top: 132, height: 500 };
const TITLE_FONT = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif";
/** In hundredths of a second. */
const [MOVE_TIME, END_TIME] = [55, 400];
/** A longer game shows only some of its positions, so that its file can still be sent. */
const MOST_FRAMES = 200;

/** @type {(tools: Tools, shareable: Shareable, options: Options) => Promise<File>} */
export async function pictureOf(tools, shareable, { site }) {
  const { caption, result, puzzle, position, record } = shareable;
  const shown = withGame(tools.wasm, { text: caption ? (puzzle?.position ?? position) : record }, (game) => {
    if (!caption && !result) game.goTo(shareable.ply);
    return game.view(false);
  });
  const { canvas } = cardPainter(tools, shareable, site, 2)(shown, true);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([blob], 'quoridor.png', { type: 'image/png' });
}

/** @type {typeof pictureOf} */
export async function animationOf(tools, shareable, { site, signal, onProgress }) {
  const { Film } = await loadEngineWasm();
  const views = withRecord(tools.wasm, shareable.record, (game) => {
    const { ply: last } = game.status();
    const count = Math.min(last, MOST_FRAMES);
    return Array.from(
      { length: count + 1 }, (_, frame) => (game.goTo(Math.round((frame * last) / count)), game.view(false)),
    );
  });
  const paint = cardPainter(tools, shareable, site, 0.8);
  /** @param {number} frame */
  const imageOf = (frame) =>
    paint(views[frame], frame === views.length - 1).getImageData(0, 0, WIDTH * 0.8, HEIGHT * 0.8);
  const { width, height, data } = imageOf(views.length - 1);
  const film = new Film(width, height, new Uint8Array(data.buffer));
  // It opens on the result, which is also what a messenger shows before it plays.
  const frames = [views.length - 1, ...views.keys()];
  await inSlices(
    [...frames.entries()],
    ([place, frame]) => {
      signal.throwIfAborted();
      film.add(new Uint8Array(imageOf(frame).data.buffer), place === frames.length - 1 ? END_TIME : MOVE_TIME);
    },
    onProgress,
  );
  return new File([/** @type {BlobPart} */ (film.finish())], 'quoridor.gif', { type: 'image/gif' });
}

/**
 * @type {(tools: Tools, shareable: Shareable, site: string, density: number) => (view: View, isEnd: boolean) => Pen}
 */
function cardPainter({ page }, shareable, site, density) {
  const { t } = page;
  const { seats, orientation, junior, caption } = shareable;
  const pen = blank(WIDTH * density, HEIGHT * density, { willReadFrequently: true });
  const board = blank(WIDTH * density, BOARD.height * density, { willReadFrequently: true });
  const you = loneHuman(seats);
  const names = labelsOf(t, shareable).map((name, index) =>
    index + 1 === you && !shareable.names[index] ? t('card.me') : name,
  );
  pen.scale(density, density);

  return (view, isEnd) => {
    const palette = paletteOf(page.boardTheme(junior), view.players.map(({ side }) => side), () => '');
    /** @type {(text: string, x: number, y: number, font: string, align?: CanvasTextAlign, most?: number) => void} */
    const write = (text, x, y, font, textAlign = 'center', most = WIDTH - 48) => {
      Object.assign(pen, { font, textAlign, textBaseline: 'middle', fillStyle: inkOn(palette.backdrop) });
      pen.fillText(text, x, y, most);
    };
    pen.fillStyle = css(palette.backdrop);
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    paintStill(
      board,
      setStage(view, palette, { width: WIDTH, height: BOARD.height, orientation, trays: false, bare: junior }),
      {},
    );
    pen.drawImage(board.canvas, 0, BOARD.top, WIDTH, BOARD.height);

    const { title, detail } = caption ?? captionOf(t, shareable, names, isEnd ? null : view.ply);
    write(title, WIDTH / 2, caption ? 58 : 42, `700 36px ${TITLE_FONT}`);
    write(detail, WIDTH / 2, caption ? 98 : 75, `500 16px ${FONT}`);
    const room = Math.min(200, (WIDTH - 48) / seats.length);
    for (const [index, { level }] of caption ? [] : seats.entries()) {
      pen.font = `600 17px ${FONT}`;
      const length = Math.min(pen.measureText(names[index]).width, room - 50);
      const at = { x: WIDTH / 2 + (index - (seats.length - 1) / 2) * room - length / 2 - 4, y: 113 };
      if (level) paintPortrait(pen, level, at);
      emblem(pen, view.players[index].side, level ? { x: at.x + 13, y: at.y + 12 } : at, level ? 7 : 12);
      fill(pen, css(palette.players[index]));
      write(names[index], at.x + 26, at.y, pen.font, 'left', room - 50);
    }
    write('Quoridor', site ? 34 : WIDTH / 2, 650, `700 22px ${TITLE_FONT}`, site ? 'left' : 'center');
    write(site, WIDTH - 34, 651, `500 15px ${FONT}`, 'right', 340);
    return pen;
  };
}

/**
 * @type {(t: Tools['page']['t'], shareable: Shareable, names: string[], ply: number | null) => { title: string, detail:
 *   string }}
 */
function captionOf(t, { result, moves, seats, names: given }, names, ply) {
  if (!result || ply !== null)
    return { title: names.join(' – '), detail: t('status.move-of', { ply: ply ?? moves.length, plies: moves.length }) };
  const { winner, reason } = result;
  const isMine = winner === loneHuman(seats) && !given[Number(winner) - 1];
  const title = !winner
    ? t('result.draw')
    : !isMine
      ? t('result.win', { name: names[winner - 1] })
      : names.length > 2
        ? t('card.won')
        : t('card.beat', { rival: names[2 - winner] });
  return {
    title,
    detail: [reason && t(`result.${reason}`), t('library.moves', { count: moves.length })].filter(Boolean).join(' · '),
  };
}

/** @type {(pen: Pen, level: number, at: import('../board/types.js').Point) => void} */
function paintPortrait(pen, level, { x, y }) {
  pen.save();
  oval(pen, x, y, 19);
  pen.clip();
  pen.transform(38 / 64, 0, 0, 38 / 64, x - 19, y - 19);
  for (const { d, fill: fillStyle, stroke: strokeStyle, transform, 'stroke-width': lineWidth } of shapesOf(level)) {
    const path = new Path2D();
    path.addPath(new Path2D(d), new DOMMatrix(transform?.replaceAll(' ', ',')));
    Object.assign(pen, { lineCap: 'round', lineWidth: Number(lineWidth), strokeStyle, fillStyle });
    if (strokeStyle) pen.stroke(path);
    else pen.fill(path);
  }
  pen.restore();
}
