/** A tournament for whoever is not its host: a name to type, and then the standings and a puzzle between games. */

import { describeSetup } from '../../page/online/describe.js';
import { Request } from '../../page/online/request.js';
import { section } from '../../page/pages.js';
import collection from '../../progress/puzzle-collection.js';
import { button, hint, onEnter } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { create, h } from '../../ui/view.js';
import { nameInput } from '../../views/name-input.js';
import { openGames, stageOf } from './follow.js';
import { podium, standings } from './standings.js';

/** @import { Tournament } from '../../wasm/quoridor-web.js' */
/** @import { View } from '../../ui/view.js' */

/** Easy ones with a single answer, so that one move settles each. */
const PUZZLES = collection.filter(
  ({ difficulty, toFind, wins }) => difficulty <= 2 && toFind === 1 && wins.length === 1,
);
const LEADERS = 3;
const NEXT_PUZZLE_MS = 2500;

/** @type {(followed: import('./follow.js').Followed) => (tournament: Tournament, own: number | null) => View} */
export function entrantView({ online, code }) {
  const { page, navigation, server, identity, choices } = online;
  let { name } = choices.read();
  let showsAll = false;
  let puzzle = Math.floor(Math.random() * PUZZLES.length);

  /** @param {{ name: string } | { player: number }} entry */
  async function enter(entry) {
    // A class's tablets pass from hand to hand, so the name is the tournament's and not the device's.
    await identity.enlist();
    await server.post(`tournaments/${code}/players`, { ...entry, token: identity.token });
    await identity.refresh();
  }
  const joining = new Request(() => enter({ name }));

  /** @param {Tournament} tournament */
  function joinForm({ players, setup }) {
    const { t } = page;
    const places = players
      .filter(({ free }) => free)
      .map(({ id, name }) =>
        button(t('tournament.i-am', { name }), () => enter({ player: id }), { key: id, kind: 'primary' }),
      );
    return h('div', { key: 'join', class: 'card fields form', onkeydown: onEnter(joining.submit) },
      places,
      h('label', { class: 'stacked' },
        t('live.name'),
        nameInput(name, (typed) => (name = typed), { focus: places.length === 0 }),
      ),
      joining.view(t, 'live.join'),
      hint(describeSetup(t, setup)),
    );
  }

  /** @param {boolean} junior */
  function puzzleView(junior) {
    const { position, wins } = PUZZLES[puzzle % PUZZLES.length];
    const theme = page.boardTheme(junior);
    /** @param {Element} place */
    function made(place) {
      const attributes = {
        mode: 'puzzle',
        'start-position': position,
        solution: wins[0],
        orientation: position.at(-1),
        theme,
      };
      const element = create('quoridor-game', { ...attributes, lang: page.t.language });
      const next = puzzle + 1;
      element.addEventListener('solved', () => setTimeout(() => page.run(() => (puzzle = next)), NEXT_PUZZLE_MS));
      place.append(element);
    }
    return h('div', { key: `${puzzle} ${theme}`, class: 'waiting-puzzle', made });
  }

  return (tournament, own) => {
    const { t } = page;
    const { status, players, setup } = tournament;
    const rank = players.findIndex(({ id }) => id === own);
    // The leaders and one's neighbours leave the puzzle in view.
    const near = players.filter((_, index) => showsAll || index < LEADERS || Math.abs(index - rank) <= 1);
    const table = players.length > 0 &&
      section(t(status === 'waiting' ? 'tournament.players' : 'tournament.standings', { count: players.length }),
        h('div', { class: 'card fields' },
          standings(t, tournament, { own, players: near }),
          near.length < players.length && button(t('tournament.everyone'), () => (showsAll = true), { kind: 'quiet' }),
        ),
      );
    if (status === 'over') return [podium(t, tournament), table];
    const me = players.find(({ id }) => id === own);
    if (!me) return h('div', { class: 'columns' }, joinForm(tournament), table);

    const game = identity.me?.games.find((one) => one.tournament === code);
    const pastime = !game && section(t('tournament.puzzle'), puzzleView(setup.edition === 'junior'));
    const waitsFor = me.withdrawn ? 'withdrawn' : openGames(tournament).length > 0 ? 'others' : 'host';
    return [
      h('div', { class: 'card stage-card' },
        h('p', { role: 'status' },
          h('strong', {}, h('bdi', {}, me.name), ' · ', stageOf(t, tournament)),
          !game && h('span', { class: 'hint' }, t(`tournament.waits.${waitsFor}`)),
        ),
        game &&
          button(t('tournament.my-game'), () => navigation.go({ name: 'live', value: game.code }), {
            kind: 'primary',
            icon: ICONS.play,
          }),
        me.free && button(t('tournament.i-am', me), () => enter({ player: me.id })),
      ),
      h('div', { class: 'columns' }, status === 'waiting' ? [pastime, table] : [table, pastime]),
    ];
  };
}
