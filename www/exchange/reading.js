/** Records as the player brings them, and how they were read. Reading them is Rust's. */

import { withRecord } from '../game/records.js';
import { labelsIn, studyOf } from '../game/studies/format.js';
import { codedError } from '../ui/errors.js';

/** @import { Brought } from '../game/importer.js' */
/** @import { Wasm } from '../game/types.js' */
/** @import { Translate } from '../i18n/translate.js' */

/** A file with a larger share of control characters is a picture, a sound or the like. */
const MOST_CONTROLS = 0.03;

/** @type {(wasm: Wasm, file: File) => Promise<string>} */
export async function readFile(wasm, file) {
  if (file.size > wasm.maxRecordBytes()) throw codedError('too-large', 'The file is too large');
  // Unlike `file.text()`, it honours a byte-order mark.
  const reader = new FileReader();
  reader.readAsText(file, 'utf-8');
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (reader.error) throw reader.error;
  const text = String(reader.result);
  const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 2 && controls > MOST_CONTROLS * text.length) throw codedError('not-text', 'The file is not text');
  return text;
}

/** @param {unknown} error Whether a text was refused as one game because it holds several. */
export const holdsMany = (error) => Object(error).code === 'second-game';

/** @type {(t: Translate, brought: Brought) => string[]} What was assumed or left out. */
export const noticeWords = (t, { notices }) =>
  notices.map(({ code, number, first, last }) => {
    const key = code === 'skipped-text' && number > 1 ? 'skipped-more' : code;
    return t(`notice.${key}`, { number, first, last });
  });

/** @type {(t: Translate, brought: Brought) => string} */
export function describeReading(t, brought) {
  const { players, size } = brought;
  const reading = t('open.reading', { notation: t(`notation.${brought.notation}`), players, size });
  return [reading, noticeWords(t, brought).join(' ')].filter(Boolean).join('. ');
}

/**
 * The studies that some games are the chapters of, if the first names one. A chapter that names none goes with the
 * last.
 * @type {(wasm: Wasm, found: (Brought | Error)[]) => import('../game/studies/format.js').Contents[]}
 */
export function studiesAmong(wasm, found) {
  /** @type {{ title: string, records: string[] }[]} */
  const studies = [];
  for (const record of found.flatMap((game) => (game instanceof Error ? [] : game.record))) {
    const { title } = withRecord(wasm, record, labelsIn);
    if (!title && studies.length === 0) return [];
    if (title && title !== studies.at(-1)?.title) studies.push({ title, records: [] });
    studies.at(-1)?.records.push(record);
  }
  return studies.map(({ records }) => studyOf(wasm, records));
}

/** @type {(t: Translate, error: unknown) => unknown} Its suggestion gets the name that the list of notations has. */
export function inWords(t, error) {
  const { detail } = Object(error);
  if (detail?.suggestion) detail.suggestion = t(`notation.${detail.suggestion}`);
  return error;
}
