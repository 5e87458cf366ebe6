import assert from 'node:assert/strict';
import { test } from 'node:test';

import { SafeStorage } from '../../www/store/safe-storage.js';
import { Value } from '../../www/store/value.js';
import { MemoryStore } from './support/storage.js';

const KEY = 'quoridor:settings';
const DEFAULTS = { sound: true, names: [], theme: 'auto' };
const valueIn = (local, listeners) => new Value(new SafeStorage(() => local), 'settings', DEFAULTS, listeners);

test('what does not fit is held in memory, told of once, and written later', () => {
  const [local, told] = [Object.assign(new MemoryStore(), { full: true }), []];
  const settings = valueIn(local, { onFault: ({ code }) => told.push(code) });
  settings.update({ sound: false });
  settings.update({ theme: 'dark' });
  assert.deepEqual([settings.chosen, told], [{ sound: false, theme: 'dark' }, ['storage-full']]);
  local.full = false;
  settings.update({ theme: 'light' });
  assert.equal(local.get(KEY), '{"sound":false,"theme":"light","version":1,"writes":1}');
});

test('two tabs that change different fields keep both, and one of the wrong type reads as its default', () => {
  const local = new MemoryStore();
  const [one, two] = [valueIn(local), valueIn(local)];
  one.update({ sound: false });
  two.update({ theme: 'dark', names: 'Ana' });
  assert.deepEqual(one.read(), { sound: false, names: [], theme: 'dark' });
});

test('the mirror brings back writes that web storage lost, and never undoes a later one', async () => {
  const [local, mirrored] = [new MemoryStore(), []];
  const settings = valueIn(local, { mirror: async (key, text) => mirrored.push(text) });
  await settings.update({ sound: false });
  const onDisk = new MemoryStore(local);
  for (const theme of ['dark', 'dark', 'light']) await settings.update({ theme });
  assert.equal(mirrored.length, 3);
  for (const survivor of [onDisk, new MemoryStore()]) {
    for (const text of [mirrored[2], mirrored[1]]) valueIn(survivor).recover(text);
    assert.deepEqual(valueIn(survivor).chosen, { sound: false, theme: 'light' });
  }
});

for (const text of ['{"version":2,"sound":false}', '{"sou', 'null']) {
  test(`${text} is set aside before it is written over, and kept while there is no room for that`, () => {
    const local = new MemoryStore([[KEY, text]]);
    const { setItem } = MemoryStore.prototype;
    // There is room to replace a value, but not for another key.
    local.setItem = (key, value) => setItem.call(Object.assign(local, { full: !local.has(key) }), key, value);
    const settings = valueIn(local);
    assert.deepEqual(settings.read(), DEFAULTS);
    settings.update({ sound: false });
    assert.deepEqual([[...local], settings.read().sound], [[[KEY, text]], false]);

    Object.assign(local, { setItem, full: false });
    settings.update({});
    assert.deepEqual(Object.fromEntries(local), {
      'quoridor:aside:settings:1': text,
      [KEY]: '{"sound":false,"version":1,"writes":1}',
    });
  });
}
