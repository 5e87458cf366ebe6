// The page's side of playing offline. Only the app calls this: an embed leaves its host's origin alone.

/** No event tells a page that another tab has closed. */
const ASK_AGAIN_MS = 1000;

/**
 * Installs the service worker of a release. Does nothing in a debug build, in the single file, or where
 * the browser forbids it; the game is then as it was, only not offline.
 * @param {object} [listeners]
 * @param {() => void} [listeners.onReady] Everything has been stored for the first time.
 * @param {(apply: (onWait: () => void) => Promise<void>) => void} [listeners.onUpdate] A new release is stored. It
 *   arrives by itself once every tab is closed. `apply` reloads into it as soon as this is the only one.
 */
export async function keepOffline({ onReady, onUpdate } = {}) {
  if (!document.querySelector('meta[name="quoridor-release"]')) return;
  const registration = await register();
  if (!registration) return;

  /** @param {ServiceWorker | null} worker */
  const watch = (worker) => {
    const isUpdate = Boolean(registration.active);
    worker?.addEventListener('statechange', () => {
      if (isUpdate && worker.state === 'installed') offerUpdate();
      if (!isUpdate && worker.state === 'activated') onReady?.();
    });
  };
  const offerUpdate = () => onUpdate?.((onWait) => applyUpdate(registration, onWait));

  if (registration.active && registration.waiting) offerUpdate();
  let watched = registration.installing;
  watch(watched);
  registration.addEventListener('updatefound', () => {
    if (registration.installing !== watched) watch((watched = registration.installing));
  });
  // An app on a home screen may stay open for weeks without the navigation that looks for a new release.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function register() {
  try {
    return await navigator.serviceWorker.register('sw.js');
  } catch {
    return undefined;
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} onWait Other tabs still need the old release.
 */
async function applyUpdate(registration, onWait) {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  for (let tries = 0; registration.waiting; tries++) {
    if (await takesOver(registration.waiting)) return;
    if (tries === 0) onWait();
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  location.reload();
}

/** @type {(release: ServiceWorker) => Promise<boolean>} */
const takesOver = (release) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    release.postMessage('take-over', [port2]);
  });
