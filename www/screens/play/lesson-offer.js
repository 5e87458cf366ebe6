import { button, iconButton, setButtonText } from '../../ui/controls.js';
import { h, setLabel, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';

/**
 * Offers the lesson where the moves will be listed, until the visitor moves, answers or goes elsewhere.
 * @param {import('./play.js').Play} play
 * @param {AbortSignal} signal
 */
export function offerLesson({ page, table, navigation, values: { lesson }, extras }, signal) {
  const hasMoves = () => table.controller.history.length > 0;
  if (lesson.read().offered || hasMoves()) return;
  const offering = new AbortController();
  const withdraw = () => {
    if (offer.contains(document.activeElement)) table.element.focus();
    offer.remove();
    offering.abort();
    lesson.update({ offered: true });
  };
  const question = h('p');
  const accept = button('', () => navigation.go({ name: 'lesson' }), { icon: ICONS.lesson, kind: 'quiet' });
  const decline = iconButton(ICONS.close, '', withdraw);
  const offer = h('div', { class: 'lesson-offer' }, question, accept, decline);
  extras.append(offer);
  signal.addEventListener('abort', withdraw, { signal: offering.signal });
  table.watch(() => {
    if (hasMoves()) withdraw();
    setText(question, page.t('lesson.offer'));
    setButtonText(accept, page.t('lesson.accept'));
    setLabel(decline, page.t('lesson.decline'));
  }, offering.signal);
}
