// The page's side of playing offline. Only the app calls this: an embed leaves its host's origin alone.

/**
 * Installs the service worker of a release. Does nothing in a debug build, in the single file, or where
 * the browser forbids it; the game is then as it was, only not offline.
 * @param {object} [listeners]
 * @param {() => void} [listeners.onReady] Everything has been stored for the first time.
 * @param {(apply: () => Promise<boolean>) => void} [listeners.onUpdate] A new release is stored. It arrives
 *   by itself once every tab is closed. `apply` reloads into it now, or gives false if other tabs are open.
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
  const offerUpdate = () => onUpdate?.(() => applyUpdate(registration));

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
 * @returns {Promise<boolean>}
 */
function applyUpdate({ waiting }) {
  return new Promise((resolve) => {
    const reload = () => {
      resolve(true);
      location.reload();
    };
    if (!waiting) return reload();
    const { port1, port2 } = new MessageChannel();
    const reloadOnceActive = () => waiting.state === 'activated' && reload();
    port1.onmessage = ({ data: agreed }) => {
      if (agreed) return;
      waiting.removeEventListener('statechange', reloadOnceActive);
      resolve(false);
    };
    waiting.addEventListener('statechange', reloadOnceActive);
    waiting.postMessage('take-over', [port2]);
  });
}
