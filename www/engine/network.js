// Downloads the engine's network, once for all the boards on a page.

import { fetchNetwork } from './assets.js';
import { successful } from './errors.js';

/** @type {Promise<Uint8Array> | undefined} */
let download;

/**
 * The network's bytes. Rejects after `patience` milliseconds, while the download goes on for the next search.
 * @param {number} patience
 * @returns {Promise<Uint8Array>}
 */
export function loadNetwork(patience) {
  const bytes = (download ??= fetchNetwork()
    .then(async (response) => new Uint8Array(await successful(response).arrayBuffer()))
    .catch((cause) => {
      forgetNetwork();
      throw cause;
    }));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('the download is slow')), patience);
    bytes.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Makes the next search download the network again. */
export function forgetNetwork() {
  download = undefined;
}
