/** The lessons, the courses and the rules, at `#learn`. `#help` goes straight to the rules. */

import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import { CHAPTERS } from '../../progress/chapters.js';
import { chaptersIn, COURSES, progressName } from '../../progress/courses.js';
import { diagram } from '../../views/diagram.js';
import { tile, TILE_STYLES, tiles } from '../../views/tile.js';
import { rules } from './rules.js';

/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */
/** @typedef {CommonTools & { stored: import('../../store/store.js').Values['lesson'] }} Tools */

const STYLES = [PAGE_STYLES, TILE_STYLES, new URL('./learn.css', import.meta.url)];

/** @type {Record<string, number>} A chapter that begins on an empty board is pictured after so many moves. */
const SHOWN_PLY = { openings: 11, four: 12 };

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openLearn(tools, { address }) {
  const { page, navigation, stored } = tools;
  await page.prepare({ words: ['courses', 'lesson'], styles: STYLES });

  function panel() {
    const { t } = page;
    const { passed } = stored.read();
    const done = CHAPTERS.filter(({ name }) => passed.includes(name)).length;
    const next = CHAPTERS.find(({ name }) => !passed.includes(name)) ?? CHAPTERS[0];
    /** @param {{ value?: string, edition?: string }} part */
    const open = (part) => () => navigation.go({ name: 'lesson', ...part });
    const lesson = {
      kind: 'hero',
      picture: diagram(tools, { text: next.position }),
      title: t('lesson'),
      detail: t('learn.done', { done, total: CHAPTERS.length }),
    };
    const junior = {
      picture: diagram(tools, { text: CHAPTERS[3].position }, { junior: true, name: 'junior' }),
      title: t('lesson.junior'),
      detail: t('learn.junior'),
    };
    const chapters = CHAPTERS.map(({ name, position }) => {
      const [picture, title] = [diagram(tools, { text: position }), t(`chapter.${name}`)];
      return tile({ kind: passed.includes(name) && 'done', picture, title }, open({ value: name }));
    });
    const courses = Object.keys(COURSES).map((course) => {
      const names = chaptersIn(course);
      const ahead = names.filter((name) => !passed.includes(progressName(name)));
      const counts = { done: names.length - ahead.length, total: names.length };
      const content = {
        kind: ahead.length === 0 && 'done',
        picture: diagram(tools, { text: COURSES[course][ahead[0] ?? names[0]] }, { ply: SHOWN_PLY[course] ?? 0 }),
        title: t(`course.${course}`),
        detail: t('course.done', counts),
        share: counts.done / counts.total,
      };
      return tile(content, () => navigation.go({ name: 'study', value: course }));
    });
    return pageView(t('place.learn'), 'learn',
      tiles('', tile(lesson, open({})), tile(junior, open({ edition: 'junior' }))),
      section(t('courses'), tiles('', courses)),
      section(t('learn.chapters'), tiles('upright', chapters)),
      rules(tools, address.name === 'help'),
    );
  }
  return { panel };
}
