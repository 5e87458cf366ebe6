/**
 * Puts into words what the engine has counted about a move.
 * @param {import('../../../i18n/translate.js').Translate} t
 * @param {import('../../../engine/protocol.js').Reason} reason
 * @param {string[]} names
 */
export function reasonWords(t, { kind, player, steps, own, theirs, fence }, names) {
  const count = (/** @type {number | null} */ number) => t('steps', { count: number });
  const name = player && names.length > 2 ? names[player - 1] : null;
  const route = name ? t('route.named', { name }) : t('route.theirs');
  const values = { steps: count(steps), own: count(own), theirs: count(theirs), route, fence, name };
  if (kind === 'hinders' && own) return t('reason.hinders-both', values);
  if (kind === 'walks' && name) return t('reason.walks-named', values);
  return t(`reason.${kind}`, values);
}
