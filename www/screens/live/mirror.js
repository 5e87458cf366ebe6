/** Keeps the board the same as the server's game, and sends on the moves that are made at it. */

import { parseClock } from '../../game/clock.js';
import { nameTag, withRecord } from '../../game/records.js';
import { seatsAround } from '../../game/seats.js';

/** @type {(live: import('./live.js').Live, signal: AbortSignal) => void} */
export function mirror({ page, wasm, session, appBoard }, signal) {
  const { controller } = appBoard;
  /** @type {number | null} */
  let faced = null;

  /** @param {import('../../game/live/server.js').Game} game */
  const recordOf = ({ record, status, players }) =>
    withRecord(wasm, record, (shown) => {
      if (session.pending) shown.append(session.pending.move);
      // The record has no names until play begins.
      if (status === 'waiting') {
        players.forEach((seat, index) => shown.setTag(nameTag(index), seat ? seat.name || undefined : '…'));
      }
      return shown.record();
    });

  function clocks() {
    const { game, clocks: left } = session;
    if (!game?.setup.clock || !left) return null;
    return { ...parseClock(game.setup.clock), left, running: session.failure ? null : game.running, stopped: false };
  }

  function show() {
    const { game, player, failure } = session;
    const record = game ? recordOf(game) : controller.record;
    const seated = game?.status !== 'waiting' && !failure;
    controller.follow({ record, seats: seatsAround(seated ? player : null, game?.players.length ?? 2), clocks });
    if (player && player !== faced) appBoard.turnTo(player);
    faced = player;
  }

  controller.addEventListener('move', (event) => session.play(Object(event).detail.move), { signal });
  session.addEventListener('fault', (event) => page.report(Object(event).detail), { signal });
  session.addEventListener('change', show, { signal });
  show();
}
