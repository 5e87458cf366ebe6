/** Puts into words what the engine has counted about a move. The words are the part `reasons`. */

/** @import { JudgedMove, Reason } from '../engine/protocol.js' */
/** @import { Translate } from '../i18n/translate.js' */

/** @type {(t: Translate, reason: Reason, names: string[]) => string} What a move does. */
export function reasonWords(t, { kind, player, steps, own, theirs, fence }, names) {
  const count = (/** @type {number | null} */ number) => t('steps', { count: number });
  const name = player && names.length > 2 ? names[player - 1] : null;
  const route = name ? t('route.named', { name }) : t('route.theirs');
  const values = { steps: count(steps), own: count(own), theirs: count(theirs), route, fence, name };
  if (kind === 'hinders' && own) return t('reason.hinders-both', values);
  if (kind === 'walks' && name) return t('reason.walks-named', values);
  return t(`reason.${kind}`, values);
}

/**
 * Why an error is one. Empty for a review that was stored without its reasons.
 * @type {(t: Translate, verdict: Pick<JudgedMove, 'flaw' | 'best' | 'refutation'>) => string}
 */
export function flawWords(t, { flaw, best, refutation }) {
  if (!flaw) return '';
  const { kind, fence, steps, other, fences } = flaw;
  const [yours, theirs] = fences ?? [];
  const count = (/** @type {number | null} */ number) => t('steps', { count: number });
  const isNew = kind === 'allows-fence' && other === null;
  const key = isNew ? 'allows-new-fence' : kind === 'spends-fence' && !steps ? 'wastes-fence' : kind;
  const values = { best, reply: refutation[0], fence, steps: count(steps), other: count(other), yours, theirs };
  return t(`flaw.${key}`, { ...values, line: refutation.join(' ') });
}
