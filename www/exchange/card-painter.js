/** Paints a game's card: what happened, who played, the board and the site's address. */

import { css, inkOn } from '../board/colour.js';
import { blank, emblem, fill, FONT, oval } from '../board/paint/canvas.js';
import { paintStill } from '../board/snapshot.js';
import { setStage } from '../board/stage.js';
import { paletteOf } from '../board/theme.js';
import { labelsOf, loneHuman } from '../game/players.js';
import { shapesOf } from '../views/portrait.js';

/** @import { Pen } from '../board/paint/canvas.js' */
/** @import { Result, View } from '../game/types.js' */
/** @import { Translate } from '../i18n/translate.js' */
/** @import { Shareable } from './shareable.js' */
/** @typedef {{ shareable: Shareable, t: Translate, names: string[] }} Subject */

const [WIDTH, HEIGHT, MARGIN] = [540, 675, 24];
const BOARD = { top: 132, height: 500 };
const TITLE_FONT = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif";
const NAME_FONT = `600 17px ${FONT}`;

/**
 * @param {import('../page/page.js').Page} page
 * @param {Shareable} shareable
 * @param {{ site: string, density: number }} options
 * @returns {(frame: { view: View, overlay: import('../board/types.js').Overlay }, isEnd: boolean) => Pen} Each card
 *   takes the place of the last.
 */
export function cardPainter(page, shareable, { site, density }) {
  const { t } = page;
  const { seats, orientation, junior, caption } = shareable;
  const pen = blank(WIDTH * density, HEIGHT * density, { willReadFrequently: true });
  const board = blank(WIDTH * density, BOARD.height * density, { willReadFrequently: true });
  const names = labelsOf(t, shareable).map((name, index) => (isSender(shareable, index + 1) ? t('card.me') : name));
  const framing = { width: WIDTH, height: BOARD.height, orientation, trays: false, bare: junior };
  pen.scale(density, density);

  return ({ view, overlay }, isEnd) => {
    const sides = view.players.map(({ side }) => side);
    const palette = paletteOf(page.boardTheme(junior), sides, () => '');
    /** @type {(text: string, x: number, y: number, font: string, align?: CanvasTextAlign, most?: number) => void} */
    const write = (text, x, y, font, textAlign = 'center', most = WIDTH - 2 * MARGIN) => {
      Object.assign(pen, { font, textAlign, textBaseline: 'middle', fillStyle: inkOn(palette.backdrop) });
      pen.fillText(text, x, y, most);
    };
    pen.fillStyle = css(palette.backdrop);
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    paintStill(board, setStage(view, palette, framing), overlay);
    pen.drawImage(board.canvas, 0, BOARD.top, WIDTH, BOARD.height);

    const { title, detail } =
      caption ?? captionOf({ shareable, t, names }, isEnd && shareable.result ? null : view.ply);
    write(title, WIDTH / 2, caption ? 58 : 42, `700 36px ${TITLE_FONT}`);
    write(detail, WIDTH / 2, caption ? 98 : 75, `500 16px ${FONT}`);
    const room = Math.min(200, (WIDTH - 2 * MARGIN) / seats.length);
    for (const [index, { level }] of caption ? [] : seats.entries()) {
      pen.font = NAME_FONT;
      const length = Math.min(pen.measureText(names[index]).width, room - 50);
      const at = { x: WIDTH / 2 + (index - (seats.length - 1) / 2) * room - length / 2 - 4, y: 113 };
      if (level) paintPortrait(pen, level, at);
      emblem(pen, sides[index], level ? { x: at.x + 13, y: at.y + 12 } : at, level ? 7 : 12);
      fill(pen, css(palette.players[index]));
      write(names[index], at.x + 26, at.y, NAME_FONT, 'left', room - 50);
    }
    write('Quoridor', site ? 34 : WIDTH / 2, 650, `700 22px ${TITLE_FONT}`, site ? 'left' : 'center');
    write(site, WIDTH - 34, 651, `500 15px ${FONT}`, 'right', 340);
    return pen;
  };
}

/** @type {(shareable: Shareable, player: number) => boolean} Whoever reads the card is not the one who is "You". */
const isSender = ({ seats, names }, player) => player === loneHuman(seats) && !names[player - 1];

/** @type {(subject: Subject, ply: number | null) => { title: string, detail: string }} With no ply, of the end. */
function captionOf(subject, ply) {
  const { shareable, t, names } = subject;
  const { result, moves } = shareable;
  const plies = moves.length;
  if (!result || ply !== null) {
    return {
      title: shareable.study?.title || names.join(' – '),
      detail: t('status.move-of', { ply: ply ?? plies, plies }),
    };
  }
  const facts = [result.reason && t(`result.${result.reason}`), t('library.moves', { count: plies })];
  return { title: headlineOf(subject, result), detail: facts.filter(Boolean).join(' · ') };
}

/** @type {(subject: Subject, result: Result) => string} */
function headlineOf({ shareable, t, names }, { winner }) {
  if (!winner) return t('result.draw');
  if (!isSender(shareable, winner)) return t('result.win', { name: names[winner - 1] });
  return names.length > 2 ? t('card.won') : t('card.beat', { rival: names[2 - winner] });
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
