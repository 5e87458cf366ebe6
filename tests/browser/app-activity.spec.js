// The seam on which lessons and analysis stand.

import { readFile } from 'node:fs/promises';
import { expectMoves, fromMenu, gamesIn, movesOf, newGame, openApp, pasteGame, press } from './support/app.js';
import { clickNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ sources: true, viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: 'reduce' } });

const ENTRY = `MENU.push([{
  label: 'Practice',
  icon: '',
  run: async (app) => (await app.startActivity({ title: () => 'Practice' })).panel.append('Try a move'),
}]);`;

test('an activity borrows the board and the panel, and gives the game back untouched', async ({ page, site }) => {
  const commands = await readFile(new URL('../../www/app/commands.js', import.meta.url), 'utf8');
  site.answer('app/commands.js', { body: commands + ENTRY });
  const shown = await openApp(page);
  await pasteGame(page, 'e2 e8');
  await fromMenu(page, 'Practice');
  await expect(page.getByRole('region', { name: 'Practice' })).toContainText('Try a move');
  await expect(page.getByRole('button', { name: 'New game' })).toBeHidden();
  await clickNear(shown, 'd1');
  await expectMoves(shown, 'd1');

  await press(page, 'Back to the game');
  expect(await movesOf(shown)).toBe('e2 e8');
  await clickNear(shown, 'e3');
  await expectMoves(shown, 'e2 e8 e3');

  await newGame(page);
  await fromMenu(page, 'Practice');
  await page.getByRole('region', { name: 'Practice' }).waitFor();
  await fromMenu(page, 'Library');
  await gamesIn(page).getByRole('button', { name: 'Unfinished' }).click();
  await expect(page.locator('quoridor-game')).toHaveCount(1);
  await expectMoves(shown, 'e2 e8 e3');
});
