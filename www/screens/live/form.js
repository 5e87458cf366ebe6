import { errorMessage } from '../../i18n/errors.js';
import { button, setEnabled } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';

/**
 * A form whose button, or Enter, makes one request at a time, and which says in place why that failed.
 * The caller fills it, and places the button and the problem.
 * @param {import('../../page/page.js').Page} page
 * @param {string} label
 * @param {() => unknown} request
 */
export function requestForm(page, label, request) {
  const form = h('div', { class: 'fields' });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const submit = button(label, send, { kind: 'primary' });
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    submit.click();
  });

  async function send() {
    setEnabled(submit, false);
    setText(problem, '');
    try {
      await request();
    } catch (error) {
      setText(problem, errorMessage(page.t, error));
    }
    setEnabled(submit, true);
  }

  return { form, submit, problem };
}
