import { codedError } from './errors.js';

/**
 * The default export of a module that is being fetched.
 * @template Export
 * @param {Promise<{ default: Export }>} importing
 */
export async function fetched(importing) {
  const module = await importing.catch(() => {
    throw codedError('load-failed', 'A part of the page could not be loaded');
  });
  return module.default;
}

/**
 * Stands for a function that is fetched when first called.
 * @template {unknown[]} Args
 * @template Result
 * @param {() => Promise<{ default: (...args: Args) => Result }>} load
 * @returns {(...args: Args) => Promise<Awaited<Result>>}
 */
export function onDemand(load) {
  return (...args) => fetched(load()).then((run) => Promise.resolve(run(...args)));
}
