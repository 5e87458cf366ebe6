/** The coach, at `#coach`: has the player's games reviewed, tells what they add up to, and leads to the drills. */

import bringGames from '../../exchange/bring-games.js';
import { Drills } from '../../progress/drills.js';
import { reviewedAmong, yourErrors, yourGames } from '../../progress/your-games.js';
import { button, setButtonText, setEnabled, setShown } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { fileButton } from '../../ui/files.js';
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

const STYLES = new URL('./coach.css', import.meta.url);

/** @param {Tools} tools */
export default async function showCoach(tools) {
  const { page, wasm, games, navigation, stored } = tools;
  await page.prepare({ words: ['advice', 'coach'], styles: [STYLES] });
  const { t } = page;
  const { body, footer, signal } = page.dialog(t('coach'), 'coach');
  const names = namesSection(tools, fill);
  const nameless = namelessSection(tools);
  const advice = h('p', { class: 'hint' });
  const batch = batchRow(tools, body);
  const findings = h('div', { class: 'findings' });
  const practise = button('', () => navigation.go({ name: 'drills' }), { kind: 'primary' });
  let filling = 0;
  /** The games that `findings` were drawn from, and the errors in them. */
  let drawn = { games: '', errors: /** @type {YourError[]} */ ([]) };

  async function fill() {
    const turn = ++filling;
    const summaries = await games.summaries();
    const yours = yourGames(summaries, stored.read().names);
    const done = yours.filter(({ summary }) => summary.reviewed);
    const key = String(done.map(({ summary, seat }) => summary.id + seat));
    // Most saves change no review, and reading the games whole is slow.
    const reviewed = key === drawn.games ? null : await reviewedAmong(games, yours);
    if (turn !== filling || signal.aborted) return;
    if (reviewed) drawFindings(key, reviewed);

    names.show(summaries);
    const hasNames = !names.element.hidden;
    const isEmpty = yours.length === 0 && !hasNames;
    nameless.show(summaries, isEmpty);
    batch.show(done.length, yours.length);
    advice.hidden = done.length > 0 || (isEmpty && !nameless.element.hidden);
    setText(advice, t(yours.length > 0 ? 'coach.intro' : hasNames ? 'coach.no-name' : 'coach.no-games'));
    const { due, all } = new Drills(drawn.errors, tools.drills);
    setButtonText(practise, due.length > 0 ? t('coach.practise-due', { count: due.length }) : t('coach.practise'));
    setEnabled(practise, all.length > 0);
  }

  /** @type {(key: string, reviewed: ReviewedGame[]) => void} */
  function drawFindings(key, reviewed) {
    drawn = { games: key, errors: yourErrors(wasm, reviewed) };
    if (findings.contains(document.activeElement)) body.focus();
    findings.replaceChildren(
      ...(reviewed.length > 0 ? [accuracySection(t, reviewed), habitsSection(tools, drawn.errors)] : []),
    );
  }

  body.tabIndex = 0;
  body.append(names.element, advice, batch.element, findings, nameless.element);
  const bring = (/** @type {File[]} */ files) => page.run(() => bringGames(tools, files).then(fill), 'intake');
  footer.append(...fileButton(t('library.import'), bring), practise);
  games.addEventListener('saved', fill, { signal });
  page.addEventListener('change', fill, { signal });
  await fill();
}

/**
 * How many games are reviewed, and the way to have the rest done.
 * @type {(tools: Tools, heir: HTMLElement) => { element: HTMLElement, show: (done: number, total: number) => void }}
 */
function batchRow(tools, heir) {
  const { page, stored } = tools;
  const [count, bar, note] = [h('span', { role: 'status' }), h('progress'), h('small')];
  const toggle = button('', () => {
    (stored.read().reviewing ? stopReviews : startReviews)(tools);
    // At once, so that a second press is seen to fall on another button.
    show(bar.value, bar.max);
  });
  const element = h('div', { class: 'batch' }, h('label', {}, count, bar, note), toggle);

  /** @type {(done: number, total: number) => void} */
  function show(done, total) {
    const { reviewing } = stored.read();
    element.hidden = total === 0;
    Object.assign(bar, { max: Math.max(total, 1), value: done });
    setText(count, page.t('coach.reviewed', { done, total }));
    setText(note, reviewing ? page.t('coach.background') : '');
    setButtonText(toggle, page.t(reviewing ? 'coach.stop' : 'coach.start'));
    toggle.className = `button ${reviewing || done > 0 ? 'plain' : 'primary'}`;
    setShown(toggle, done < total, heir);
  }
  return { element, show };
}
