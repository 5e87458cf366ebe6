// Using the analysis board and the review.

import { fromMore, openApp, pasteGame } from './app.js';

/** The analysis's own board, which stands before the game's. */
export const boardOf = (page) => page.locator('quoridor-game').first();

export const recordOf = (page) => boardOf(page).evaluate((element) => element.record);

export const bestLines = (scope) => scope.locator('.best-lines [aria-disabled=false]');

/** Opens the app with a game, and its analysis. Only the tests that need the engine have it think. */
export async function analyse(page, text, { engine = false } = {}) {
  await page.addInitScript((engine) => {
    localStorage['quoridor:analysis'] ??= JSON.stringify({ version: 1, engine });
  }, engine);
  await openApp(page);
  await pasteGame(page, text);
  await fromMore(page, 'Analysis board');
  await page.locator('.analysis').waitFor();
}

/** Types moves on whichever board is shown. */
export async function type(page, moves) {
  await page.getByRole('application').focus();
  for (const move of moves.split(' ')) await page.keyboard.type(`${move}\n`);
}
