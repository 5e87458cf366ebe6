/** Where a study that is read comes from: a course, the library, or the address itself. */

import { studyIn } from '../../game/link.js';
import { readStudy } from '../../game/studies/format.js';
import { chaptersIn, COURSES, courseStudy, progressName } from '../../progress/courses.js';
import { chaptersOf, contentsOf, keepStudy } from '../../store/studies.js';
import { codedError } from '../../ui/errors.js';

/** @import { Contents } from '../../game/studies/format.js' */
/** @import { Address } from '../../ui/address.js' */

/**
 * @typedef {object} Source
 * @property {() => Contents} contents A course's are in the language of the moment.
 * @property {(index: number) => string} keyOf What the address calls a chapter.
 * @property {Address} home Where the reader goes from here.
 * @property {{ label: string, entries: () => Promise<{ id: string }[]> }} editing The chapters as they can be edited.
 * @property {{ has: (index: number) => boolean, add: (index: number) => void }} [progress]
 */

/** @type {(tools: import('./study.js').Tools, address: Address) => Promise<Source>} */
export async function sourceAt({ page, wasm, games, stored }, address) {
  const { value = '' } = address;
  /** @param {() => Contents} contents */
  const copying = (contents) => ({
    label: 'study.copy',
    async entries() {
      const study = contents();
      return (await keepStudy(games, { ...study, title: study.title || page.t('study.untitled') })).chapters;
    },
  });

  if (Object.hasOwn(COURSES, value)) {
    await page.prepare({ words: ['courses'] });
    const names = chaptersIn(value);
    const contents = () => courseStudy(wasm, page.t, value);
    const has = (/** @type {number} */ index) => stored.read().passed.includes(progressName(names[index]));
    const add = (/** @type {number} */ index) =>
      void (has(index) || stored.update({ passed: [...stored.read().passed, progressName(names[index])] }));
    const keyOf = (/** @type {number} */ index) => names[index];
    return { contents, keyOf, home: { name: 'learn' }, editing: copying(contents), progress: { has, add } };
  }

  const common = {
    keyOf: (/** @type {number} */ index) => String(index + 1),
    home: { name: 'library', value: 'studies' },
  };
  if (!value) {
    const study = readStudy(wasm, studyIn(address));
    return { ...common, contents: () => study, home: { name: 'today' }, editing: copying(() => study) };
  }
  const chapters = await chaptersOf(games, value);
  if (chapters.length === 0) throw codedError('no-such-game', 'That study is not on this device');
  const study = contentsOf(games, chapters);
  return { ...common, contents: () => study, editing: { label: 'study.edit', entries: async () => chapters } };
}
