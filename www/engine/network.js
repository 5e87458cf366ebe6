// Downloads each of the engine's networks when it is first needed, once for all the boards on a page.

import { fetchClassicNetwork, fetchJuniorNetwork, fetchMultiplayerNetwork } from './assets.js';
import { shared, successful } from './downloads.js';

/** @import { NetworkKind } from './protocol.js' */

/** @param {() => Promise<Response>} fetchFile */
const download = (fetchFile) => shared(async () => new Uint8Array(await successful(await fetchFile()).arrayBuffer()));

const NETWORKS = {
  classic: download(fetchClassicNetwork),
  junior: download(fetchJuniorNetwork),
  multiplayer: download(fetchMultiplayerNetwork),
};

/**
 * A network's bytes. Rejects after `patience` milliseconds, while the download goes on for the next search.
 * @param {NetworkKind} kind
 * @param {number} patience
 * @returns {Promise<Uint8Array>}
 */
export function loadNetwork(kind, patience) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('the download is slow')), patience);
    NETWORKS[kind]
      .get()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * Makes the next search that needs a network download it again.
 * @param {NetworkKind} kind
 */
export function forgetNetwork(kind) {
  NETWORKS[kind].forget();
}
