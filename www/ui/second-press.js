/**
 * People press twice. A second press, soon after the first and near it, is dropped if it lands on anything but what the
 * first one hit: a dialog that has opened, a row that has moved up, a button that now says something else. So a button
 * that stays as it was still repeats.
 */

const SOON_MS = 450;
const NEAR_PIXELS = { mouse: 12, touch: 32 };
const FOLLOWING = ['pointerup', 'mousedown', 'mouseup', 'click', 'dblclick'];

/**
 * @typedef {object} Press
 * @property {Element | undefined} control what it hit
 * @property {string | null} label what that said, or null if it has since come to mean something else
 * @property {boolean} touch
 * @property {{ x: number, y: number, time: number }} [release]
 */

/** @type {WeakSet<EventTarget>} */
const guarded = new WeakSet();
/** @type {Press | null} the last one that was let through */
let last = null;
/** Whether the press that is under way is being dropped. */
let dropping = false;
/** Whether its click is still to come. */
let unfinished = false;

/**
 * Guards all that is inside something. Presses elsewhere on the page are noted, and never dropped.
 * @param {Document | Element} scope
 */
export function guardSecondPresses(scope) {
  guarded.add(scope);
  // The same listener is added only once.
  addEventListener('pointerdown', begin, true);
  for (const type of FOLLOWING) addEventListener(type, follow, true);
}

/**
 * Says that an element which is still there now means something else, as a canvas does that shows a new picture.
 * @param {Element} element
 */
export function renew(element) {
  if (last?.control === element) last.label = null;
}

/** @param {Event} event */
function controlOf(event) {
  const path = event.composedPath().filter((target) => target instanceof Element);
  return path.find((element) => element.matches('button, a, label, summary')) ?? path.at(0);
}

/** @param {Element | undefined} control */
const labelOf = (control) => (control?.matches('button') ? `${control.ariaLabel} ${control.textContent}` : '');

/** @param {Event} event */
const isGuarded = (event) => event.composedPath().some((target) => guarded.has(target));

/** @param {PointerEvent} event */
function begin(event) {
  const control = controlOf(event);
  const press = { control, label: labelOf(control), touch: event.pointerType !== 'mouse' };
  const first = last?.release;
  const second =
    first !== undefined &&
    event.timeStamp - first.time < SOON_MS &&
    Math.hypot(event.clientX - first.x, event.clientY - first.y) < NEAR_PIXELS[press.touch ? 'touch' : 'mouse'];
  dropping = second && isGuarded(event) && (control !== last?.control || press.label !== last?.label);
  unfinished = true;
  if (dropping) event.stopImmediatePropagation();
  else last = press;
}

/** @param {Event} event */
function follow(event) {
  const { type, detail, clientX: x, clientY: y } = /** @type {MouseEvent} */ (event);
  if (type === 'pointerup' && last && !dropping) last.release = { x, y, time: event.timeStamp };
  // A click that a key, a script or a label makes is no press.
  if (type === 'click' && !(detail && unfinished)) return;
  if (type === 'click') unfinished = false;
  // A finger's click is aimed after it has lifted, and by then the canvas under it may have put a button there.
  const strayed = type === 'click' && last?.touch && last.label === null && controlOf(event) !== last.control;
  if (!(dropping || strayed) || !isGuarded(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
