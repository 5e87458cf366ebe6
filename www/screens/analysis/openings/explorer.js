/** The opening explorer: the book's moves in the position shown, and how the player's own games went after each. */

import { drawChoices } from '../../../views/advice/drawing.js';
import { percent } from '../../../views/advice/score.js';
import { loadEngineWasm } from '../../../engine/on-page.js';
import { withGame, withRecord } from '../../../game/records.js';
import { chapterAddress, COURSES } from '../../../progress/courses.js';
import { yourGames } from '../../../progress/your-games.js';
import { button, hint } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import book from './book.js';
import { Openings } from './choices.js';

/** @import { Translate } from '../../../i18n/translate.js' */
/** @import { Choice, Results } from './choices.js' */

const STYLES = new URL('./explorer.css', import.meta.url);
/** A move that more lines share than this has no name of its own. */
const MOST_NAMES = 2;
const OUTCOMES = /** @type {const} */ (['won', 'drawn', 'lost']);

/** @param {import('../session.js').Analysis} analysis */
export default async function openExplorer(analysis) {
  const { page, wasm, games, controller, navigation } = analysis;
  const [engine, summaries] = await Promise.all([
    loadEngineWasm(),
    games.summaries(),
    page.prepare({ words: ['courses'], styles: [STYLES] }),
  ]);
  const start = withGame(wasm, {}, (game) => game.startPosition());
  const openings = new Openings(engine, book, start);
  const lines = Object.entries(COURSES.openings).map(([chapter, record]) => ({
    chapter,
    keys: engine.positionKeys(start, withRecord(wasm, record, (game) => game.mainLine())),
  }));
  /** @param {string[]} moves Gives the chapters whose line has the position after them, or its mirror image. */
  function chaptersAfter(moves) {
    const key = engine.positionKeys(controller.view.position, moves)[moves.length];
    const chapters = lines.filter(({ keys }) => keys.includes(key)).map(({ chapter }) => chapter);
    // The first chapter is about the walk with which most of the others begin.
    return chapters[0] === lines[0].chapter ? [chapters[0]] : chapters;
  }
  /** @param {string} chapter */
  const titleOf = (chapter) => analysis.t(`course.${chapter}.title`);
  /** @param {string} text */
  const turnIn = (text) => withGame(wasm, { text }, (game) => game.status().turn);
  await openings.addGames(yourGames(summaries, analysis.yourNames()), turnIn);
  /** @type {{ position: string, choices: Choice[] }} */
  let last = { position: '', choices: [] };

  function choices() {
    const { position } = controller.view;
    if (position !== last.position) last = { position, choices: openings.choicesAt(position, controller.legalMoves) };
    return last.choices;
  }

  /** @param {Choice} choice */
  function row({ moves: [first, ...mirrored], chance, played, faced }) {
    const { t } = analysis;
    const move = h(
      'button', { type: 'button' }, first, mirrored.map((move) => h('small', {}, ` ${t('openings.or', { move })}`)),
    );
    const names = chaptersAfter([first]);
    const cells = [chance !== undefined && percent(t, chance), resultsOf(t, played), resultsOf(t, faced)];
    return h('tr', { onclick: () => controller.play(first) },
      h('th', { scope: 'row' },
        move,
        names.length > 0 && names.length <= MOST_NAMES && h('em', {}, names.map(titleOf).join(' · ')),
      ),
      cells.map((cell) => h('td', {}, cell)),
    );
  }

  return {
    view() {
      const { t } = analysis;
      const { opening } = controller.study;
      const links = chaptersAfter([]).map((chapter) =>
        button(t('course.learn', { title: titleOf(chapter) }), () => navigation.go(chapterAddress(chapter)), {
          kind: 'quiet',
        }),
      );
      if (choices().length === 0) return [hint(t('openings.none')), links];
      const heads = ['move', 'book', 'played', 'faced'].map((key) => h('th', { scope: 'col' }, t(`openings.${key}`)));
      const caption = h('caption', {}, opening && t(`opening.${opening}`));
      return [h('table', {}, caption, h('tr', {}, heads), choices().map(row)), links, hint(t('openings.hint'))];
    },
    /** Book moves lie close together, so only the best is drawn. */
    overlay() {
      const [best] = choices();
      return drawChoices(
        controller.view, best?.chance === undefined ? [] : [{ move: best.moves[0], text: best.moves[0] }],
      );
    },
  };
}

/** @type {(t: Translate, results: Results | undefined) => import('../../../ui/view.js').View} */
function resultsOf(t, results) {
  if (!results) return '';
  const kinds = OUTCOMES.filter((kind) => results[kind] > 0);
  const parts = kinds.map((kind) => h('span', { class: kind }, t(`openings.${kind}`, { count: results[kind] })));
  const label = t('openings.results', results);
  return h('span', { role: 'img', 'aria-label': label, title: label }, parts.length > 0 ? parts : `×${results.games}`);
}
