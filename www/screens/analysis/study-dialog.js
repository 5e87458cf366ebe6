/** Makes the analysis a chapter of a study, and arranges that study. Every change is saved as it is made. */

import { recordOf } from '../../game/records.js';
import { newId } from '../../store/entry.js';
import { addChapter, chaptersOf, onePerStudy, placeChapter } from '../../store/studies.js';
import { button, hint, iconButton, textInput, toggle } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { chapterName } from '../../views/study.js';

/** @import { ChapterPlace, Entry } from '../../store/entry.js' */
/** @import { Analysis } from './session.js' */

const STYLES = new URL('./study-dialog.css', import.meta.url);
const LONGEST_NAME = 80;

/** @param {Analysis} analysis */
export default async function showStudy(analysis) {
  await analysis.page.prepare({ styles: [STYLES] });
  const { chapter } = analysis.entry.summary;
  return chapter ? showChapters(analysis, chapter) : showStudies(analysis);
}

/**
 * @type {(t: Analysis['t'], title: string, changed: (title: string) => unknown, focus?: boolean) =>
 *   import('../../ui/view.js').View}
 */
const titleField = (t, title, changed, focus) =>
  textInput(title, changed, {
    maxlength: LONGEST_NAME,
    placeholder: t('study.title'),
    'aria-label': t('study.title'),
    focus,
  });

/** @param {Analysis} analysis Offers a new study, and those that it could join. */
async function showStudies(analysis) {
  const { page, t, games, navigation } = analysis;
  const studies = onePerStudy(await games.summaries()).flatMap(({ chapter }) => chapter ?? []);
  let title = '';

  /** @type {(study: string, title: string) => Promise<void>} */
  async function join(study, title) {
    const order = ((await chaptersOf(games, study)).at(-1)?.summary.chapter?.order ?? -1) + 1;
    const place = { study, title, order, name: '', isQuiz: false };
    if (analysis.entry.summary.chapter) return undefined;
    if (!analysis.entry.seating) {
      placeChapter(games, analysis.entry, place);
      return showChapters(analysis, place);
    }
    // A game stays as it was played, and the chapter begins as a copy.
    const { id } = addChapter(games, analysis.controller.record, { ...place, name: analysis.names.join(' – ') });
    navigation.push({ name: 'analysis', value: id });
    return void page.toast(t('study.added', { title }));
  }

  const begin = () => join(newId(), title.trim() || t('study.untitled'));
  page.dialog('study-editor', () => ({
    title: t('study'),
    body: [
      hint(t('study.about')),
      titleField(t, title, (typed) => (title = typed), true),
      studies.length > 0 && h('h3', {}, t('study.join')),
      h('div', { class: 'entries' },
        studies.map((one) =>
          button(one.title, () => join(one.study, one.title), { kind: 'entry', icon: ICONS.lesson }),
        ),
      ),
    ],
    footer: button(t('study.begin'), begin, { kind: 'primary' }),
    submit: begin,
  }));
}

/** @type {(analysis: Analysis, here: ChapterPlace) => Promise<void>} */
async function showChapters(analysis, { study, title }) {
  const { page, t, wasm, games, navigation, controller, junior } = analysis;
  /** A field keeps the space that has just been typed, which a tag does not. */
  const rows = (await chaptersOf(games, study)).map((entry) => ({
    entry,
    .../** @type {ChapterPlace} */ (entry.summary.chapter),
  }));
  const shownTitle = () => title.trim() || t('study.untitled');
  /** @param {Entry} entry */
  const open = ({ id }) => navigation.go({ name: 'analysis', value: id });

  function save() {
    rows.forEach((row, order) => {
      const place = { study, order, title: shownTitle(), name: row.name.trim(), isQuiz: row.isQuiz };
      const isSaved = Object.entries(place).every(([key, value]) => Object(row.entry.summary.chapter)[key] === value);
      if (!isSaved) row.entry = placeChapter(games, row.entry, place);
    });
  }

  /** @param {string} [position] */
  function add(position) {
    save();
    const record = recordOf(wasm, { position, junior: junior && Boolean(position) });
    return open(addChapter(games, record, { study, title: shownTitle(), name: '', isQuiz: false, order: rows.length }));
  }

  /** @param {number} index */
  async function remove(index) {
    const [{ entry }] = rows.splice(index, 1);
    if (entry.id === analysis.entry.id) await open(rows[Math.max(0, index - 1)].entry);
    page.toast(t('study.deleted'), { action: { label: t('undo'), run: restoring(games.remove(entry)) } });
  }

  /** @param {() => void} bringBack */
  const restoring = (bringBack) => () => {
    bringBack();
    return page.run(() => signal.aborted || showStudy(analysis));
  };

  /** @type {(row: (typeof rows)[number], index: number) => import('../../ui/view.js').View} */
  function rowView(row, index) {
    const name = chapterName(t, row, index);
    /** @type {(way: 'up' | 'down', to: number) => import('../../ui/view.js').View} */
    const mover = (way, to) =>
      iconButton(
        ICONS.leave,
        t(`study.${way}`, { name }),
        () => (rows.splice(to, 0, ...rows.splice(index, 1)), save()),
        { kind: `icon ${way}`, enabled: to in rows },
      );
    const unnamed = t('study.chapter', { number: index + 1 });
    return h('li', { key: row.entry.id, 'aria-current': row.entry.id === analysis.entry.id },
      textInput(row.name, (typed) => ((row.name = typed), save()), {
        ...{ maxlength: LONGEST_NAME, placeholder: unnamed, 'aria-label': unnamed },
      }),
      toggle(t('study.quiz'), row.isQuiz, (on) => ((row.isQuiz = on), save())),
      mover('up', index - 1),
      mover('down', index + 1),
      iconButton(ICONS.edit, t('study.open', { name }), () => open(row.entry)),
      iconButton(ICONS.bin, t('study.delete', { name }), () => remove(index), { enabled: rows.length > 1 }),
    );
  }

  const read = () => {
    const chapter = rows.findIndex(({ entry }) => entry.id === analysis.entry.id) + 1;
    return navigation.go({ name: 'study', value: study, chapter: String(chapter) });
  };
  const signal = page.dialog('study-editor', () => ({
    title: t('study'),
    body: [
      titleField(t, title, (typed) => ((title = typed), save())),
      h('ol', {}, rows.map(rowView)),
      rows.some(({ isQuiz }) => isQuiz) && hint(t('study.quiz-hint')),
      h('div', { class: 'row' },
        button(t('study.add'), () => add(), { icon: ICONS.plus }),
        button(t('study.add-here'), () => add(controller.view.position), { icon: ICONS.plus }),
      ),
    ],
    footer: button(t('study.read'), read, { icon: ICONS.play, kind: 'primary' }),
  }));
}
