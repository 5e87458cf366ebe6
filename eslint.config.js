import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import { readdirSync } from 'node:fs';

const HTML_SINK = 'Text must stay text: build nodes and set textContent.';

/** The oldest browsers that the README names. They are those of Baseline 2023, to which the style sheets are held. */
const BROWSERS = ['chrome >= 120', 'firefox >= 121', 'safari >= 17.2', 'ios_saf >= 17.2'];
/** Properties that some of them lack, or know only with a prefix. The page works and looks right without. */
const REFINEMENTS = [
  ...['accent-color', 'forced-color-adjust', 'overscroll-behavior', 'overscroll-behavior-x', 'resize'],
  ...['scrollbar-color', 'scrollbar-width', 'text-size-adjust', 'user-select'],
];

/** The folders of www/, from the top down. Each imports only from the rows below its own. */
const LAYERS = [
  ['app'],
  ['screens'],
  ['page'],
  ['exchange'],
  ['element'],
  ['views'],
  ['progress'],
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
  message: 'A screen reaches another only by its address. What they share belongs in a layer below.',
}));

export default [
  { ignores: ['www/progress/puzzle-collection.js', 'dist/', 'target/', 'test-results/', 'training/'] },
  {
    files: ['**/*.js', '**/*.mjs'],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 500],
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['www/**/*.js', 'docs/**/*.js'],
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
    files: ['www/**/*.js'],
    plugins: { 'import-x': importX, compat },
    settings: { 'import-x/resolver-next': [createNodeResolver()], browsers: BROWSERS, lintAllEsApis: true },
    rules: {
      'compat/compat': 'error',
      // These two follow `import()` too.
      'import-x/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: [...layerZones, ...screenZones] },
      ],
      'import-x/no-cycle': 'error',
    },
  },
  {
    files: ['www/**/*.css'],
    plugins: { css },
    language: 'css/css',
    rules: {
      'css/use-baseline': ['error', { available: 2023, allowProperties: REFINEMENTS }],
      'css/no-invalid-at-rules': 'error',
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
