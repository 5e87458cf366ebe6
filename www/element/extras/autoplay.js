/** Plays a replay by itself: at the press of a button, or with `autoplay` as soon as it is seen. */

import { create, h, icon, labelled, mount } from '../../ui/view.js';
import { watchVisibility } from '../../ui/visibility.js';
import { badValue, read } from '../attributes.js';

const ICONS = { play: 'M8 5v14l11-7z', pause: 'M8 5v14M16 5v14' };
const SECONDS = { usual: 1.5, least: 0.1, most: 60 };
const READING_MS_A_LETTER = 45;

/** @type {import('./extras.js').Extra} */
export default async function addAutoplay({ element, controller, bar, parts: { words, notices } }, signal) {
  await words.need('embed');
  signal.throwIfAborted();

  let playing = false;
  let seconds = SECONDS.usual;
  /** The attribute as it was last read. @type {string | null} */
  let asked = null;
  /** The position that autoplay has come to. Any other was chosen by the reader, who so takes over. */
  let reached = controller.view.node;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const atEnd = () => controller.view.ply >= controller.history.length;
  const place = create('div', { style: { display: 'contents' } });
  const redraw = mount(place, () => {
    const action = playing ? 'pause' : 'play';
    return h('button', { type: 'button', ...labelled(words.t(`autoplay.${action}`)), onclick }, icon(ICONS[action]));
  });

  function onclick() {
    if (playing) playing = false;
    else playFrom(atEnd() ? 0 : controller.view.ply + 1);
    refresh();
  }

  /** @param {number} ply */
  function playFrom(ply) {
    const { line } = controller.study;
    playing = true;
    reached = line[Math.min(ply, line.length - 1)];
    controller.goTo(ply);
  }

  function readAttribute() {
    asked = element.getAttribute('autoplay');
    playing = false;
    notices.check('autoplay', () => {
      const value = read(element, 'autoplay') ?? 'true';
      const wanted = ['true', 'false', 'autoplay'].includes(value) ? SECONDS.usual : Number(value);
      if (!(wanted >= SECONDS.least && wanted <= SECONDS.most)) throw badValue(value, '2');
      seconds = wanted;
      reached = controller.view.node;
      playing = asked !== null && value !== 'false' && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    });
  }

  function refresh() {
    if (asked !== element.getAttribute('autoplay')) readAttribute();
    const { node, ply } = controller.view;
    playing &&= node === reached && !atEnd();
    redraw();
    clearTimeout(timer);
    if (!playing || !isVisible()) return;
    const reading = (controller.study.tree.get(node)?.comment.length ?? 0) * READING_MS_A_LETTER;
    timer = setTimeout(() => playFrom(ply + 1), seconds * 1000 + reading);
  }

  const isVisible = watchVisibility(element, refresh, signal);
  bar.append(place);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    place.remove();
    notices.clear('autoplay');
  });
  return refresh;
}
