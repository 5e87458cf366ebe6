/** The opening explorer: the book's moves in the position shown, and how the player's own games went after each. */

import { drawChoices } from '../../../views/advice/drawing.js';
import { percent } from '../../../views/advice/score.js';
import { loadEngineWasm } from '../../../engine/on-page.js';
import { withGame } from '../../../game/records.js';
import { yourGames } from '../../../progress/your-games.js';
import { h } from '../../../ui/dom.js';
import book from './book.js';
import { Openings } from './choices.js';

/** @import { Translate } from '../../../i18n/translate.js' */
/** @import { Choice, Results } from './choices.js' */

const STYLES = new URL('./explorer.css', import.meta.url);
const OUTCOMES = /** @type {const} */ (['won', 'drawn', 'lost']);

/** @type {(analysis: import('../session.js').Analysis, element: HTMLElement) => Promise<void>} */
export default async function fillExplorer(analysis, element) {
  const { page, wasm, games, appBoard, controller, signal } = analysis;
  const [engine, summaries] = await Promise.all([
    loadEngineWasm(),
    games.summaries(),
    page.prepare({ styles: [STYLES] }),
  ]);
  const openings = new Openings(
    engine,
    book,
    withGame(wasm, {}, (game) => game.startPosition()),
  );
  /** @param {string} text */
  const turnIn = (text) => withGame(wasm, { text }, (game) => game.status().turn);
  await openings.addGames(yourGames(summaries, analysis.yourNames()), turnIn);
  if (signal.aborted) return;

  /** @param {Choice} choice */
  function row({ moves, chance, played, faced }) {
    const { t } = analysis;
    const button = h(
      'button',
      { type: 'button' },
      moves[0],
      ...moves.slice(1).map((move) => h('small', {}, ` ${t('openings.or', { move })}`)),
    );
    const cells = [chance === undefined ? '' : percent(t, chance), resultsOf(t, played), resultsOf(t, faced)];
    const line = h('tr', {}, h('th', { scope: 'row' }, button), ...cells.map((cell) => h('td', {}, cell)));
    line.addEventListener('click', () => page.run(() => controller.play(moves[0])));
    return line;
  }

  /** What the rows were built from. @type {unknown[]} */
  let drawn = [];
  /** @type {Choice[]} */
  let choices = [];
  analysis.watch(() => {
    if (analysis.tab !== 'openings') return;
    const { t } = analysis;
    const { view, legalMoves, study } = controller;
    const wanted = [view.position, study.opening, t];
    if (wanted.some((part, index) => part !== drawn[index])) {
      drawn = wanted;
      choices = openings.choicesAt(view.position, legalMoves);
      const heads = ['move', 'book', 'played', 'faced'].map((key) => h('th', { scope: 'col' }, t(`openings.${key}`)));
      const caption = h('caption', {}, study.opening ? t(`opening.${study.opening}`) : '');
      const list = h('table', {}, caption, h('tr', {}, ...heads), ...choices.map(row));
      const hadFocus = element.contains(document.activeElement);
      const hint = h('p', { class: 'hint' }, t(choices.length > 0 ? 'openings.hint' : 'openings.none'));
      element.replaceChildren(choices.length > 0 ? list : '', hint);
      if (hadFocus) (element.querySelector('button') ?? element).focus();
    }
    // Book moves lie close together, so only the best is drawn.
    const [best] = choices;
    appBoard.board.overlay = drawChoices(
      view,
      best?.chance === undefined ? [] : [{ move: best.moves[0], text: best.moves[0] }],
    );
  });
}

/** @type {(t: Translate, results: Results | undefined) => HTMLElement | string} */
function resultsOf(t, results) {
  if (!results) return '';
  const kinds = OUTCOMES.filter((kind) => results[kind] > 0);
  const parts = kinds.map((kind) => h('span', { class: kind }, t(`openings.${kind}`, { count: results[kind] })));
  const label = t('openings.results', results);
  return h(
    'span',
    { role: 'img', 'aria-label': label, title: label },
    ...(parts.length > 0 ? parts : [`×${results.games}`]),
  );
}
