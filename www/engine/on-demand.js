// An `EngineClient` that is fetched with its first search, so that a board can be played on without it.

import { fault } from './errors.js';

/** @import { EngineClient } from './client.js' */

/**
 * @param {ConstructorParameters<typeof EngineClient>[0]} options
 * @returns {Pick<EngineClient, 'search' | 'dispose'>}
 */
export function engineOnDemand(options) {
  /** @type {EngineClient | undefined} */
  let client;
  let life = new AbortController();
  return {
    async search(request, searchOptions) {
      const { signal } = life;
      const module = await import('./client.js').catch((cause) => Promise.reject(fault('engine-failed', cause)));
      signal.throwIfAborted();
      return (client ??= new module.EngineClient(options)).search(request, searchOptions);
    },
    dispose() {
      life.abort();
      life = new AbortController();
      client?.dispose();
    },
  };
}
