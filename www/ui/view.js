/**
 * The one way in which the page is drawn. A view is a description, made afresh from the state each time. `mount`
 * changes
 * only what differs from the last one, so elements stay where they are, with their focus and their scroll.
 *
 * Props become attributes, and `false` or `null` leaves one out. These have a meaning of their own:
 *
 * - `key` names an item of a list. Other children are known by their place, which `false` or `null` can hold.
 * - `onclick` and the like are listeners. An element with `aria-disabled` ignores clicks, and unlike a disabled one
 *   keeps the focus.
 * - `class` may be a list, `style` is an object, and `value` and `checked` are properties.
 * - `focus` takes the focus when it becomes true.
 * - `made(element, signal)` is called once the element is in place; the signal is aborted when it goes.
 *   `drawn(element)` is called after every drawing.
 *
 * No markup is ever parsed: strict hosts forbid that, and users' text must stay text.
 */

/**
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: View[] }} Tag
 * @typedef {{ inputs: unknown[], make: () => Tag }} Memo
 * @typedef {Tag | Memo | Node | string | number | boolean | null | undefined | any[]} View Lists of views may nest.
 *
 * @typedef {object} Drawn What stands for a view in the page.
 * @property {Node} node
 * @property {Tag | Node | string} view
 * @property {Map<string, Drawn>} children By their keys.
 * @property {unknown[]} [inputs]
 * @property {AbortController} [life]
 *
 * @typedef {{ run: (listener: () => unknown) => unknown, afterwards: (() => void)[] }} Drawing
 */

const SVG = 'http://www.w3.org/2000/svg';
const NO_ATTRIBUTES = ['key', 'style', 'value', 'checked', 'focus', 'made', 'drawn'];

/** @type {(tag: string, props?: Props, ...children: View[]) => Tag} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/** @type {(inputs: unknown[], make: () => Tag) => Memo} A costly view, made again only when an input has changed. */
export const memo = (inputs, make) => ({ inputs, make });

/** @type {(path: string, kind?: string | false) => Tag} A line drawing on a grid of 24. */
export const icon = (path, kind) =>
  h('svg', { class: kind, viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: path }));

/** @param {string} label Names a control that shows no words. */
export const labelled = (label) => ({ 'aria-label': label, title: label });

/**
 * Draws a view inside an element, and gives the way to draw it again. Children that were put there otherwise stay.
 * @param {Element} root
 * @param {() => View} view
 * @param {object} [options]
 * @param {Drawing['run']} [options.run] calls each listener
 * @param {() => HTMLElement | undefined} [options.heir] gets the focus when nothing nearer can
 * @param {AbortSignal} [options.signal] takes the view away
 */
export function mount(root, view, { run = (listener) => listener(), heir, signal } = {}) {
  /** @type {Map<string, Drawn>} */
  let children = new Map();
  let [isDrawing, isStale] = [false, false];

  function redraw() {
    // Removing a field blurs it, and a listener to that may ask for another drawing.
    isStale = true;
    if (isDrawing) return;
    isDrawing = true;
    try {
      while (isStale) {
        isStale = false;
        /** @type {Drawing} */
        const drawing = { run, afterwards: [] };
        const rescueFocus = noteFocus(root, heir);
        children = patchChildren(root, children, signal?.aborted ? [] : [view()], drawing);
        rescueFocus();
        for (const step of drawing.afterwards) step();
      }
    } finally {
      isDrawing = false;
    }
  }

  signal?.addEventListener('abort', redraw);
  redraw();
  return redraw;
}

/**
 * An element that is made once, such as the frame round a view or a part of the board.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} tag
 * @param {Props} [props]
 * @param {View[]} children
 */
export function create(tag, props = {}, ...children) {
  const { node } = patch(document.body, undefined, h(tag, props, children), { run: (go) => go(), afterwards: [] });
  return /** @type {HTMLElementTagNameMap[Name]} */ (node);
}

/**
 * If a drawing takes the focus away, or moves a group's one tab stop, the focus goes to that tab stop, or else to the
 * nearest element round it that can take it.
 * @type {(root: Element, heir?: () => HTMLElement | undefined) => () => void}
 */
function noteFocus(root, heir) {
  const focused = /** @type {HTMLElement | null} */ (root.querySelector(':focus'));
  const tabIndex = focused?.tabIndex;
  /** @type {HTMLElement[]} */
  const around = [];
  for (let parent = focused?.parentElement; parent; parent = parent.parentElement) around.push(parent);
  return () => {
    if (!focused || (focused.isConnected && !focused.closest('[hidden]') && focused.tabIndex === tabIndex)) {
      return focused?.matches(':focus') || focused?.focus({ preventScroll: true });
    }
    const nearest = around.find((one) => one.isConnected && one.matches('[role=group], [tabindex]') && !one.hidden);
    const stop = nearest?.matches('[tabindex]') ? nearest : nearest?.querySelector('[tabindex="0"]');
    return /** @type {HTMLElement | undefined} */ (stop ?? heir?.())?.focus({ preventScroll: true });
  };
}

/** @type {(parent: Element, before: Map<string, Drawn>, views: View[], drawing: Drawing) => Map<string, Drawn>} */
function patchChildren(parent, before, views, drawing) {
  /** @type {Map<string, Drawn>} */
  const children = new Map();
  /** @type {(view: View, place: string) => void} */
  const visit = (view, place) => {
    if (Array.isArray(view))
      return view.forEach((item, index) => visit(item, `${place}.${Object(item).props?.key ?? index}`));
    if (view === null || view === undefined || typeof view === 'boolean' || view === '') return undefined;
    return void children.set(place, patch(parent, before.get(place), view, drawing));
  };
  visit(views, '');
  for (const [place, drawn] of before) {
    if (children.get(place)?.node === drawn.node) continue;
    release(drawn);
    if (drawn.node.parentNode === parent) parent.removeChild(drawn.node);
  }
  let next = parent.firstChild;
  for (const { node } of children.values()) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  return children;
}

/** @param {Drawn} drawn */
function release({ life, children }) {
  life?.abort();
  children.forEach(release);
}

/**
 * @type {(parent: Element, before: Drawn | undefined, view: Tag | Memo | Node | string | number, drawing: Drawing) =>
 *   Drawn}
 */
function patch(parent, before, view, drawing) {
  if (view instanceof Node) return { node: view, view, children: new Map() };
  if (typeof view !== 'object') {
    const node = before?.node instanceof Text ? before.node : new Text();
    if (node.data !== String(view)) node.data = String(view);
    return { node, view: String(view), children: new Map() };
  }
  if ('make' in view) {
    const { inputs, make } = view;
    if (before?.inputs?.every((input, index) => input === inputs[index])) return before;
    return Object.assign(patch(parent, before, make(), drawing), { inputs });
  }

  const { tag, props } = view;
  const isNew = !before || Object(before.view).tag !== tag;
  const inSvg = tag === 'svg' || parent.namespaceURI === SVG;
  /** @type {Drawn} */
  const drawn = isNew
    ? {
        node: inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag),
        view: h(tag),
        children: new Map(),
      }
    : before;
  const element = /** @type {HTMLElement & Props} */ (drawn.node);
  const old = /** @type {Tag} */ (drawn.view).props;
  Object.assign(drawn, { view, inputs: undefined });
  for (const name in { ...old, ...props }) {
    if (name.startsWith('on')) listen(drawn, name, drawing);
    else if (!NO_ATTRIBUTES.includes(name)) setAttribute(element, name, props[name]);
  }
  for (const name in { ...old.style, ...props.style }) element.style.setProperty(name, props.style?.[name] ?? null);
  drawn.children = patchChildren(element, drawn.children, view.children, drawing);
  // After the children, since a menu can only have the value of one of its options.
  for (const name of ['value', 'checked'])
    if (name in props && element[name] !== props[name]) element[name] = props[name];

  const { afterwards } = drawing;
  if (isNew && props.made) afterwards.push(() => props.made(element, (drawn.life = new AbortController()).signal));
  if (props.drawn) afterwards.push(() => props.drawn(element));
  if (props.focus && !old.focus) afterwards.push(() => element.focus());
  return drawn;
}

/** @type {(element: Element, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  if (value === false || value === null || value === undefined) return element.removeAttribute(name);
  const on = name.startsWith('aria-') ? 'true' : '';
  const text = Array.isArray(value) ? value.filter(Boolean).join(' ') : value === true ? on : String(value);
  return element.getAttribute(name) === text ? undefined : element.setAttribute(name, text);
}

/** @type {(drawn: Drawn, name: string, drawing: Drawing) => void} The element calls whichever listener it has now. */
function listen(drawn, name, { run }) {
  const element = /** @type {HTMLElement & Props} */ (drawn.node);
  element[name] ??= (/** @type {Event} */ event) => {
    const listener = /** @type {Tag} */ (drawn.view).props[name];
    const isOff = name === 'onclick' && element.getAttribute('aria-disabled') === 'true';
    if (listener && !isOff) run(() => listener(event));
  };
}
