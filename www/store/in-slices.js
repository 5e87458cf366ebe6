/** How long the page may go without answering the player. */
const SLICE_MS = 40;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/**
 * Goes through a list that may be long, and lets the page draw and take input on the way.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => void} visit
 * @param {(share: number) => void} [onProgress] Called at each pause, so never for a short list.
 */
export async function inSlices(items, visit, onProgress) {
  let pauseAt = performance.now() + SLICE_MS;
  for (const [index, item] of items.entries()) {
    if (performance.now() > pauseAt) {
      onProgress?.(index / items.length);
      await nextTask();
      pauseAt = performance.now() + SLICE_MS;
    }
    visit(item);
  }
}
