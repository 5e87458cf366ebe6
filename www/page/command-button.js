import { button, setButtonText, setEnabled, setShown } from '../ui/controls.js';

/**
 * A button that follows its command's state, and the language.
 * @param {import('./page.js').Page} page
 * @param {{ watch: (show: () => void) => void, element: HTMLElement }} appBoard what it acts on, and gives the focus to on
 *   hiding
 * @param {Omit<import('./screen.js').Command, 'icon'> & { icon?: string }} command
 * @param {NonNullable<Parameters<typeof button>[2]>['kind']} [kind]
 */
export function commandButton(page, appBoard, { label, icon, run, shown, enabled }, kind) {
  const element = button('', () => page.run(run), { icon, kind });
  appBoard.watch(() => {
    setButtonText(element, page.t(label));
    if (enabled) setEnabled(element, enabled());
    if (shown) setShown(element, shown(), appBoard.element);
  });
  return element;
}
