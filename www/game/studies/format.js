/** A study as text: the records of its chapters, one after another, each with tags that name it. */

import { codedError } from '../../ui/errors.js';
import { withRecord, withTags } from '../records.js';

/** @import { Wasm, WasmGame } from '../types.js' */

/**
 * @typedef {{ name: string, isQuiz: boolean, record: string, isTour?: boolean }} Chapter A tour is led through as a
 *   quiz is, and asks nothing.
 * @typedef {{ title: string, chapters: Chapter[] }} Contents
 */

/** Tags that only mean something in one library. */
const PRIVATE = { StudyId: undefined, ChapterOrder: undefined, Id: undefined, Revision: undefined };

/** @param {WasmGame} game */
export const labelsIn = (game) => ({
  title: game.tag('StudyName') ?? '',
  name: game.tag('ChapterName') ?? '',
  isQuiz: game.tag('ChapterMode')?.toLowerCase() === 'quiz',
});

/** @type {(title: string, chapter: Omit<Chapter, 'record'>) => Record<string, string | undefined>} */
export const labelTags = (title, { name, isQuiz }) => ({
  StudyName: title,
  ChapterName: name || undefined,
  ChapterMode: isQuiz ? 'quiz' : undefined,
});

/** @type {(wasm: Wasm, records: string[]) => Contents} */
export function studyOf(wasm, records) {
  const labels = records.map((record) => withRecord(wasm, record, labelsIn));
  const chapters = labels.map(({ name, isQuiz }, index) => ({ name, isQuiz, record: records[index] }));
  return { title: labels.find(({ title }) => title)?.title ?? '', chapters };
}

/** @type {(wasm: Wasm, text: string) => Contents} Throws for the first chapter that cannot be read. */
export const readStudy = (wasm, text) => studyOf(wasm, wasm.recordsIn(text));

/** @type {(wasm: Wasm, study: Contents) => string} Throws if it would be too large to be read again. */
export function writeStudy(wasm, { title, chapters }) {
  const records = chapters.map((one) => withTags(wasm, one.record, { ...PRIVATE, ...labelTags(title, one) }));
  const text = records.join('\n');
  if (new Blob([text]).size > wasm.maxRecordBytes()) throw codedError('too-large', 'The study is too large');
  return text;
}
