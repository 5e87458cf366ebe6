/**
 * @typedef {'unsupported-browser' | 'load-failed' | 'engine-restarted' | 'engine-failed' | 'network-unavailable'} FaultCode
 * @typedef {Error & { code: string, detail: Record<string, unknown> }} Fault
 */

/**
 * An error in the shape that the wasm throws, so that it is translated in the same way.
 * @param {FaultCode} code
 * @param {unknown} cause
 * @returns {Fault}
 */
export function fault(code, cause) {
  const text = describe(cause);
  return Object.assign(new Error(`${code}: ${text}`), { code, detail: { reason: text } });
}

/** @param {unknown} cause */
export const describe = (cause) => (cause instanceof Error ? cause.message : String(cause));
