import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import en from '../../www/i18n/en.js';
import fr from '../../www/i18n/fr.js';
import { errorMessage, messages } from '../../www/i18n/index.js';
import ko from '../../www/i18n/ko.js';
import { catalogue, matchLanguage } from '../../www/i18n/translate.js';

test('every language has the same messages with the same blanks', () => {
  const blanks = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  assert.deepEqual(blanks(fr), blanks(en));
  assert.deepEqual(blanks(ko), blanks(en));
});

/** What a pattern captures in all the files of some folders. */
function foundIn(folders, pattern) {
  return folders
    .map((folder) => new URL(`../../${folder}/`, import.meta.url))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => new URL(file, folder)))
    .filter((file) => /\.(rs|js)$/.test(file.pathname))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => match[1]));
}

test('every error code has a message', () => {
  const codeFunctions = foundIn(['src/rules', 'src/game'], /fn code\(([^]*?)\n {4}\}/g);
  const codes = [
    ...codeFunctions.flatMap((body) => [...body.matchAll(/"([a-z-]+)"/g)].map((match) => match[1])),
    ...foundIn(['src/wasm', 'www/game', 'www/engine', 'www/element'], /\b(?:coded|gameError|fault)\(['"]([a-z-]+)/g),
  ];
  assert.ok(codes.includes('seals-path') && codes.includes('not-ready'));
  assert.deepEqual(codes.filter((code) => !messages.english.has(`error.${code}`)), []);
});

test('an error in a record names the move and the rule', () => {
  const detail = { where: 'record', number: 3, round: 2, move: 'e3h', fence: 'd3h' };
  const message = errorMessage(messages.english, { code: 'overlap', detail });
  assert.equal(message, 'Move 3 (round 2), “e3h”: It overlaps the fence d3h.');
});

test('a value is never read as a blank', () => {
  assert.equal(messages.english('say.step', { name: '{move} $&', move: 'e2' }), '{move} $& moves to e2.');
});

test('the first known language wins, and English stands in for the rest', async () => {
  assert.equal(matchLanguage(['de', 'KO-kr', 'fr']), 'ko');
  assert.equal(matchLanguage(['frr']), 'en');
  const unreachable = catalogue(en, { fr: () => Promise.reject(new Error('offline')) });
  assert.equal((await unreachable.load('fr')).language, 'en');
});
