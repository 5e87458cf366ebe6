/** A study in the library. Each chapter is an analysis of its own, whose tags say where it belongs. */

import { withTags } from '../game/records.js';
import { labelTags, studyOf, writeStudy } from '../game/studies/format.js';
import { newEntry, newId, revised } from './entry.js';

/** @import { Contents } from '../game/studies/format.js' */
/** @import { ChapterPlace, Entry, Summary } from './entry.js' */
/** @import { Games } from './games.js' */

/** @type {(summaries: Summary[], study: string | undefined) => Summary[]} In their order. */
export const chaptersAmong = (summaries, study) =>
  summaries
    .filter(({ chapter }) => chapter && chapter.study === study)
    .sort((a, b) => Number(a.chapter?.order) - Number(b.chapter?.order) || a.created - b.created);

/** @param {Summary[]} summaries Leaves of each study only its first chapter. */
export const onePerStudy = (summaries) =>
  summaries.filter((one) => !one.chapter || chaptersAmong(summaries, one.chapter.study)[0] === one);

/** @type {(games: Games, study: string | undefined) => Promise<Entry[]>} None if there is no such study. */
export async function chaptersOf(games, study) {
  const saved = await games.latest(chaptersAmong(await games.summaries(), study).map(({ id }) => id));
  return saved.flatMap((entry) => (entry && 'summary' in entry ? entry : []));
}

/** @type {(games: Games, chapters: Entry[]) => Contents} */
export const contentsOf = ({ wasm }, chapters) => studyOf(wasm, chapters.map(({ record }) => record));

/** @type {(games: Games, record: string, place: ChapterPlace) => string} */
const placed = ({ wasm }, record, { study, order, title, ...chapter }) =>
  withTags(wasm, record, {
    ...labelTags(title, chapter),
    ...{ StudyId: study, ChapterOrder: String(order), Id: undefined, Revision: undefined },
  });

/** @type {(games: Games, record: string, place: ChapterPlace) => Entry} */
export const addChapter = (games, record, place) =>
  /** @type {Entry} */ (games.put(newEntry(games.wasm, { record: placed(games, record, place), seating: null })));

/** @type {(games: Games, analysis: Entry, place: ChapterPlace) => Entry} Also for one that was no chapter yet. */
export const placeChapter = (games, analysis, place) =>
  /** @type {Entry} */ (games.put(revised(games.wasm, analysis, { record: placed(games, analysis.record, place) })));

/**
 * Adds a study that was brought, unless the very same is there. It never changes another.
 * @type {(games: Games, contents: Contents) => Promise<{ study: string, chapters: Entry[] }>}
 */
export async function keepStudy(games, contents) {
  const { wasm } = games;
  const { title } = contents;
  for (const { chapter } of onePerStudy(await games.summaries())) {
    if (chapter?.title !== title) continue;
    const chapters = await chaptersOf(games, chapter.study);
    const isSame = writeStudy(wasm, contentsOf(games, chapters)) === writeStudy(wasm, contents);
    if (isSame) return { study: chapter.study, chapters };
  }
  const study = newId();
  const add = (/** @type {Contents['chapters'][number]} */ { record, ...labels }, order = 0) =>
    addChapter(games, record, { ...labels, title, study, order });
  return { study, chapters: contents.chapters.map(add) };
}
