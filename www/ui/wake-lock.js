/** Keeps the screen on for as long as anyone wants that. */

const wanting = new Set();
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @type {(who: object, wants: boolean) => void} */
export function keepAwake(who, wants) {
  if (wants) wanting.add(who);
  else wanting.delete(who);
  follow();
}

function follow() {
  // A browser refuses when its battery is low, and then the screen may sleep as usual.
  if (wanting.size > 0 && !document.hidden) lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A hidden page loses its lock.
document.addEventListener('visibilitychange', follow);
