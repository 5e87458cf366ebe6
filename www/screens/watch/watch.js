/** A finished game that someone has sent, at `#watch=…`. It plays itself, and then offers the same opponent. */

import { resultWords } from '../../board/hud/narrator.js';
import { readReplay } from '../../exchange/replay-link.js';
import { Controller } from '../../game/controller.js';
import { characterName, labelsOf } from '../../game/players.js';
import { FAR } from '../../game/seats.js';
import { AppBoard } from '../../page/app-board.js';
import { commandButtons } from '../../page/commands.js';
import { analysisOfBoard, challenge } from '../../page/screen.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { badge } from '../../views/emblem.js';
import { moveList } from '../../views/move-list.js';
import { portrait } from '../../views/portrait.js';
import { stepButtons } from '../../views/steps.js';

/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */

const MOVE_MS = 700;
const GENTLEST = 1;

/** @type {(tools: CommonTools, visit: Visit) => Promise<Screen>} */
export default async function openWatch({ page, wasm, navigation }, { address, signal }) {
  const { record, seats, result } = readReplay(wasm, address);
  const controller = new Controller(wasm);
  controller.mode = 'replay';
  controller.load(record, 'modern');
  controller.goTo(0);
  const appBoard = await AppBoard.open(page, controller, signal);
  // Whoever played it is not the one who is watching.
  const players = (appBoard.playedBy = {
    seats: seats.map((seat) => (seat.level ? seat : FAR)),
    names: controller.names,
  });
  const level = seats.find((seat) => seat.level)?.level ?? GENTLEST;
  const plies = controller.history.length;

  /** @param {number} ply It stops as soon as the watcher steps by themselves. */
  function playOn(ply) {
    if (signal.aborted || controller.view.ply !== ply || ply === plies) return;
    controller.goTo(ply + 1);
    setTimeout(playOn, MOVE_MS, ply + 1);
  }

  function replay() {
    controller.goTo(0);
    setTimeout(playOn, MOVE_MS, 0);
  }

  function panel() {
    const { t } = page;
    const { ply, turn } = controller.view;
    const names = labelsOf(t, players);
    const ending = ply === plies && result;
    const about = ending ? ending.winner : turn;
    const going = [names.join(' – '), t('status.move-of', { ply, plies })];
    const [headline, detail] = ending ? resultWords(t, ending, names) : going;
    const play = {
      label: 'invite.opponent',
      values: { name: characterName(t, level) },
      picture: portrait(level),
      kind: ply === plies ? 'primary' : 'plain',
    };
    const tools = [
      { label: 'watch.again', icon: ICONS.play, run: replay },
      { label: 'analyse', icon: ICONS.analyse, run: () => navigation.go(analysisOfBoard(appBoard)) },
      { ...play, run: () => navigation.go(challenge(level, appBoard.junior)) },
    ];
    const status = h('div', { class: 'status' },
      badge(about ? controller.view.players[about - 1].side : null, appBoard.junior),
      h('p', {}, h('strong', {}, headline), h('span', {}, detail)),
    );
    const moves = h('div', { class: 'moves' }, moveList(t, controller), stepButtons(t, controller));
    return h('div', { class: 'game-panel watching' },
      h('div', { class: 'card' }, status, moves),
      h('div', { class: 'tools' }, commandButtons(t, tools, 'tool')),
    );
  }

  function start() {
    appBoard.turnTo(seats.findIndex((seat) => !seat.level) + 1);
    appBoard.show();
    replay();
  }

  return { board: appBoard.element, panel, start, isJunior: () => appBoard.junior };
}
