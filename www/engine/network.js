// Downloads the engine's network, once for all the boards on a page.

import { fetchNetwork } from './assets.js';
import { shared, successful } from './downloads.js';

const network = shared(async () => new Uint8Array(await successful(await fetchNetwork()).arrayBuffer()));

/**
 * The network's bytes. Rejects after `patience` milliseconds, while the download goes on for the next search.
 * @param {number} patience
 * @returns {Promise<Uint8Array>}
 */
export function loadNetwork(patience) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('the download is slow')), patience);
    network
      .get()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Makes the next search download the network again. */
export const forgetNetwork = network.forget;
