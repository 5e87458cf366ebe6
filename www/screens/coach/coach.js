/** The coach, at `#coach`: has the player's games reviewed, tells what they add up to, and leads to the drills. */

import bringGames from '../../parts/bring-games.js';
import { Drills } from '../../parts/drills.js';
import { reviewedAmong, yourErrors, yourGames } from '../../parts/your-games.js';
import { button, setButtonText, setEnabled, setShown } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { fileButton } from '../../ui/files.js';
import { accuracySection } from './accuracy.js';
import startReviews, { stopReviews } from './batch-review.js';
import { habitsSection } from './habits.js';
import { namelessSection } from './nameless.js';
import { namesSection } from './names.js';

/** @import { Store, Values } from '../../store/store.js' */
/**
 * @typedef {import('../../parts/screen.js').CommonTools & {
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
  /** The games that `findings` were drawn from. */
  let drawn = '';

  async function fill() {
    const turn = ++filling;
    const summaries = await games.summaries();
    const yours = yourGames(summaries, stored.read().names);
    const reviewed = await reviewedAmong(games, yours);
    if (turn !== filling || signal.aborted) return;
    names.show(summaries);
    nameless.show(summaries, yours.length === 0 && names.element.hidden);
    batch.show(yours.filter(({ summary }) => summary.reviewed).length, yours.length);
    advice.hidden = reviewed.length > 0 || (yours.length === 0 && names.element.hidden && !nameless.element.hidden);
    setText(advice, t(yours.length > 0 ? 'coach.intro' : names.element.hidden ? 'coach.no-games' : 'coach.no-name'));
    const errors = yourErrors(wasm, reviewed);
    const { due, all } = new Drills(errors, tools.drills);
    setButtonText(practise, due.length > 0 ? t('coach.practise-due', { count: due.length }) : t('coach.practise'));
    setEnabled(practise, all.length > 0);
    if (drawn === (drawn = String(reviewed.map(({ summary, seat }) => summary.id + seat)))) return;
    if (findings.contains(document.activeElement)) body.focus();
    findings.replaceChildren(
      ...(reviewed.length > 0 ? [accuracySection(t, reviewed), habitsSection(tools, errors)] : []),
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
