// Mangled links and saves. A seeded slice, or as many as fit in FUZZ_SECONDS.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { decodeLink, encodeLink } from '../../www/game/link.js';
import { decodeSave, encodeSave } from '../../www/store/save-format.js';
import { seeded } from '../support/random.js';
import { table } from './support/table.js';

const SLICE = 3000;
const PIECES = [...'"\\/#&=.%-_{}[]():, \n\0é😀09Az', '\ud800', '\ufeff', '%2E', 'v=1', 'game=', 'e9', 'out', '1-0'];
const VALUES = [null, true, 0, -1, 1.5, 3, 1e308, 2 ** 53, '', 'x', '5', 'ai:9', [], [null], ['human'], [1, 2], {}];

const RECORDS = [
  '[Player1 "보 & Zoë"]\n\n1. e2! {bold} (1. d1 e8) e8 2. e3h *\n',
  '[Players "3"]\n[Size "5"]\n\n1. c2 out c4 *\n',
  'e1 / d5 / e4 e5 / 9 0 / 2',
];

/** Runs `check` on seed after seed, and requires that it accepted some and refused some. */
async function fuzz(t, check) {
  const end = performance.now() + Number(process.env.FUZZ_SECONDS ?? 0) * 1000;
  let [seed, accepted] = [0, 0];
  for (; seed < SLICE || performance.now() < end; seed++) {
    try {
      if (check(seeded(seed))) accepted++;
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.stack}`, { cause });
    }
    // Lets the finalisers free what was refused half way.
    if (seed % 1000 === 0) await new Promise(setImmediate);
  }
  t.diagnostic(`${seed} inputs, ${accepted} accepted`);
  assert.ok(accepted > seed / 20 && accepted < seed);
}

function mangle(random, text) {
  const place = random.below(text.length + 1);
  const piece = random.pick([random.pick(PIECES), '', text.substr(random.below(text.length), 8)]);
  const mangled = text.slice(0, place) + piece + text.slice(place + random.below(3));
  return random.below(3) === 0 ? mangle(random, mangled) : mangled;
}

/** Replaces one value, at any depth. */
function spoil(random, value) {
  if (typeof value === 'string' && random.below(2) === 0) return mangle(random, value);
  if (Object(value) !== value || random.below(8) === 0) return random.pick(VALUES);
  const key = random.pick(Object.keys(value));
  return Object.assign(structuredClone(value), { [key]: spoil(random, value[key]) });
}

/** The result, or undefined for a refusal, which must have a code that the page can put into words. */
function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (typeof error.code !== 'string' || error.code === 'internal') throw error;
    return undefined;
  }
}

test('a link is refused, or reads back the same', (t) =>
  fuzz(t, (random) => {
    const text = mangle(random, random.pick(RECORDS)).toWellFormed();
    const whole = { kind: random.pick(['game', 'position']), text };
    assert.deepEqual(decodeLink(encodeLink(whole)), whole);
    const linked = unlessRefused(() => decodeLink(mangle(random, encodeLink(whole))));
    if (linked) assert.deepEqual(decodeLink(encodeLink(linked)), linked);
    return linked;
  }));

test('a save is refused and changes nothing, or reads back the same and can be played on', (t) => {
  const clock = { base: 60, increment: 1.5 };
  const setup = { seats: ['human', 'ai:2'], names: ['Ana', ''], size: 7, fences: [3, 4], clock };
  const { controller } = table(setup);
  controller.pause();
  const saves = RECORDS.map((record) => {
    controller.load(record);
    return encodeSave(controller.snapshot());
  });
  return fuzz(t, (random) => {
    const save = random.pick(saves);
    const text = random.below(2) ? mangle(random, save) : JSON.stringify(spoil(random, JSON.parse(save)));
    const before = encodeSave(controller.snapshot());
    const isOpen = unlessRefused(() => controller.restore(decodeSave(text)) ?? true);
    const written = encodeSave(controller.snapshot());
    if (!isOpen) return assert.equal(written, before);
    controller.restore(decodeSave(written));
    assert.equal(encodeSave(controller.snapshot()), written);
    controller.undo();
    controller.rematch();
    controller.restore(decodeSave(written));
    controller.newGame();
    decodeSave(encodeSave(controller.snapshot()));
    return true;
  });
});
