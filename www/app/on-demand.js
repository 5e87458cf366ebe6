import { gameError } from '../game/errors.js';

/** @import { App } from './app.js' */

/**
 * Runs a function of a module that is fetched when first needed.
 * @template {unknown[]} Rest
 * @param {() => Promise<{ default: (app: App, ...rest: Rest) => unknown }>} load
 * @returns {(app: App, ...rest: Rest) => Promise<unknown>}
 */
export const onDemand = (load) => async (app, ...rest) => {
  const module = await load().catch(() => {
    throw gameError('load-failed', 'A part of the game could not be loaded');
  });
  return module.default(app, ...rest);
};
