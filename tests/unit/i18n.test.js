import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { errorMessage } from '../../www/i18n/errors.js';
import { LANGUAGES, matchLanguage } from '../../www/i18n/languages.js';
import { english, Words } from '../../www/i18n/words.js';

const PARTS = Object.keys(LANGUAGES.fr.parts);
const wordsIn = async (folder, part) => (await import(`../../www/i18n/${folder}/${part}.js`)).default;
const blanks = (words) =>
  Object.fromEntries(
    Object.entries(words).map(([key, text]) => [key, [...new Set(String(text).match(/\{\w+\}/g))].sort()]),
  );

async function everyWord(language) {
  const words = new Words(...PARTS);
  await words.speak([language]);
  return words.t;
}

for (const [folder, { name, parts }] of Object.entries(LANGUAGES).filter(([folder]) => folder !== 'en')) {
  test(`${folder} has ${name ? 'every message' : 'only messages'} of English, with the same blanks`, async () => {
    const files = readdirSync(new URL(`../../www/i18n/${folder}/`, import.meta.url));
    assert.deepEqual(
      files.sort(), ['index', ...(name ? PARTS : Object.keys(parts))].map((part) => `${part}.js`).sort(),
    );
    for (const part of Object.keys(parts)) {
      const [own, base] = [blanks((await parts[part]()).default), blanks(await wordsIn('en', part))];
      assert.deepEqual(name ? own : { ...base, ...own }, base);
    }
  });
}

test('no two parts have the same key', async () => {
  const keys = (await Promise.all(PARTS.map((part) => wordsIn('en', part)))).flatMap(Object.keys);
  assert.deepEqual(keys.filter((key, index) => keys.indexOf(key) !== index), []);
});

/** What a pattern captures in all the files of some folders. */
function foundIn(folders, pattern) {
  return folders
    .map((folder) => new URL(`../../${folder}/`, import.meta.url))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => new URL(file, folder)))
    .filter((file) => /\.(rs|js)$/.test(file.pathname))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => match[1]));
}

const CODED = /\b(?:coded|codedError|fault)\(['"]([a-z-]+)/g;

test('every error code that an embed can meet has a message', () => {
  const codeFunctions = foundIn(['src/rules', 'src/game'], /fn code\(([^]*?)\n {4}\}/g);
  const codes = [
    ...codeFunctions.flatMap((body) => [...body.matchAll(/"([a-z-]+)"/g)].map((match) => match[1])),
    ...foundIn(['src/wasm', 'www/game', 'www/engine', 'www/element'], CODED),
  ].filter((code) => !foundIn(['www/game/live'], CODED).includes(code));
  assert.ok(codes.includes('seals-path') && codes.includes('not-ready'));
  assert.deepEqual(codes.filter((code) => !english.has(`error.${code}`)), []);
});

test('every opening has a name', async () => {
  const t = await everyWord('en');
  const openings = foundIn(['src/game'], /\("(\w+)", [^,]+, Pattern::/g);
  assert.ok(openings.includes('Shiller'));
  assert.deepEqual(openings.filter((name) => !t.has(`opening.${name}`)), []);
});

test('every notice, reason and flaw has a message', async () => {
  const t = await everyWord('en');
  const namesOf = (type) => {
    const bodies = foundIn(['src/game', 'src/ai'], new RegExp(`impl ${type} \\{[^]*?fn name\\(([^]*?)\\n {4}\\}`, 'g'));
    return bodies.flatMap((body) => [...body.matchAll(/"([a-z-]+)"/g)].map((match) => match[1]));
  };
  const keys = [
    ...namesOf("Notice<'_>").map((name) => `notice.${name}`),
    ...namesOf('Flaw').map((name) => `flaw.${name}`),
    ...foundIn(['src/wasm'], /Reason::\w+[^=;]*=>[\s{]*\("([a-z]+)"/g).map((name) => `reason.${name}`),
  ];
  assert.ok(['notice.no-moves', 'flaw.loses-tempo', 'reason.softens'].every((key) => keys.includes(key)));
  assert.deepEqual(keys.filter((key) => !t.has(key)), []);
});

test('an error in a record names the move and the rule', () => {
  const detail = { where: 'record', number: 3, round: 2, move: 'e3h', fence: 'd3h' };
  const message = errorMessage(english, { code: 'overlap', detail });
  assert.equal(message, 'Move 3 (round 2), “e3h”: It overlaps the fence d3h.');
});

test('a value is never read as a blank', () => {
  assert.equal(english('say.step', { name: '{move} $&', move: 'e2' }), '{move} $& moves to e2.');
});

test('every message and error that the page names exists', async () => {
  const t = await everyWord('en');
  const keys = [
    ...foundIn(['www'], /(?:\bt\(|\b(?:label|short): |\.button\()'([\w.-]+)'/g),
    ...foundIn(['www'], /codedError\('([\w-]+)'/g).map((code) => `error.${code}`),
  ];
  assert.ok(keys.includes('new-game') && keys.includes('error.library-damaged'));
  assert.deepEqual(keys.filter((key) => !t.has(key)), []);
});

test('the first known language wins with its region, whose words lie over the language’s', async () => {
  assert.deepEqual([['de', 'KO-kr', 'fr'], ['frr'], ['fr_CA'], ['fr-!']].map(matchLanguage), [
    'ko-KR',
    'en',
    'fr-CA',
    'fr',
  ]);
  const spoken = await Promise.all(['en-GB', 'en-US', 'fr-CA'].map(everyWord));
  assert.deepEqual(spoken.map((t) => t('editor.done')), ['Analyse', 'Analyze', 'Analyser']);
});

test('English stands in for a language that cannot be fetched, and the last language asked for wins', async (t) => {
  t.mock.method(LANGUAGES.fr.parts, 'board', () => Promise.reject(new Error('offline')));
  assert.equal((await everyWord('fr')).language, 'en');
  const words = new Words();
  await Promise.all([words.speak(['ko']), words.speak(['en'])]);
  assert.equal(words.t.language, 'en');
});
