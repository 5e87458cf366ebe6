/** A tournament for its host: one large button for what comes next, and everything else a press away. */

import { commandButtons, moreCommand } from '../../page/commands.js';
import { describeSetup } from '../../page/online/describe.js';
import { confirm } from '../../page/online/forms.js';
import { invitation } from '../../page/online/invitation.js';
import { section } from '../../page/pages.js';
import { fragmentOf, linkTo } from '../../ui/address.js';
import { hint } from '../../ui/controls.js';
import { codedError } from '../../ui/errors.js';
import { download } from '../../ui/files.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { openGames, stageOf } from './follow.js';
import { decideGame, editPlayer, endRound, showWayIn } from './host-dialogs.js';
import { boardView, inHalves, podium, standings } from './standings.js';

/** @import { Tournament, TournamentGame } from '../../wasm/quoridor-web.js' */
/** @import { Command } from '../../page/commands.js' */
/** @import { View } from '../../ui/view.js' */

/** Refusals that only say that the same press, or another of the host's devices, was quicker. */
const OVERTAKEN = ['round-on', 'wrong-round'];

/** @type {(followed: import('./follow.js').Followed) => (tournament: Tournament) => View} */
export function hostView(followed) {
  const { online, code, site } = followed;
  const { page, navigation, server } = online;

  /** @param {string} file */
  async function save(file) {
    const response = await fetch(server.url(`tournaments/${code}/${file}`)).catch(() => null);
    if (!response?.ok) throw codedError('server-unreachable', 'The server does not answer');
    const [name, extension] = file.split('.');
    download(`quoridor-${name}`, extension, await response.blob());
  }

  /** @type {Command[]} */
  const exports = [
    { label: 'tournament.spreadsheet', icon: ICONS.download, run: () => save('results.csv') },
    { label: 'tournament.records', icon: ICONS.download, run: () => save('games.txt') },
    { label: 'tournament.print', icon: ICONS.image, run: () => print() },
  ];

  /** @type {(tournament: Tournament) => (Command | false)[]} */
  function commands(tournament) {
    const { t } = page;
    const { status, round, usualRounds, paused, players, format } = tournament;
    const wall = {
      label: 'tournament.wall',
      icon: ICONS.expand,
      run: () => open(linkTo(fragmentOf({ name: 'wall', value: code })), '_blank'),
    };
    if (status === 'over') return [wall, ...exports];
    const words = { title: t('tournament.finish'), text: t('tournament.finish.text'), yes: t('tournament.finish') };
    const finish = {
      label: 'tournament.finish',
      run: () => confirm(page, words, () => followed.act({ action: 'finish' })),
    };
    const start = {
      label: 'tournament.start',
      values: { round: round + 1 },
      enabled: players.filter(({ withdrawn }) => !withdrawn).length > 1,
      run: () =>
        followed
          .act({ action: 'start-round', round: round + 1 })
          .catch((error) => OVERTAKEN.includes(error.code) || Promise.reject(error)),
    };
    const action = paused ? 'resume' : 'pause';
    const during = [
      { label: `tournament.${action}`, kind: paused ? 'primary' : 'plain', run: () => followed.act({ action }) },
      { label: 'tournament.end-round', run: () => endRound(followed) },
    ];
    const between =
      round > 0 && round >= usualRounds
        ? [{ ...finish, kind: 'primary' }, format === 'swiss' && start]
        : [{ ...start, kind: 'primary' }, round > 0 && finish];
    const more = moreCommand(page, () => [
      {
        label: 'tournament.latecomer',
        icon: ICONS.plus,
        run: () => showWayIn(followed, t('tournament.latecomer')),
      },
      ...(round > 0 ? exports : []),
      { label: 'tournament.host-elsewhere', icon: ICONS.me, run: () => navigation.go({ name: 'device' }) },
    ]);
    return [...(openGames(tournament).length > 0 ? during : between), wall, more];
  }

  /** @param {TournamentGame} game */
  const boardButton = (game) =>
    h(
      'button',
      { key: game.code, type: 'button', class: 'card small-board', onclick: () => decideGame(followed, game.code) },
      boardView(followed, game),
    );

  /** @type {(games: TournamentGame[], bye: number | null, index: number) => View} */
  function roundList(games, bye, index) {
    const rows = games.map(({ code, players, points }) =>
      h('li', { key: code },
        h('button', { type: 'button', onclick: () => decideGame(followed, code) },
          h('bdi', {}, followed.nameOf(players[0])),
          h('b', {}, points?.map(inHalves).join('–') ?? '…'),
          h('bdi', {}, followed.nameOf(players[1])),
        ),
      ),
    );
    return h('div', { class: 'card round' },
      h('h4', {}, page.t('tournament.round', { round: index + 1 })),
      h('ul', {}, rows),
      bye !== null && hint(page.t('tournament.had-bye', { name: followed.nameOf(bye) })),
    );
  }

  return (tournament) => {
    const { t } = page;
    const { status, round, usualRounds, games, earlier, earlierByes, players, bye, setup, format } = tournament;
    const rounds = [...earlier, games].map((played, index) => roundList(played, [...earlierByes, bye][index], index));
    const facts = [
      describeSetup(t, setup),
      t(`tournament.${format}`),
      status !== 'over' && players.length > 1 && t('tournament.usual', { count: usualRounds }),
    ];
    const table =
      players.length > 0
        ? standings(t, tournament, { choose: ({ id }) => editPlayer(followed, id) })
        : hint(t('tournament.nobody'));
    const listed = section(
      t(round > 0 ? 'tournament.standings' : 'tournament.players', { count: players.length }),
      h('div', { class: 'card' }, table),
    );
    const boards = h('section', { class: 'unprinted' },
      h('h3', {}, t('tournament.round', { round })),
      h('div', { class: 'small-boards' }, games.map(boardButton)),
      bye !== null && hint(t('tournament.bye', { name: followed.nameOf(bye) })),
    );
    return [
      h('div', { class: 'card stage-card' },
        h('p', { role: 'status' },
          h('strong', {}, stageOf(t, tournament)),
          h('span', { class: 'hint' }, facts.filter(Boolean).join(' · ')),
        ),
        h('div', { class: 'row unprinted' }, commandButtons(t, commands(tournament))),
      ),
      status === 'playing' && site.isShut && h('div', { class: 'card unprinted' }, site.view()),
      status === 'over' && podium(t, tournament),
      h('div', { class: 'columns' },
        status === 'waiting' && 
          section(t('tournament.scan'),
            h('div', { class: 'card' }, invitation(online, site, { name: 'tournament', value: code })),
          ),
        status === 'playing' && boards,
        listed,
      ),
      round > 0 && section(t('tournament.results'), h('div', { class: 'rounds' }, rounds)),
    ];
  };
}
