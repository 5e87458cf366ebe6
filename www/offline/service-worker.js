// Keeps one whole release of the site. The build copies this file to sw.js, after two constants:
// VERSION, a hash of the release, and FILES, the integrity value of each of its files.
//
// A new release is installed beside the old one, and the browser lets it take over only when no page
// uses the old one any more. So a page never sees the files of two releases.

/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin and its caches.
const CACHE_PREFIX = `quoridor ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOver(event.ports[0]));
});
worker.addEventListener('fetch', (event) => {
  const path = keptPath(event.request);
  if (path) event.respondWith(answer(path, event.request));
});

/** Nothing is stored until every file has arrived; a failure leaves the old release in charge. */
async function install() {
  const files = await Promise.all(Object.keys(FILES).map(async (path) => ({ path, response: await download(path) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/**
 * Throws unless the file is whole and belongs to this release.
 * @param {string} path
 */
async function download(path) {
  // Some hosts add to the pages that they serve, so a page is known by the version in it, not by its hash.
  const isPage = path.endsWith('.html');
  const response = await fetch(path, { cache: 'no-cache', integrity: isPage ? '' : FILES[path] });
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${path}`);
  const body = await response.blob();
  if (isPage && !new RegExp(`${VERSION}.*</html>`, 's').test(await body.text())) {
    throw new Error(`${path} is cut short, or of another release`);
  }
  // A copy, because a response that was redirected cannot answer a navigation.
  return new Response(body, { headers: response.headers });
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  // The page of a first visit may go offline before it has loaded the network or a language.
  await worker.clients.claim();
}

/**
 * Takes over early for a page that is about to reload, unless another page still needs the old release.
 * @param {MessagePort} port
 */
async function takeOver(port) {
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(scope)).length <= 1;
  port.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

/** @param {Request} request */
function keptPath({ method, url }) {
  if (method !== 'GET' || !url.startsWith(scope)) return null;
  const path = url
    .replace(/[?#].*/, '')
    .replace(/\/$/, '/index.html')
    .slice(scope.length);
  return Object.hasOwn(FILES, path) ? path : null;
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}
