/** What a player can do about a rival who has left. */

/** @import { Command } from '../../../page/commands.js' */

/** A rival who is connected is thinking, and is only counted down at the very end. */
const LAST_MINUTE_MS = 60_000;
const LAST_HOUR_MS = 3_600_000;

/** @type {(live: import('./live.js').Live) => (Command | false)[]} */
export function waysOut({ session, appBoard: { controller } }) {
  const { game, player, absentIn, offline, pending } = session;
  if (!game?.turn || !player || absentIn === null || offline || pending || game.turn === player) return [];
  const { playing, leaving } = controller.status;
  const contenders = playing.filter((one) => !leaving.includes(one));
  const isNear = absentIn < (game.players[game.turn - 1]?.connected ? LAST_MINUTE_MS : LAST_HOUR_MS);
  if (!isNear || !contenders.includes(player)) return [];
  const label = contenders.length > 2 ? 'live.put-out' : 'live.claim';
  if (absentIn > 0) {
    const seconds = Math.ceil(absentIn / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return [{ label: `${label}.in`, values: { time }, enabled: false, run() {} }];
  }
  const canReplace = !game.rated && !game.tournament;
  const hasAgreed = game.replacing.includes(player);
  return [
    { label, kind: 'primary', run: () => session.act('claim-absence') },
    canReplace && {
      label: hasAgreed ? 'live.offer-waits' : 'live.replace',
      enabled: !hasAgreed,
      run: () => session.act('replace-absent'),
    },
  ];
}
