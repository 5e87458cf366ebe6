import { setText } from '../../board/dom.js';
import { button, setEnabled } from '../ui/controls.js';

/**
 * A button that follows its command's state, and the language.
 * @param {import('../app.js').App} app
 * @param {import('../commands.js').Command} command
 * @param {'primary' | 'tool' | 'plain'} kind
 */
export function commandButton(app, { label, icon, run, shown, enabled }, kind) {
  const element = button('', () => app.run(run), { icon, kind });
  app.watch(() => {
    setText(/** @type {HTMLElement} */ (element.lastChild), app.t(label));
    setEnabled(element, enabled?.(app) ?? true);
    const hidden = !(shown?.(app) ?? true);
    if (hidden && element === document.activeElement) app.element.focus();
    element.hidden = hidden;
  });
  return element;
}
