/** For the few elements that are no views: those that lie over the board's canvas. */

/** @type {(element: HTMLElement, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
