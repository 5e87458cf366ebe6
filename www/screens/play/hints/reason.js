/**
 * Puts into words what the engine has counted about a move.
 * @param {import('../../../i18n/translate.js').Translate} t
 * @param {import('../../../engine/protocol.js').Reason} reason
 * @param {string[]} names
 */
export function reasonWords(t, { kind, player, steps, own, fence }, names) {
  const count = (/** @type {number | null} */ number) => t('steps', { count: Math.abs(number ?? 0) });
  const route = player && names.length > 2 ? t('route.named', { name: names[player - 1] }) : t('route.theirs');
  const values = { steps: count(steps), own: count(own), route, fence };
  if (kind === 'hinders') return t(own ? 'reason.hinders-both' : 'reason.hinders', values);
  if (kind === 'walks') return t(`reason.walks-${!own ? 'level' : own > 0 ? 'ahead' : 'behind'}`, values);
  return t(`reason.${kind}`, values);
}
