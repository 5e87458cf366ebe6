/** Now and then a character reacts to what has just happened. It speaks only of the past, so it never hints. */

import { isFence } from '../../board/grid.js';

/** @import { View } from '../../game/types.js' */
/** @typedef {{ player: number, event: keyof typeof MOODS }} Reaction */

const MOODS = /** @type {const} */ ({ won: 'glad', fenced: 'glad', jumped: 'glad', lost: 'sad', detour: 'sad' });
/** A fence that adds fewer steps is nothing to speak of. */
const LONG_WAY = 4;
const QUIET_PLIES = 8;
const SAYING_MS = 3500;

/**
 * @param {Pick<View, 'players' | 'result'>} before
 * @param {Pick<View, 'players' | 'result' | 'lastMove'>} after
 * @param {number[]} computers
 * @returns {Reaction | null}
 */
export function reactionTo(before, { players, result, lastMove }, computers) {
  const winner = result?.winner;
  if (winner && computers.includes(winner)) return { player: winner, event: 'won' };
  if (winner) return { player: computers[0], event: 'lost' };
  if (!lastMove || result) return null;
  const { player: mover, move, kind } = lastMove;
  const added = players.map(({ distance }, index) => Number(distance) - Number(before.players[index].distance));
  const victim = isFence(move) && 1 + added.findIndex((steps, index) => index + 1 !== mover && steps >= LONG_WAY);
  if (victim && computers.includes(victim)) return { player: victim, event: 'detour' };
  if (!computers.includes(mover)) return null;
  if (victim) return { player: mover, event: 'fenced' };
  return kind === 'jump' ? { player: mover, event: 'jumped' } : null;
}

/** @param {import('./play.js').Play} play */
export default async function react({ page, appBoard }) {
  await page.prepare({ words: ['characters'] });
  const { controller } = appBoard;
  let [before, spokeAt] = [controller.view, -Infinity];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function hush() {
    clearTimeout(timer);
    appBoard.reactions.clear();
    appBoard.show();
  }

  controller.addEventListener('replace', () => {
    [before, spokeAt] = [controller.view, -Infinity];
    hush();
  });
  controller.addEventListener('change', () => {
    const { view, seats, lookingBack } = controller;
    const computers = seats.flatMap(({ level }, index) => (level ? index + 1 : []));
    const isNews = view.result
      ? !before.result && view.ply - before.ply <= 1
      : view.ply === before.ply + 1 && !lookingBack;
    const reaction = isNews && page.settings.reactions && computers.length > 0 && reactionTo(before, view, computers);
    before = view;
    if (!reaction || (!view.result && view.ply < spokeAt + QUIET_PLIES)) return;
    const { player, event } = reaction;
    const own = `says.${seats[player - 1].level}.${event}`;
    spokeAt = view.ply;
    clearTimeout(timer);
    const saying = page.t(page.t.has(own) ? own : `says.${event}`);
    appBoard.reactions = new Map([[player, { mood: MOODS[event], saying }]]);
    appBoard.show();
    timer = setTimeout(hush, SAYING_MS);
  });
}
