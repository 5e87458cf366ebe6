/**
 * Puts into words why an error is one. Empty for a review that was stored without its reasons.
 * @param {import('../../../i18n/translate.js').Translate} t
 * @param {import('../../../engine/protocol.js').JudgedMove} verdict
 */
export function flawWords(t, { flaw, best, refutation }) {
  if (!flaw) return '';
  const { kind, fence, steps, other, fences } = flaw;
  const [yours, theirs] = fences ?? [];
  const count = (/** @type {number | null} */ number) => t('flaw.steps', { count: number });
  const key = kind === 'allows-fence' && other === null ? 'allows-new-fence' : kind;
  const values = { best, reply: refutation[0], fence, steps: count(steps), other: count(other), yours, theirs };
  return `${t(`flaw.${key}`, values)} ${t('flaw.refutation', { line: refutation.join(' ') })}`;
}
