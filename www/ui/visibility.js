/**
 * Follows whether an element can be seen: it is in the window, and its tab is in front.
 * @param {Element} element
 * @param {() => void} changed
 * @param {AbortSignal} signal
 * @returns {() => boolean}
 */
export function watchVisibility(element, changed, signal) {
  let inWindow = false;
  const observer = new IntersectionObserver((entries) => {
    inWindow = entries[entries.length - 1].isIntersecting;
    changed();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', changed, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
  return () => inWindow && !document.hidden;
}
