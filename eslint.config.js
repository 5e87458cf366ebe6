import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import { readdirSync } from 'node:fs';

const HTML_SINK = 'Text must stay text: build nodes and set textContent.';

/** The folders of www/, from the top down. Each imports only from the rows below its own. */
const LAYERS = [
  ['app'],
  ['screens'],
  ['parts'],
  ['element'],
  ['store'],
  ['game', 'board'],
  ['engine', 'offline'],
  ['i18n'],
  ['ui'],
];
const SCREENS = readdirSync(new URL('www/screens', import.meta.url));

const layerZones = LAYERS.flatMap((row, depth) =>
  row.map((folder) => ({
    target: `www/${folder}`,
    from: LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder)
      .map((other) => `www/${other}`),
    message: 'Imports point down the layers of docs/architecture.md.',
  })),
).filter(({ from }) => from.length > 0);
const screenZones = SCREENS.map((screen) => ({
  target: `www/screens/${screen}`,
  from: 'www/screens',
  except: [`./${screen}`],
  message: 'A screen reaches another only by its address. What they share belongs in www/parts.',
}));

export default [
  { ignores: ['www/screens/puzzles/collection.js', 'dist/', 'target/', 'test-results/', 'training/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 500],
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['www/**', 'docs/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML', message: HTML_SINK },
        { property: 'insertAdjacentHTML', message: HTML_SINK },
      ],
    },
  },
  {
    files: ['www/**'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
    // Both rules follow `import()` too.
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: [...layerZones, ...screenZones] },
      ],
      'import-x/no-cycle': 'error',
    },
  },
  { files: ['*.js', 'tools/**'], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node and send functions to the page.
  {
    files: ['tests/**', 'tools/site/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's dependencies from its first parameter, even when there are none.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
];
