/** @typedef {Error & { code: string, detail: Record<string, unknown> }} CodedError */

/**
 * An error of the same shape as those that the Rust side throws.
 * @param {string} code
 * @param {string} message In English; the page translates by `code`.
 * @param {Record<string, unknown>} [detail]
 * @returns {CodedError}
 */
export function codedError(code, message, detail = {}) {
  return Object.assign(new Error(message), { code, detail });
}
