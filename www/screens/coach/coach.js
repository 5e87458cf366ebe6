/** The coach, at `#coach`: has the player's games reviewed, tells what they add up to, and leads to the drills. */

import bringGames from '../../exchange/bring-games.js';
import { mePage, PAGE_STYLES } from '../../page/pages.js';
import { Drills } from '../../progress/drills.js';
import { reviewedAmong, yourErrors, yourGames } from '../../progress/your-games.js';
import { button, hint } from '../../ui/controls.js';
import { fileButton } from '../../ui/files.js';
import { h } from '../../ui/view.js';
import { TILE_STYLES } from '../../views/tile.js';
import { accuracySection } from './accuracy.js';
import startReviews, { stopReviews } from './batch-review.js';
import { habitsSection } from './habits.js';
import { namelessSection } from './nameless.js';
import { namesSection } from './names.js';

/** @import { ReviewedGame, YourError } from '../../progress/your-games.js' */
/** @import { Store, Values } from '../../store/store.js' */
/**
 * @typedef {import('../../page/screen.js').CommonTools & {
 *   games: import('../../store/games.js').Games, store: Store, stored: Values['coach'], drills: Values['drills']
 * }} Tools
 */

const STYLES = [PAGE_STYLES, TILE_STYLES, new URL('./coach.css', import.meta.url)];

/**
 * @type {(tools: Tools, visit: import('../../page/screen.js').Visit) => Promise<import('../../page/screen.js').Screen>}
 */
export default async function openCoach(tools, { signal }) {
  const { page, wasm, games, navigation, stored } = tools;
  await page.prepare({ words: ['courses', 'advice', 'coach'], styles: STYLES });
  /** @type {import('../../store/entry.js').Summary[]} */
  let summaries = [];
  /** `key` names the games that were read. */
  let findings = { key: '', reviewed: /** @type {ReviewedGame[]} */ ([]), errors: /** @type {YourError[]} */ ([]) };
  let readings = 0;

  async function read() {
    const turn = ++readings;
    const all = await games.summaries();
    const yours = yourGames(all, stored.read().names);
    const key = String(yours.flatMap(({ summary, seat }) => (summary.reviewed ? summary.id + seat : [])));
    // Most saves change no review, and reading the games whole is slow.
    const reviewed = key === findings.key ? null : await reviewedAmong(games, yours);
    if (turn !== readings) return;
    summaries = all;
    if (reviewed) findings = { key, reviewed, errors: yourErrors(wasm, reviewed) };
  }

  await read();
  const namesOf = namesSection(tools, read);
  const bring = (/** @type {File[]} */ files) => page.run(() => bringGames(tools, files).then(read), 'intake');
  games.addEventListener('saved', () => page.run(read), { signal });

  function panel() {
    const { t } = page;
    const { reviewed, errors } = findings;
    const yours = yourGames(summaries, stored.read().names);
    const done = yours.filter(({ summary }) => summary.reviewed).length;
    const names = namesOf(summaries);
    const isEmpty = yours.length === 0 && !names;
    const nameless = namelessSection(tools, summaries, isEmpty);
    const advice = yours.length > 0 ? 'coach.intro' : names ? 'coach.no-name' : !nameless && 'coach.no-games';
    const { due, all } = new Drills(errors, tools.drills);
    const practise = due.length > 0 ? t('coach.practise-due', { count: due.length }) : t('coach.practise');
    const drill = all.length > 0 && button(practise, () => navigation.go({ name: 'drills' }), { kind: 'primary' });
    return mePage(tools, 'coach',
      names,
      done === 0 && advice && hint(t(advice)),
      yours.length > 0 && batchRow(tools, done, yours.length),
      h('div', { class: 'row' }, drill, fileButton(t('library.import'), bring)),
      reviewed.length > 0 &&
        h('div', { class: 'findings' }, habitsSection(tools, errors), accuracySection(t, reviewed)),
      nameless,
    );
  }
  return { panel };
}

/**
 * How many games are reviewed, and the way to have the rest done.
 * @type {(tools: Tools, done: number, total: number) => import('../../ui/view.js').View}
 */
function batchRow(tools, done, total) {
  const { t } = tools.page;
  const { reviewing } = tools.stored.read();
  const count = h('span', { role: 'status' }, t('coach.reviewed', { done, total }));
  const toggle = () => (reviewing ? stopReviews : startReviews)(tools);
  return h('div', { class: 'batch' },
    h('label', {},
      count,
      h('progress', { max: total, value: done }),
      h('small', {}, reviewing && t('coach.background')),
    ),
    done < total &&
      button(t(reviewing ? 'coach.stop' : 'coach.start'), toggle, {
        kind: reviewing || done > 0 ? 'plain' : 'primary',
      }),
  );
}
