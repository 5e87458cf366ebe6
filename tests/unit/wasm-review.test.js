// Reviews by the WebAssembly engine: in parts, resumed, and against the native one.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';
import { engine, search } from './support/solver.js';

const GAME = 'e2 e8 e3 e7 e4 e6 e5 e4 a1h e3 d5 d2h d4 f3';
const request = { position: '/ / e1 e9 / 10 10 / 1', moves: GAME.split(' '), movetime: 10 };

const review = (range) => search({ ...request, review: range });

const whole = review({});

test('parts that are stored and joined make the same review as the whole', () => {
  const parts = [2, 0, 1].map((part) => review({ part, parts: 3 }).judged);
  const known = JSON.parse(JSON.stringify(parts.flat()));
  assert.equal(known.length, request.moves.length);
  engine.start({ ...request, review: { known } });
  assert.deepEqual(engine.report(), whole);
});

test('a review goes on from what is known, and judges again what was stored without a refutation', () => {
  const [first, second] = whole.judged;
  const known = [{ ...first, before: 0.25 }, { ...second, before: 0.25, refutation: undefined }];
  assert.deepEqual(review({ known }).judged, [known[0], ...whole.judged.slice(1)]);
});

test('both builds give the same verdict', () => {
  const args = ['review', '--json', '--movetime', '10'];
  const native = JSON.parse(execFileSync('target/debug/quoridor', args, { input: GAME, encoding: 'utf8' }));
  assert.deepEqual([whole.accuracy, whole.turningPoint], [native.accuracy, native.turningPoint]);
  assert.deepEqual(
    whole.judged.map(({ best, judgement, flaw, refutation }) => [best, judgement, flaw?.kind, refutation]),
    native.moves.map(({ best, judgement, kind, refutation = [] }) => [best, judgement, kind, refutation]),
  );
});
