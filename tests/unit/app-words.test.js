import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import en from '../../www/app/words/en.js';
import fr from '../../www/app/words/fr.js';
import { english } from '../../www/app/words/index.js';
import ko from '../../www/app/words/ko.js';

test('every language of the app has the same messages with the same blanks', () => {
  const blanks = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  assert.deepEqual(blanks(fr), blanks(en));
  assert.deepEqual(blanks(ko), blanks(en));
});

test('every message and error that the app names exists', () => {
  const folder = new URL('../../www/app/', import.meta.url);
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.js') && !file.startsWith('words'))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('');
  const named = (pattern) => [...source.matchAll(pattern)].map((match) => match[1]);
  const keys = [
    ...named(/(?:\bt\(|label: )'([\w.-]+)'/g),
    ...named(/gameError\('([\w-]+)'/g).map((code) => `error.${code}`),
  ];
  assert.ok(keys.includes('new-game') && keys.includes('error.library-damaged'));
  assert.deepEqual(keys.filter((key) => !english.has(key)), []);
});
