import assert from 'node:assert/strict';
import { test } from 'node:test';

import { LastingStorage } from '../../www/app/storage/lasting-storage.js';
import { Stored } from '../../www/app/storage/stored.js';

/** A `localStorage` whose `full` can be switched. */
function browser() {
  const items = new Map();
  const store = {
    full: false,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (store.full) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
  return { items, store, storage: new LastingStorage(() => store) };
}

test('what does not fit is held in memory, told of once, and written later', () => {
  const { items, store, storage } = browser();
  const told = [];
  storage.onFault = ({ code }) => told.push(code);
  store.full = true;
  storage.set('a', '1');
  storage.set('b', '2');
  assert.deepEqual([storage.get('a'), storage.keys(''), told], ['1', ['a', 'b'], ['storage-full']]);
  store.full = false;
  storage.set('b', '3');
  assert.deepEqual(Object.fromEntries(items), { 'quoridor:a': '1', 'quoridor:b': '3' });
  assert.equal(storage.failing, false);
});

test('with no room to set a text aside, it stays where it is', () => {
  const { items, store, storage } = browser();
  storage.set('a', 'damaged');
  store.full = true;
  storage.setAside('a');
  assert.equal(items.get('quoridor:a'), 'damaged');
});

test('two tabs that change different values keep both, and a value of the wrong type reads as its default', () => {
  const { storage } = browser();
  const [one, two] = [1, 2].map(() => new Stored(storage, 'settings', { sound: true, names: [], theme: 'auto' }));
  one.update({ sound: false });
  two.update({ theme: 'dark', names: 'Ana' });
  assert.deepEqual(one.read(), { sound: false, names: [], theme: 'dark' });
});

test('values that are damaged or of another version are set aside before they are written over', () => {
  for (const text of ['{"version":2,"sound":false}', '{"sou', 'null']) {
    const { storage } = browser();
    storage.set('settings', text);
    const settings = new Stored(storage, 'settings', { sound: true });
    assert.deepEqual(settings.read(), { sound: true });
    settings.update({ sound: false });
    assert.equal(storage.get('aside:settings:1'), text);
    assert.equal(storage.get('settings'), '{"sound":false,"version":1}');
  }
});
