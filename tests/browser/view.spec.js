// The one way of drawing: what it keeps when a view changes.

import { expect, test } from './support/fixtures.js';

test.use({ sources: true });

/** Draws a list of names that scrolls, and a field. `window.show(state)` changes them. */
async function draw({ page, embed }) {
  await embed('<div id="root"></div>', { ready: false });
  await page.evaluate(async () => {
    const { h, mount } = await import('./ui/view.js');
    const state = { names: [...'abcdefgh'], warning: '', text: '', ended: [] };
    const made = (element, signal) => signal.addEventListener('abort', () => state.ended.push(element.textContent));
    const item = (name) => h('li', { key: name, made }, h('button', {}, name));
    const redraw = mount(document.getElementById('root'), () => [
      state.warning && h('p', {}, state.warning),
      h('ul', { tabindex: 0, style: { height: '40px', overflow: 'auto' } }, state.names.map(item)),
      h('input', { value: state.text, oninput: ({ target }) => window.show({ text: target.value }) }),
    ]);
    window.show = (changes) => (Object.assign(state, changes), redraw(), state);
  });
  return (changes) => page.evaluate((changes) => window.show(changes), changes);
}

test('a field keeps its focus and its caret, and a list its scroll, while all round them changes', async ({
  page,
  embed,
}) => {
  const show = await draw({ page, embed });
  await page.locator('ul').evaluate((list) => (list.scrollTop = 30));
  await page.locator('input').pressSequentially('ac');
  await page.keyboard.press('ArrowLeft');
  await show({ warning: '<b>Text</b>', names: [...'abcdefghij'] });
  await page.keyboard.type('b');
  await expect(page.locator('input')).toHaveValue('abc');
  await expect(page.locator('p')).toHaveText('<b>Text</b>');
  expect(await page.locator('ul').evaluate((list) => list.scrollTop)).toBe(30);
});

test('the focus follows its item through any order, and goes to the list when the item does', async ({
  page,
  embed,
}) => {
  const show = await draw({ page, embed });
  await page.getByRole('button', { name: 'c' }).focus();
  for (const names of ['cabdefgh', 'hgfedbac', 'abcdefgh']) {
    await show({ names: [...names] });
    await expect(page.locator('button')).toHaveText([...names]);
    await expect(page.locator(':focus')).toHaveText('c');
  }
  expect((await show({ names: [...'abdefgh'] })).ended).toEqual(['c']);
  await expect(page.locator('ul')).toBeFocused();
});
