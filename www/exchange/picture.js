/** The bare board for an article: the position shown as a picture, or its line as an animation. */

import { blank } from '../board/paint/canvas.js';
import { paintStill } from '../board/snapshot.js';
import { setStage } from '../board/stage.js';
import { paletteOf } from '../board/theme.js';
import { labelsOf } from '../game/players.js';
import { button, numberChoices, segments, toggle } from '../ui/controls.js';
import { download } from '../ui/files.js';
import { ICONS } from '../ui/icons.js';
import { withProgress } from '../ui/progress.js';
import { h, memo } from '../ui/view.js';
import { together } from '../views/marks.js';
import { filmOf } from './film.js';
import { framesAt, framesOf } from './shown-line.js';

/** @import { Frame } from './shown-line.js' */

/** In pixels. An animation stops at the second. */
const WIDTHS = [540, 1080, 2160];
const BOXES = { withRacks: { width: 1080, height: 720 }, alone: { width: 540, height: 540 } };

/** They last for the visit, since an article has many pictures of one kind. */
const choices = { width: WIDTHS[1], racks: true, background: true, advice: false };

/** @type {(tools: import('./shareable.js').Tools, shareable: import('./shareable.js').Shareable) => void} */
export default function showPicture({ page, wasm }, shareable) {
  const { t } = page;
  const { orientation, junior, board, ply, moves } = shareable;
  const [own] = framesAt(wasm, shareable, [ply]);
  const onScreen = { ...own, overlay: board.overlay };
  /** @param {Frame} frame */
  const marksIn = ({ overlay }) => Object.values(together(overlay)).flat().length;
  const shown = () => (choices.advice ? onScreen : own);

  /** @type {(options: Pick<typeof choices, 'width' | 'background'>) => (frame: Frame) => CanvasRenderingContext2D} */
  function painter({ width, background }) {
    const box = choices.racks ? BOXES.withRacks : BOXES.alone;
    const pen = blank(width, (width * box.height) / box.width, { willReadFrequently: true });
    return ({ view, overlay }) => {
      const palette = paletteOf(page.boardTheme(junior), view.players.map(({ side }) => side), () => '');
      const stage = setStage(view, palette, { ...box, orientation, trays: choices.racks });
      paintStill(pen, stage, overlay, { names: labelsOf(t, shareable), background });
      return pen;
    };
  }

  async function savePicture() {
    const { canvas } = painter(choices)(shown());
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    download('quoridor', 'png', blob);
  }

  async function saveAnimation() {
    const paint = painter({ width: Math.min(choices.width, WIDTHS[1]), background: true });
    const make = (/** @type {(share: number) => void} */ onProgress) =>
      filmOf(framesOf(wasm, shareable), paint, { signal, onProgress });
    const film = await withProgress(page, t('share.making'), make).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (film) download('quoridor', 'gif', film);
  }

  /** @param {'racks' | 'background' | 'advice'} name */
  const option = (name) => toggle(t(`picture.${name}`), choices[name], (on) => (choices[name] = on));
  const preview = () =>
    h('div', { class: 'picture-preview', role: 'img', 'aria-label': t('share.picture') },
      painter({ ...choices, width: WIDTHS[1] })(shown()).canvas,
    );
  const signal = page.dialog('picture-options', () => ({
    title: t('share.picture'),
    body: [
      memo([choices.racks, choices.background, choices.advice], preview),
      segments(t('picture.width'), numberChoices(WIDTHS), String(choices.width), (width) => (choices.width = +width)),
      option('racks'),
      option('background'),
      marksIn(onScreen) > marksIn(own) && option('advice'),
    ],
    footer: [
      moves.length > 1 && button(t('picture.animation'), saveAnimation, { icon: ICONS.play }),
      button(t('share.save'), savePicture, { icon: ICONS.download, kind: 'primary', focus: true }),
    ],
  }));
}
