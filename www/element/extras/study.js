/** What `mode="study"` adds to a bare element: the title and the contents, and a quiz's words and buttons. */

import { namesOf } from '../../game/seats.js';
import { readStudy } from '../../game/studies/format.js';
import { Reader } from '../../game/studies/reader.js';
import { BAR_ICONS } from '../../ui/bar-icons.js';
import { delay } from '../../ui/delay.js';
import { adoptStyles } from '../../ui/styles.js';
import { h, icon, labelled } from '../../ui/view.js';
import { drawnWords } from '../../views/drawings.js';
import { chapterMenu, quizRemark, studyCommands, studyMarks } from '../../views/study.js';
import { read } from '../attributes.js';
import { plaque } from './plaque.js';

const STYLES = new URL('./study.css', import.meta.url);

/** @type {import('./extras.js').Extra} */
export default async function addStudy(embed, signal) {
  const { element, controller, board, bar } = embed;
  const { root, wasm, words, notices } = embed.parts;
  await Promise.all([words.need('embed'), adoptStyles(root, STYLES)]);
  signal.throwIfAborted();

  const tools = { controller, delay, changed: refresh, failed: (/** @type {unknown} */ error) => embed.report(error) };
  /** @type {Reader[]} None while the attribute holds no study. */
  const readers = [];
  notices.check('study', () =>
    readers.push(new Reader(wasm, readStudy(wasm, read(element, 'study') ?? ''), tools, signal)),
  );
  const [reader] = readers;
  signal.addEventListener('abort', () => {
    board.overlay = {};
    notices.clear('study');
    // A quiz holds the board still between questions. Not at once: the element is in the middle of a change.
    queueMicrotask(() => element.isConnected && controller.paused && controller.resume());
  });
  if (!reader) return () => {};

  /** @param {number} index */
  function open(index) {
    reader.open(index);
    embed.opening = { position: controller.startPosition, turn: reader.quiz?.solver ?? 1 };
    embed.attributeChanged('orientation');
  }

  /** @type {(command: { label: string, run: () => unknown } | false) => import('../../ui/view.js').View} */
  const button = (command) => command && h('button', { type: 'button', onclick: command.run }, words.t(command.label));

  const contents = plaque(embed, 'contents', signal, () => [
    reader.study.title && h('strong', {}, reader.study.title),
    reader.study.chapters.length > 1 && chapterMenu(words.t, reader, open),
    reader.hasNext &&
      h('button', { type: 'button', onclick: () => open(reader.index + 1), ...labelled(words.t('study.next')) },
        icon(BAR_ICONS.forward),
      ),
    h('div', { class: 'unseen', 'aria-live': 'polite' }, drawnWords(words.t, reader.node?.drawn)),
  ]);
  const quiz = plaque(embed, 'quiz', signal, () => {
    if (!reader.quiz) return null;
    const [tone, headline, detail] = quizRemark(words.t, reader.quiz, namesOf(words.t, controller));
    const { main, other } = studyCommands(reader, open);
    return [
      h('p', { 'aria-live': 'polite', 'data-tone': tone, tabindex: 0 }, h('strong', {}, headline), ' ', detail),
      // Each keeps its side, so that a second press on one never falls on the other.
      h('div', { role: 'group', tabindex: -1 }, h('span', {}, button(other)), h('span', {}, button(main))),
    ];
  });

  function refresh() {
    contents.panel.hidden = !reader.study.title && reader.study.chapters.length === 1;
    quiz.panel.hidden = !reader.quiz;
    contents.redraw();
    quiz.redraw();
    board.overlay = studyMarks(reader);
  }

  board.element.before(contents.panel);
  bar.after(quiz.panel);
  open(0);
  return refresh;
}
