/** What a host does when something goes wrong: about a player, about a game, or about a round that runs on. */

import { engineOnDemand } from '../../engine/on-demand.js';
import { commandButtons } from '../../page/commands.js';
import { invitation } from '../../page/online/invitation.js';
import { Request } from '../../page/online/request.js';
import { button, field, hint, segments } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { codedError } from '../../ui/errors.js';
import { h } from '../../ui/view.js';
import { percent } from '../../views/advice/score.js';
import { diagram } from '../../views/diagram.js';
import { nameInput } from '../../views/name-input.js';
import { openGames } from './follow.js';

/** @import { TournamentGame } from '../../wasm/quoridor-web.js' */
/** @import { Followed } from './follow.js' */

const DRAW = 'draw';
const NODES = 10_000;
/** The chance from which the engine's view is offered as a win. */
const CLEAR_LEAD = 0.7;

/** @type {(followed: Followed, title: string, advice?: string) => void} */
export function showWayIn({ online, site, code }, title, advice) {
  online.page.dialog('brief', () => ({
    title,
    body: [advice && h('p', {}, advice), invitation(online, site, { name: 'tournament', value: code })],
  }));
}

/** @type {(followed: Followed, id: number) => void} */
export function editPlayer(followed, id) {
  const { page } = followed.online;
  const { t } = page;
  let name = followed.nameOf(id);
  /** @param {'free-place' | 'withdraw' | 'readmit'} [action] A new name is kept with any of them. */
  async function act(action) {
    if (name !== followed.nameOf(id)) await followed.act({ action: 'rename', player: id, name });
    if (action) await followed.act({ action, player: id });
    if (action === 'free-place') showWayIn(followed, followed.nameOf(id), t('tournament.free-place.how'));
    else closeDialog();
  }
  const renaming = new Request(() => act());
  page.dialog('brief', () => {
    const player = followed.now?.players.find((one) => one.id === id);
    const action = player?.withdrawn ? 'readmit' : 'withdraw';
    const others = [
      button(t('tournament.free-place'), () => act('free-place')),
      button(t(`tournament.${action}`), () => act(action)),
      hint(t(`tournament.${action}.how`)),
    ];
    return {
      title: followed.nameOf(id),
      body: h('div', { class: 'fields form' },
        field(t('tournament.name'), nameInput(name, (typed) => (name = typed))),
        followed.now?.status !== 'over' && others,
      ),
      footer: renaming.view(t, 'tournament.rename'),
      submit: renaming.submit,
    };
  });
}

/** @type {(followed: Followed, code: string) => void} Decides a game that is on, or corrects any result. */
export function decideGame(followed, code) {
  const { page, navigation } = followed.online;
  const current = () =>
    [...(followed.now?.earlier ?? []), followed.now?.games ?? []].flat().filter((game) => game.code === code);
  const wasOpen = !current()[0]?.points;
  const watch = { label: 'tournament.watch', run: () => navigation.go({ name: 'live', value: code }) };
  showVerdicts(followed, {
    title: 'tournament.result',
    yes: 'tournament.save',
    games: current,
    extra: () => commandButtons(page.t, [watch]),
    // A game that has ended by itself meanwhile keeps its result.
    send: (winners) =>
      wasOpen && current()[0].points
        ? undefined
        : followed.act({ action: 'decide', game: code, winner: winners[code] }),
  });
}

/** @param {Followed} followed */
export function endRound(followed) {
  showVerdicts(followed, {
    title: 'tournament.end-round',
    games: () => (followed.now ? openGames(followed.now) : []),
    send: (winners) => followed.act({ action: 'end-round', winners }),
  });
}

/**
 * A choice of result for each game. One that is on has the engine's view beside it, which is also the choice until the
 * host makes another.
 * @param {Followed} followed
 * @param {{ title: string, yes?: string, games: () => TournamentGame[], extra?: () => import('../../ui/view.js').View,
 *   send: (winners: Record<string, number | null>) => unknown }} task
 */
function showVerdicts(followed, { title, yes = title, games, extra, send }) {
  const { online } = followed;
  const { page } = online;
  const engine = engineOnDemand({ onFault: (fault) => page.report(fault) });
  /** @type {Map<string, number | null>} The first player's chance, by position. Null while it is worked out. */
  const chances = new Map();
  /** @type {Record<string, string>} */
  const chosen = {};

  /** @param {TournamentGame} game */
  function chanceIn({ board, points }) {
    if (!board || points) return null;
    const { position, turn } = board;
    if (!chances.has(position)) {
      chances.set(position, null);
      const note = (/** @type {number} */ chance) =>
        page.run(() => chances.set(position, turn === 1 ? chance : 1 - chance));
      engine.search({ position, moves: [], nodes: NODES }).then(({ lines }) => note(Number(lines[0].chance)), () => {});
    }
    return chances.get(position) ?? null;
  }

  /** @param {TournamentGame} game Empty until there is something to go by. */
  function verdict(game) {
    const { code, players, points } = game;
    const first = points ? (points[0] - points[1] + 1) / 2 : chanceIn(game);
    if (chosen[code] || first === null) return chosen[code] ?? '';
    return first >= CLEAR_LEAD ? String(players[0]) : first <= 1 - CLEAR_LEAD ? String(players[1]) : DRAW;
  }

  /** @param {TournamentGame} game */
  function row(game) {
    const { t } = page;
    const { code, players, points, board } = game;
    const names = players.map((id) => followed.nameOf(id));
    const chance = chanceIn(game);
    const view =
      chance === null
        ? '…'
        : t('tournament.engine', {
            name: names[Number(chance < 0.5)],
            chance: percent(t, Math.max(chance, 1 - chance)),
          });
    /** @type {[string, string][]} */
    const choices = [
      [String(players[0]), names[0]],
      [DRAW, t('result.draw')],
      [String(players[1]), names[1]],
    ];
    return h('div', { key: code, class: 'verdict-row' },
      board && diagram(online, { text: board.position }, { junior: board.setup.edition === 'junior' }),
      h('div', {},
        segments(names.join(' – '), choices, verdict(game), (choice) => (chosen[code] = choice)),
        !points && hint(view),
      ),
    );
  }

  const request = new Request(async () => {
    if (games().some((game) => !verdict(game))) throw codedError('undecided', 'A game has no result');
    await send(Object.fromEntries(games().map((game) => [game.code, Number(verdict(game)) || null])));
    closeDialog();
  });
  const signal = page.dialog('verdicts', () => ({
    title: page.t(title),
    body: [hint(page.t('tournament.who-won')), games().map(row)],
    footer: [extra?.(), request.view(page.t, yes)],
  }));
  signal.addEventListener('abort', () => engine.dispose());
}
