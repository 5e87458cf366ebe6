/** The props of a list that scrolls, and centres its current item whenever that is another or the list is resized. */
export const REVEALING = { made: revealOnResize, drawn: revealCurrent };

/**
 * Not by `scrollIntoView`, which would scroll a host's page too.
 * @param {HTMLElement & { revealed?: Element | null }} list
 */
function revealCurrent(list) {
  const current = list.querySelector('[aria-current]');
  if (current === list.revealed) return;
  list.revealed = current;
  requestAnimationFrame(() => centreCurrent(list));
}

/** @type {(list: HTMLElement, signal: AbortSignal) => void} */
function revealOnResize(list, signal) {
  const resizes = new ResizeObserver(() => centreCurrent(list));
  resizes.observe(list);
  signal.addEventListener('abort', () => resizes.disconnect());
}

/** @param {HTMLElement} list What goes with the item, such as its comment, has `data-current`. */
function centreCurrent(list) {
  const parts = /** @type {HTMLElement[]} */ ([...list.querySelectorAll('[aria-current], [data-current]')]);
  if (parts.length === 0) return list.scrollTo(0, 0);
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const height = last.offsetTop + last.offsetHeight - first.offsetTop;
  return list.scrollTo(
    first.offsetLeft - (list.clientWidth - first.offsetWidth) / 2,
    first.offsetTop - Math.max(0, list.clientHeight - height) / 2,
  );
}
