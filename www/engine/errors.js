import { codedError } from '../ui/errors.js';

/**
 * @typedef {'unsupported-browser' | 'load-failed' | 'engine-restarted' | 'engine-failed' | 'network-unavailable'}
 *   FaultCode
 * @typedef {import('../ui/errors.js').CodedError} Fault
 */

/**
 * An error in the shape that the wasm throws, so that it is translated in the same way.
 * @param {FaultCode} code
 * @param {unknown} cause
 * @returns {Fault}
 */
export function fault(code, cause) {
  const text = describe(cause);
  return codedError(code, `${code}: ${text}`, { reason: text });
}

/** @param {unknown} cause */
export const describe = (cause) => (cause instanceof Error ? cause.message : String(cause));
