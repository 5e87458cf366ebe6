/** A row of fields for each player: who plays, their name and perhaps their fences. */

import { h } from '../../ui/dom.js';
import { FAR, PERSON, seatOf, SEATS } from '../../game/seats.js';
import { RACK_SIZES } from '../../game/editions.js';
import { emblem } from '../../views/emblem.js';
import { labelsOf, nameInput, seatName } from '../../game/players.js';
import { numberChoices, select } from '../../ui/controls.js';

/** @import { Side } from '../../board/types.js' */
/** @import { Translate } from '../../i18n/translate.js' */

export const SEAT_STYLES = new URL('./seat-rows.css', import.meta.url);

/**
 * @param {Translate} t
 * @param {{ seats: import('../../game/seats.js').Seat[], names: string[], fences?: number[] }} players
 * @param {() => void} changed
 */
export function seatRows(t, { seats, names, fences }, changed) {
  const rows = seats.map((seat, index) => {
    const who = select(
      SEATS.map((choice) => [choice.code, seatName(t, choice)]),
      seat.code,
      reseated,
    );
    let [wasPerson, personName] = [!seat.level, ''];
    /** A person's name never goes to the computer, and is there again if they come back. */
    function reseated() {
      const isPerson = !seatOf(who.value)?.level;
      if (wasPerson && !isPerson) [personName, name.value] = [name.value, ''];
      if (isPerson && !wasPerson) name.value ||= personName;
      wasPerson = isPerson;
      changed();
    }
    const { value } = who;
    who.append(h('optgroup', { label: t('computer') }, ...[...who.options].slice(1)));
    if (seat === FAR) who.prepend(new Option(t('links.seat'), FAR.code));
    who.value = seat === FAR ? FAR.code : value;
    const name = nameInput(names[index] ?? '');
    name.addEventListener('input', changed);
    const rack = fences && select(numberChoices(RACK_SIZES), String(fences[index]), changed);
    for (const [kind, control] of Object.entries({ who, name, rack })) {
      control?.setAttribute('aria-label', t(`seat.${kind}`, { number: index + 1 }));
    }
    return { badge: h('span', { class: 'badge' }), who, name, rack };
  });
  const titles = ['', t('seat.name-title'), t('seat.who-title'), ...(fences ? [t('seat.rack-title')] : [])];
  const element = h(
    'div',
    { class: fences ? 'seats with-racks' : 'seats' },
    ...titles.map((title) => h('span', { class: 'title', 'aria-hidden': 'true' }, title)),
    ...rows.flatMap(({ badge, name, who, rack }) => [badge, name, who, rack ?? []].flat()),
  );

  const read = () => ({
    seats: rows.map(({ who }) => seatOf(who.value) ?? PERSON),
    names: rows.map(({ name }) => name.value.trim()),
    fences: fences && rows.map(({ rack }) => Number(rack?.value)),
  });

  /**
   * Shows where each will sit, and what they are called without a name.
   * @param {(Side | null)[]} sides
   * @param {boolean} junior
   */
  function mark(sides, junior) {
    const unnamed = labelsOf(t, { seats: read().seats, names: [] });
    rows.forEach(({ badge, name }, index) => {
      badge.replaceChildren(emblem(sides[index], junior));
      name.placeholder = unnamed[index];
    });
  }

  return { element, read, mark };
}

/** @type {(form: HTMLElement, submit: () => void) => void} In any field, as a form would. */
export function submitOnEnter(form, submit) {
  form.addEventListener('keydown', (event) => {
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.key !== 'Enter' || event.isComposing || !inField) return;
    event.preventDefault();
    submit();
  });
}
