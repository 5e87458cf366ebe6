/** Builds elements without markup, which strict hosts forbid and users' text must never become. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * A line drawing on a grid of 24.
 * @param {string} path
 */
export const icon = (path) => svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: path }));

/** @type {(path: string, action: () => void, attributes?: Record<string, string>) => HTMLButtonElement} */
export function iconButton(path, action, attributes) {
  const button = h('button', { type: 'button', ...attributes }, icon(path));
  button.addEventListener('click', action);
  return button;
}

/** @type {(element: HTMLElement, label: string) => void} */
export function setLabel(element, label) {
  element.setAttribute('aria-label', label);
  element.title = label;
}

/** @type {(element: HTMLElement, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: HTMLElement, box: { x: number, y: number, width: number, height: number }) => void} */
export function place(element, { x, y, width, height }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}
