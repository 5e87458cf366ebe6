import assert from 'node:assert/strict';
import { test } from 'node:test';

import { decodeLink, encodeLink, linkIn } from '../../www/game/link.js';
import { decodeSave } from '../../www/store/save-format.js';
import { SaveSlot } from '../../www/store/save-slot.js';
import { SafeStorage } from '../../www/store/safe-storage.js';
import { MemoryStore } from './support/storage.js';
import { controlTime, newController } from './support/controller.js';

const KEY = 'quoridor:game:test';
const SAVE_V1 =
  '{"version":1,"record":"[Player1 \\"Ana\\"]\\n\\n1. e2 e8 *\\n","seats":["human","ai:4"],"ply":2,' +
  '"clock":{"base":300,"increment":3,"left":[290000,280000]},"setup":{"seats":["human","ai:4"],"size":7}}';

function openTab(store, setup) {
  const tab = { ...newController(setup), page: new EventTarget(), faults: [] };
  const slot = new SaveSlot('test', new SafeStorage(() => store));
  tab.restored = slot.restore(tab.controller);
  slot.follow(tab.controller, ({ code }) => tab.faults.push(code), tab.page);
  return tab;
}

test('a game and its clocks come back, and the time away costs nothing', async (t) => {
  const time = controlTime(t);
  const store = new MemoryStore();
  const first = openTab(store, { seats: ['human', 'human'], clock: { base: 60, increment: 0 } });
  first.play('e2');
  await time.pass(7000);
  first.page.dispatchEvent(new Event('pagehide'));
  time.sleep(3_600_000);
  const { controller } = openTab(store);
  assert.deepEqual([controller.history, controller.clocks.left], [['e2'], [60_000, 53_000]]);
  assert.equal(controller.clocks.running, 2);
});

test('a save of version 1 opens', (t) => {
  controlTime(t);
  const { controller } = openTab(new MemoryStore([[KEY, SAVE_V1]]));
  assert.deepEqual([controller.history, controller.names[0], controller.seats[1].code], [['e2', 'e8'], 'Ana', 'ai:4']);
  assert.deepEqual(controller.clocks.left, [290_000, 280_000]);
  controller.newGame();
  assert.equal(controller.view.size, 7);
});

test('a save that cannot be used is set aside, and play goes on', () => {
  for (const [text, code] of [
    [SAVE_V1.slice(0, 50), 'save-damaged'],
    ['null', 'save-damaged'],
    [SAVE_V1.replace('e8', 'e5'), 'save-damaged'],
    [SAVE_V1.replace('290000', '"x"'), 'save-damaged'],
    [SAVE_V1.replace('ai:4', 'cat'), 'save-damaged'],
    ['{"version":2}', 'save-too-new'],
  ]) {
    const store = new MemoryStore([[KEY, text]]);
    const tab = openTab(store);
    tab.play('d1');
    assert.deepEqual([tab.restored, tab.faults], [false, [code]]);
    const storage = new SafeStorage(() => store);
    assert.deepEqual(storage.keys('aside:').map((key) => storage.get(key)), [text]);
    assert.deepEqual(openTab(store).controller.history, ['d1']);
  }
});

test('with no room to set it aside, a damaged save stays where it is', () => {
  const store = Object.assign(new MemoryStore([[KEY, '{']]), { full: true });
  assert.deepEqual([openTab(store).faults, store.get(KEY)], [['save-damaged', 'storage-full'], '{']);
});

test('full storage is reported once, and saving resumes when there is room', () => {
  const store = new MemoryStore();
  const tab = openTab(store);
  store.full = true;
  tab.play('e2 e8');
  store.full = false;
  tab.play('e3');
  assert.deepEqual([tab.faults, openTab(store).controller.history], [['storage-full'], ['e2', 'e8', 'e3']]);
});

test('forbidden storage is reported once', () => {
  const forbidden = new Proxy({}, { get: () => assert.fail('SecurityError') });
  const tab = openTab(forbidden);
  tab.play('e2 e8');
  assert.deepEqual([tab.faults, tab.controller.history], [['storage-forbidden'], ['e2', 'e8']]);
});

test("a tab takes up another tab's moves, and never destroys ones that it missed", () => {
  const store = new MemoryStore();
  const [first, second] = [openTab(store), openTab(store)];
  first.play('e2');
  second.page.dispatchEvent(new Event('storage'));
  assert.deepEqual(second.controller.history, ['e2']);
  first.play('e8');
  second.play('d9');
  assert.match(store.get('quoridor:aside:game:test:1'), /e2 e8/);
});

test('a link holds any text in characters that no program rewrites', () => {
  const linked = { kind: 'game', text: '[Player1 "보 & Zoë?>~"]\n\n1. e2 (1. d1) *\n' };
  assert.match(encodeLink(linked), /^#v=1&game=\d+\.[\w-]+$/);
  assert.deepEqual(decodeLink(`https://example.com/play/${encodeLink(linked)}).`), linked);
});

test('a message opens its last link, and a record that only quotes one stays a record', () => {
  const [first, last] = ['e2', 'e2 e8'].map((text) => `https://example.com/${encodeLink({ kind: 'game', text })}`);
  assert.equal(linkIn(`[10:02] Ana: ${first}\n[10:05] Bo: your move (${last})! Good luck`).text, 'e2 e8');
  assert.deepEqual([`d1 {as in ${first}}`, `[Site "${first}"] d1`, 'd1'].map(linkIn), [null, null, null]);
});

test('links of version 1 open', () => {
  assert.deepEqual(decodeLink('#v=1&game=7.ZTIgZTg'), { kind: 'game', text: 'e2 e8' });
  assert.deepEqual(decodeLink('#v=1&position=19.Ly9lMSBlOS8xIDEvMQo'), { kind: 'position', text: '//e1 e9/1 1/1\n' });
});

test('a link that is cut short anywhere is refused, and other fragments are ignored', () => {
  const link = encodeLink({ kind: 'game', text: 'e2 e8 e3 e7' });
  for (let length = '#v='.length; length < link.length; length++) {
    assert.throws(() => decodeLink(link.slice(0, length)), { code: 'link-damaged' });
  }
  assert.throws(() => decodeLink('#v=2&game=x'), { code: 'link-too-new' });
  assert.throws(() => decodeLink(`#v=1&game=${'A'.repeat(2_000_000)}`), { code: 'too-large' });
  assert.deepEqual([decodeLink(''), decodeLink('#help')], [null, null]);
});

test('a stored set-up gives the next game full clocks, whatever else it holds', () => {
  for (const left of [7, [1, 1]]) {
    const { controller } = newController();
    controller.restore({ ...decodeSave(SAVE_V1), clock: null, setup: { clock: { base: 60, increment: 0, left } } });
    controller.newGame();
    assert.deepEqual(controller.clocks.left, [60_000, 60_000]);
  }
});
