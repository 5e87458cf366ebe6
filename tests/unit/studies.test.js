// Studies: their text, drawings, quizzes and place in the library, and the courses that are made of them.

import assert from 'node:assert/strict';
import test from 'node:test';
import { Words } from '../../www/i18n/words.js';
import { seeded } from '../support/random.js';
import { wasm } from './support/controller.js';

const { Controller } = await import('../../www/game/controller.js');
const { studyAddress, studyIn } = await import('../../www/game/link.js');
const { readDrawing, toggled, writeDrawing } = await import('../../www/game/studies/drawings.js');
const { readStudy, writeStudy } = await import('../../www/game/studies/format.js');
const { Reader } = await import('../../www/game/studies/reader.js');
const { CHAPTER_ON_FLAW, chapterAddress, COURSES, courseStudy } = await import('../../www/progress/courses.js');
const { puzzleOf, qfOf } = await import('../../www/exchange/shown-line.js');

const settled = () => new Promise(setImmediate);

function readerOf(study) {
  const tools = { controller: new Controller(wasm), delay: async () => {}, changed() {}, failed: assert.fail };
  return new Reader(wasm, study, tools, new AbortController().signal);
}

async function play({ controller }, move) {
  controller.play(move);
  await settled();
}

test('drawings are kept in the comment, apart from its words', () => {
  const controller = new Controller(wasm);
  controller.mode = 'analysis';
  controller.load('e2 {Good [%cal Ge2e4, rA1B2,Xa1a2] move. [%clk 0:05] [%csl Bc3h,Ge5,Re5]}');
  const { comment, drawn } = controller.study.tree.get(1);
  assert.equal(comment, 'Good move. [%clk 0:05]');
  const shapes = toggled(readDrawing(drawn).shapes, { places: ['a1', 'b2'], colour: 'red' });
  controller.study.setNotes(1, { drawn: writeDrawing({ shapes, routes: true }) });
  controller.study.setNotes(1, { comment: 'Fine.' });
  assert.match(controller.record, /\{Fine\. \[%csl Bc3h,Re5\]\[%cal Ge2e4\]\[%routes\]\}/);
});

test('whatever a comment holds, its drawing is written and read back the same', () => {
  const pieces = ['[%cal ', '[%csl ', '[%routes', ']', '[', ',', ' ', 'G', 'r', 'Y', 'e2', 'e4', 'i9', 'h', 'v', 'é'];
  const random = seeded(1);
  const sorted = ({ shapes, routes }) => [routes, ...shapes.map((shape) => JSON.stringify(shape)).sort()];
  for (let count = 0; count < 5000; count++) {
    const drawing = readDrawing(Array.from({ length: 30 }, () => random.pick(pieces)).join(''));
    assert.deepEqual(sorted(readDrawing(writeDrawing(drawing))), sorted(drawing));
  }
});

test('a study is one text and one link, with nothing of the library in it', () => {
  const chapters = [
    { name: '"One" 보', isQuiz: false, record: '[StudyId "secret"] [Id "1234567890123"] {No moves }} yet}' },
    { name: '', isQuiz: true, record: 'e2 (d1) e8 1-0' },
  ];
  const text = writeStudy(wasm, { title: 'A [study]', chapters });
  const again = readStudy(wasm, studyIn(studyAddress(text)));
  assert.doesNotMatch(text, /secret|123/);
  assert.deepEqual(
    [again.title, ...again.chapters.map(({ name, isQuiz }) => [name, isQuiz])],
    ['A [study]', ['"One" 보', false], ['', true]],
  );
  assert.equal(writeStudy(wasm, again), text);
  assert.throws(() => studyIn({ v: '1', text: studyAddress(text).text.slice(0, -1) }), { code: 'link-damaged' });
});

test('a quiz tells, asks, answers a wrong move, and goes on after any right one', async () => {
  const record = '{Look.} e2 e8? {Which?} e3! {Yes.} (d2) (e1? {Back?} e7) e7 e4!';
  const reader = readerOf({ title: '', chapters: [{ isQuiz: true, record }] });
  reader.open(0);
  const { quiz, controller } = reader;
  const state = () => `${quiz.phase}: ${controller.history.join(' ')}`;
  assert.equal(state(), 'telling: ');
  await quiz.goOn();
  assert.deepEqual([state(), reader.node.comment], ['asking: e2 e8', 'Which?']);
  await play(reader, 'e1');
  assert.deepEqual([state(), quiz.reply], ['refuted: e2 e8 e1 e7', 'Back?']);
  quiz.retry();
  await play(reader, 'd2');
  assert.deepEqual([state(), quiz.usualAnswer.move], ['telling: e2 e8 d2', 'e3']);
  await quiz.goOn();
  await quiz.goOn();
  await play(reader, 'e4');
  assert.equal(state(), 'solved: e2 e8 e3 e7 e4');
});

test('what is shared is the position shown, and a blunder solves no puzzle', () => {
  const position = '/ / e7 a4 / 0 0 / 1';
  const record = `[Position "${position}"] 1. e6?? {No.} (1. e8! a3 2. e9)`;
  assert.deepEqual(puzzleOf(wasm, { record, position, path: [0], ply: 0 }), {
    solution: '1. e8! (1. e6?? {No.}) *',
    answers: ['e8'],
  });
  const shown = { record: 'e2 e8 e3 (c3h e7) e7', moves: ['e2', 'e8', 'c3h', 'e7'], path: [0, 0, 1, 0], ply: 3 };
  assert.equal(qfOf(wasm, shown), 'QDBJI');
});

for (const language of ['en', 'fr', 'ko']) {
  test(`in ${language}, every chapter has all its words, states no count of its own, and can be finished`, async () => {
    const words = new Words('app', 'courses');
    await words.speak([language]);
    for (const course of Object.keys(COURSES)) {
      const reader = readerOf(courseStudy(wasm, words.t, course));
      for (const [index, { name, record }] of reader.study.chapters.entries()) {
        // A blank with no count would read as a lone question mark.
        assert.doesNotMatch(name + record, /course\.\w|[ {]\?[ .,칸]/);
        for (reader.open(index); reader.quiz.phase !== 'solved'; await settled()) {
          if (reader.quiz.phase === 'asking') await play(reader, reader.quiz.answers.at(-1).move);
          else await reader.quiz.goOn();
        }
      }
    }
    const { default: messages } = await import(`../../www/i18n/${language}/courses.js`);
    assert.deepEqual(Object.keys(messages).filter((key) => key !== 'course.four' && /\d/.test(messages[key])), []);
  });
}

test('each kind of error that the coach names leads to a chapter', async () => {
  const { default: words } = await import('../../www/i18n/en/coach.js');
  const kinds = Object.keys(words).flatMap((key) => /^habit\.(\w+-[\w-]+)$/.exec(key)?.[1] ?? []);
  assert.ok(kinds.includes('loses-tempo'));
  assert.deepEqual(kinds.filter((kind) => !chapterAddress(CHAPTER_ON_FLAW[kind]).value), []);
});
