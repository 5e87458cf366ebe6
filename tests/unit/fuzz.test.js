// Mangled links, addresses, saves and backups. A seeded slice, or as many as fit in FUZZ_SECONDS.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';

import { decodeLink, encodeLink } from '../../www/game/link.js';
import { Drills } from '../../www/progress/drills.js';
import { reviewedAmong, yourErrors, yourGames } from '../../www/progress/your-games.js';
import { accuracyOf } from '../../www/screens/coach/statistics.js';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { playedIn, revised } from '../../www/store/entry.js';
import { decodeSave, encodeSave } from '../../www/store/save-format.js';
import { fragmentOf, parseFragment } from '../../www/ui/address.js';
import { seeded } from '../support/random.js';
import { device } from './support/device.js';
import { search } from './support/solver.js';
import { newController, wasm } from './support/controller.js';

// In a long run, Node 20 can abort when it discards optimised code in the middle of a call into WebAssembly.
setFlagsFromString('--no-turbo-inline-js-wasm-calls');

const SLICE = 3000;
const PIECES = [...'"\\/#&=.%-_{}[]():, \n\0é😀09Az', '\ud800', '\ufeff', '%2E', 'v=1', 'game=', 'e9', 'out', '1-0'];
const VALUES = [null, true, 0, -1, 1.5, 3, 1e308, 2 ** 53, '', 'x', '5', 'ai:9', [], [null], ['human'], [1, 2], {}];

const RECORDS = [
  '[Player1 "보 & Zoë"]\n\n1. e2! {bold} (1. d1 e8) e8 2. e3h *\n',
  '[Players "3"]\n[Size "5"]\n\n1. c2 out c4 *\n',
  'e1 / d5 / e4 e5 / 9 0 / 2',
];

/** Runs `check` on seed after seed, and requires that it accepted some and refused some. */
async function fuzz(t, check, slice = SLICE) {
  const end = performance.now() + Number(process.env.FUZZ_SECONDS ?? 0) * 1000;
  let [seed, accepted] = [0, 0];
  for (; seed < slice || performance.now() < end; seed++) {
    try {
      if (await check(seeded(seed))) accepted++;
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

function raise(error) {
  throw error;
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
  const { controller } = newController(setup);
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
    controller.act('ask-rematch');
    controller.restore(decodeSave(written));
    controller.newGame();
    decodeSave(encodeSave(controller.snapshot()));
    return true;
  });
});

test('any fragment is an address, which reads back the same', (t) =>
  fuzz(t, (random) => {
    const address = parseFragment(mangle(random, '#analysis=12-ab&position=/+/+e1+e9+/+10+10+/+1&tab=review'));
    if (!/^[a-z]+$/.test(address.name) || Object.entries(address).some(([key, text]) => !/^\w+$/.test(key) || !text)) {
      return false;
    }
    assert.deepEqual(parseFragment(fragmentOf(address)), address);
    return true;
  }));

test('a backup is refused, or what it brings can be listed, coached and exported again', async (t) => {
  const home = device();
  const tab = await home.tab();
  const entry = await tab.open('[Player1 "Ann"][Position "/ / e7 a4 / 0 0 / 1"] e6 {slow} b4 d6 b3 d7 b2 d8 b1');
  const played = playedIn(entry.summary);
  tab.games.put(revised(wasm, entry, { review: { ...search({ ...played, review: {} }), moves: played.moves } }));
  home.values.coach.update({ names: ['Ann'] });
  home.values.drills.update({ cards: { [played.position]: { right: 1, tried: 5 } } });
  const backup = await (await writeBackup(tab)).text();

  async function check(random) {
    const text = random.below(3) === 0 ? mangle(random, backup) : JSON.stringify(spoil(random, JSON.parse(backup)));
    const away = device();
    const other = await away.tab();
    const counts = await readBackup(other, new Blob([text])).catch((error) => unlessRefused(() => raise(error)));
    const summaries = await other.games.summaries();
    assert.equal(summaries.length, counts?.added ?? 0);
    const reviewed = await reviewedAmong(other.games, yourGames(summaries, away.values.coach.read().names));
    accuracyOf(reviewed);
    assert.ok(new Drills(yourErrors(wasm, reviewed), away.values.drills).due.length <= played.moves.length);
    const again = await readBackup(await device().tab(), await writeBackup(other));
    assert.deepEqual([again.added, again.damaged], [summaries.length, 0]);
    return counts?.added;
  }
  await fuzz(t, check, SLICE / 5);
});
