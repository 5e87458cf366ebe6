/** The standings, the podium and the boards, as a host, a player and a projector all see them. */

import { formatClock } from '../../board/hud/plates.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon } from '../../ui/view.js';
import { diagram } from '../../views/diagram.js';
import { emblem } from '../../views/emblem.js';

/** @import { Standing, Tournament, TournamentGame } from '../../wasm/quoridor-web.js' */
/** @import { Translate } from '../../i18n/translate.js' */
/** @import { View } from '../../ui/view.js' */

/** @param {number} points */
export const inHalves = (points) => `${points === 0.5 ? '' : Math.floor(points)}${points % 1 ? '½' : ''}`;

/**
 * Junior's has stars for points, and shows the tie-break only to the host.
 * @param {Translate} t
 * @param {Tournament} tournament
 * @param {{ own?: number | null, choose?: (player: Standing) => unknown, players?: Standing[] }} [options]
 */
export function standings(t, tournament, { own, choose, players = tournament.players } = {}) {
  const isJunior = tournament.setup.edition === 'junior';
  const isPlain = isJunior && !choose;
  const hasBegun = tournament.round > 0;
  /** @param {Standing} player */
  function row(player) {
    const { id, name, place, points, buchholz, withdrawn, connected, free } = player;
    const note = withdrawn
      ? 'withdrawn'
      : choose && tournament.status !== 'over' && (free ? 'free' : !connected && 'away');
    const who = h('span', {}, h('bdi', {}, name || '—'), ' ', note && h('small', {}, t(`tournament.${note}`)));
    return h('tr', { key: id, 'aria-current': id === own, class: withdrawn && 'withdrawn' },
      hasBegun && h('td', {}, place),
      h('th', { class: 'who', scope: 'row' },
        choose ? h('button', { type: 'button', onclick: () => choose(player) }, who, icon(ICONS.edit)) : who,
      ),
      hasBegun && h('td', { class: 'points' }, inHalves(points), isJunior && icon(ICONS.star)),
      hasBegun && !isPlain && h('td', { class: 'hint' }, inHalves(buchholz)),
    );
  }
  const titles = ['place', 'name', 'points', ...(isPlain ? [] : ['buchholz'])];
  return h('table', { class: 'ranking standings', 'aria-label': t('tournament.standings') },
    hasBegun &&
      h('thead', { class: isPlain && 'unseen' },
        h('tr', {}, titles.map((title) => h('th', { class: title === 'name' && 'who' }, t(`tournament.${title}`)))),
      ),
    h('tbody', {}, players.map(row)),
  );
}

/** @type {(t: Translate, tournament: Tournament) => View} Those who are level share a step. */
export function podium(t, { players, round }) {
  const steps = [1, 2, 3].map((place) => {
    const there = players.filter((player) => player.place === place);
    const letters = Math.max(...there.flatMap(({ name }) => name.split(' ').map((word) => word.length + 1)));
    return (
      there.length > 0 &&
      h('li', { class: `place-${place}`, style: { '--count': there.length, '--letters': letters } },
        h('p', {}, there.flatMap(({ name }) => [', ', h('bdi', {}, name || '—')]).slice(1)),
        h('div', {},
          icon(ICONS.star),
          h('strong', {}, place),
          h('span', {}, t('tournament.score', { points: inHalves(there[0].points) })),
        ),
      )
    );
  });
  return round > 0 && h('ol', { class: 'podium', 'aria-label': t('tournament.podium') }, steps);
}

/**
 * A game with its two names, the second player's above as their side is.
 * @param {import('./follow.js').Followed} followed
 * @param {TournamentGame} game
 * @param {{ theme?: string, clocks?: boolean }} [look]
 */
export function boardView(followed, { players, points, board }, { theme, clocks = true } = {}) {
  const junior = followed.now?.setup.edition === 'junior';
  /** @param {number} seat */
  function plate(seat) {
    const isRunning = board?.running === seat + 1;
    const left = clocks && board?.clocks && board.clocks[seat] - (isRunning ? Date.now() - followed.heardAt : 0);
    const name = followed.nameOf(players[seat]);
    return h('span', { class: ['seat', (points ? points[seat] === 1 : board?.turn === seat + 1) && 'leads'] },
      emblem(seat ? 'north' : 'south', junior),
      h('bdi', { style: { '--letters': String(name.length) } }, name),
      h('b', {}, points ? inHalves(points[seat]) : typeof left === 'number' && formatClock(left)),
    );
  }
  return [plate(1), board && diagram(followed.online, { text: board.position }, { junior, theme }), plate(0)];
}
