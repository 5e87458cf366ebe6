import js from '@eslint/js';
import globals from 'globals';

const HTML_SINK = 'Text must stay text: build nodes and set textContent.';

export default [
  { ignores: ['www/coach/puzzles/collection.js', 'dist/', 'target/', 'test-results/', 'training/'] },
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
  { files: ['*.js', 'tools/**'], languageOptions: { globals: globals.node } },
  // Tests and benchmarks run in Node and send functions to the page.
  {
    files: ['tests/**', 'tools/site/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's dependencies from its first parameter, even when there are none.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
];
