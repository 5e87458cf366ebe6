/**
 * Reading a study. `#study=NAME` is a course, `#study=ID` a study of the library, and `#study&v=1&text=…` one that is
 * in the link itself. `chapter` opens a chapter, and `moves` a position in it.
 */

import { asStudy, shareableOf } from '../../exchange/shareable.js';
import { Reader } from '../../game/studies/reader.js';
import { BRANCH_KEYS, otherBranch } from '../../game/tree-paths.js';
import { commandButtons, flipCommand, moreCommand, shareCommands } from '../../page/commands.js';
import { contents, CONTENTS_STYLES } from '../../page/contents.js';
import { openExercise, remark } from '../../page/exercise.js';
import { analysisOfBoard } from '../../page/screen.js';
import { iconButton } from '../../ui/controls.js';
import { delay } from '../../ui/delay.js';
import { ICONS } from '../../ui/icons.js';
import { isForPage } from '../../ui/keys.js';
import { STEP_KEYS } from '../../ui/step-keys.js';
import { h } from '../../ui/view.js';
import { drawnWords } from '../../views/drawings.js';
import { MOVE_TREE_STYLES, moveTree } from '../../views/move-tree.js';
import { stepButtons } from '../../views/steps.js';
import { chapterMenu, chapterName, quizRemark, studyCommands, studyMarks } from '../../views/study.js';
import { sourceAt } from './sources.js';

/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */
/**
 * @typedef {CommonTools & { games: import('../../store/games.js').Games,
 *   stored: import('../../store/store.js').Values['lesson'] }} Tools
 */

const STYLES = [CONTENTS_STYLES, MOVE_TREE_STYLES, new URL('./study.css', import.meta.url)];

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openStudy(tools, visit) {
  const { page, wasm, navigation } = tools;
  const { address, signal } = visit;
  const source = await sourceAt(tools, address);
  const exercise = await openExercise(tools, visit, { words: ['embed'], styles: STYLES });
  const { appBoard } = exercise;
  const { controller } = appBoard;
  const { progress } = source;
  const failed = (/** @type {unknown} */ error) => page.report(error);
  const reader = new Reader(wasm, source.contents(), { controller, delay, changed, failed }, signal);
  const indices = [...reader.study.chapters.keys()];

  function changed() {
    const phase = reader.quiz?.phase;
    if (phase === 'solved') progress?.add(reader.index);
    if (phase && phase !== 'judging') exercise.passFocus(phase === 'asking' ? 'board' : 'button');
    page.redraw();
  }

  /** @type {(index: number, moves?: string) => void} */
  function open(index, moves) {
    reader.open(index, moves?.split(' '));
    appBoard.turnTo(reader.quiz?.solver ?? 1);
    visit.replace({ ...address, chapter: indices.length > 1 ? source.keyOf(index) : '', moves });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (reader.quiz || ctrlKey || metaKey || altKey || !isForPage(event)) return;
    const { view, study } = controller;
    if (STEP_KEYS[key]) controller.goTo(view.ply + STEP_KEYS[key]);
    else if (BRANCH_KEYS[key]) study.select(otherBranch(study.tree, view.node, BRANCH_KEYS[key]));
    else return;
    event.preventDefault();
  }

  async function edit() {
    const entries = await source.editing.entries();
    return navigation.go({ name: 'analysis', value: entries[reader.index].id });
  }

  const shareable = () => ({
    ...asStudy(wasm, shareableOf(tools, appBoard), reader.study, reader.index),
    ...(progress && { address: { ...address, chapter: source.keyOf(reader.index) } }),
  });
  const more = moreCommand(page, () => [
    { label: source.editing.label, icon: ICONS.edit, run: edit },
    { label: 'analyse', icon: ICONS.analyse, run: () => navigation.go(analysisOfBoard(appBoard)) },
    flipCommand(appBoard),
    ...shareCommands(tools, shareable),
  ]);

  function panel() {
    const { t } = page;
    const { study, quiz, index, node } = reader;
    const chapters = study.chapters.map((one, place) => ({
      title: chapterName(t, one, place),
      passed: Boolean(progress?.has(place)),
    }));
    const { bar, list } = contents(t, chapters, { current: index, open });
    const { main, other } = studyCommands(reader, open);
    const finish = quiz?.phase === 'solved' && { label: 'done', run: leave };
    const heard = [!quiz && node?.comment, drawnWords(t, node?.drawn)];
    return [
      progress && bar,
      h('div', { class: 'chapter-menu' },
        !progress && study.title && h('strong', {}, study.title),
        chapters.length > 1 && chapterMenu(t, reader, open),
      ),
      quiz ? remark(quizRemark(t, quiz, appBoard.names)) : moveTree(t, controller, { label: t('moves') }),
      h('div', { class: 'unseen', 'aria-live': 'polite' }, heard.filter(Boolean).join(' ')),
      chapters.length > 1 && list,
      h('div', { class: ['onward', !quiz && 'stepping'] },
        iconButton(ICONS.more, t('more'), more.run),
        quiz ? commandButtons(t, [other], 'quiet') : stepButtons(t, controller),
        commandButtons(t, [main || finish], 'primary'),
      ),
    ];
  }

  function start() {
    appBoard.overlay = () => (reader.quiz ? studyMarks(reader) : {});
    addEventListener('keydown', onKey, { signal });
    // After a miss, people go on tapping the board rather than look for the button.
    const retry = () => reader.quiz?.phase === 'refuted' && reader.quiz.retry();
    appBoard.element.addEventListener('pointerdown', retry, { signal });
    const wanted = indices.find((index) => source.keyOf(index) === address.chapter);
    open(wanted ?? indices.find((index) => !progress?.has(index)) ?? 0, address.moves);
    let { language } = page.t;
    page.watch(() => {
      if (language === (language = page.t.language) || !progress) return;
      reader.study = source.contents();
      open(reader.index);
    }, signal);
  }

  const leave = () => (progress ? navigation.go(source.home) : navigation.back(source.home));
  const title = () => reader.study.title || appBoard.names.join(' – ');
  return exercise.screenFor({ start, panel, title, leave });
}
