// The linter really refuses what docs/architecture.md forbids, and what the oldest browsers lack.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';

const eslint = new ESLint({ cwd: fileURLToPath(new URL('../../', import.meta.url)) });

for (const [file, source, rule] of [
  ['www/ui/dom.js', "import '../board/grid.js';", 'import-x/no-restricted-paths'],
  ['www/board/grid.js', "import '../game/link.js';", 'import-x/no-restricted-paths'],
  ['www/element/scene.js', "import('../page/page.js');", 'import-x/no-restricted-paths'],
  ['www/screens/lesson/lesson.js', "import('../puzzles/puzzles.js');", 'import-x/no-restricted-paths'],
  ['www/store/entry.js', "import('./merge.js');", 'import-x/no-cycle'],
  ['www/ui/dom.js', 'requestIdleCallback(String);', 'compat/compat'],
  ['www/ui/tokens.css', 'textarea { field-sizing: content }', 'css/use-baseline'],
]) {
  test(`${file} may not ${source}`, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath: file });
    assert.ok(messages.some(({ ruleId }) => ruleId === rule), JSON.stringify(messages));
  });
}
