// Bringing a month of games, and what the coach, the library and the explorer make of them.

import { expectAccessible } from './support/accessible.js';
import { boardOf, type } from './support/analysis.js';
import { fromMore, gamesIn, goTo, openApp, openExport, paste, pasteGame, press, reload } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { inHaste } from './support/hands.js';

test.use({ reducedMotion: 'reduce' });

const game = (first, second, day, moves) =>
  `[Player1 "${first}"]\n[Player2 "${second}"]\n[Date "2026.11.${day}"]\n${moves}\n\n`;
/** A race, so that every verdict is proven and quick. Player 1 throws the win away twice, and player 2 once. */
const RACE = '[Position "/ / e7 a4 / 0 0 / 1"]\ne6 b4 d6 b3 d7 b2 d8 b1';
const RACES = game('Ann', 'Bo', '20', RACE) + game('Cy', 'Ann', '03', RACE) + game('Ann', '<b>Di', '11', RACE);
const STANDARD = 'e2 e8 e3 e7 e4 e6';
const OPENINGS = game('Ann', 'Éloi', '05', `${STANDARD} d3h 1-0`) + game('Ann', 'Bo', '06', `${STANDARD} e3h 0-1`);

const dialogOf = (page) => page.getByRole('dialog');
const coachOf = (page) => page.locator('.page.coach');

async function bringAsAnn(page, text) {
  await openApp(page);
  await paste(page, text);
  await press(page, 'To the coach');
  await page.getByRole('checkbox', { name: 'Ann' }).check();
}

test('many files go into the library at once, and each failure and assumption is named', async ({ page }) => {
  await openApp(page);
  await fromMore(page, 'Open a game');
  await page.getByRole('textbox').fill('https://example.org/game/abc123');
  await expect(page.locator('#reading')).toContainText('Copy the moves');
  await page.getByRole('textbox').fill(`${RACES}1. e2 e8 2. e4 *`);
  await expect(page.locator('#reading')).toContainText('Games that can be read: 3 of 4. Game 4: Move 3');
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'From a file');
  const files = {
    'month.txt': `${RACES}1. e2 e8 2. e4 *`,
    'one.txt': 'e2,e8,hd3',
    'notes.json': '{"a": 1}',
    empty: '',
    'photo.png': '\x89PNG\0\0\0\x01[\x02\0',
  };
  const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) }));
  await (await choosing).setFiles(chosen);
  await expect(dialogOf(page)).toContainText('Games added: 4.');
  await expect(page.locator('.failures li')).toHaveText([
    /^month.txt, Game 4 Move 3/,
    /^notes.json /,
    /^empty /,
    /^photo.png That is not a text file/,
  ]);
  await expect(page.locator('.notices li')).toContainText(['one.txt Read as: barricade.gg']);
  await expectAccessible(page);
  await press(page, 'Library');
  await expect(gamesIn(page)).toContainText(['Nov 20, 2026', 'Nov 11, 2026', 'Nov 3, 2026']);
});

test('the library is searched by name, result and opening', async ({ page }) => {
  await bringAsAnn(page, RACES + OPENINGS);
  await page.goto('#library');
  await expect(gamesIn(page)).toHaveCount(5);
  await page.getByRole('textbox').fill(' eloi');
  await expect(gamesIn(page)).toContainText(['Ann – Éloi']);
  await page.getByRole('textbox').fill('');
  await page.getByLabel('Result').selectOption('lost');
  await expect(gamesIn(page)).toHaveCount(3);
  await page.getByLabel('Opening', { exact: true }).selectOption('Standard');
  await expect(gamesIn(page)).toHaveText([/Ann – BoLostNov 6/]);
  await expectAccessible(page);
});

test('the coach reviews your games, finds what you repeat, and drills you in it', async ({ page }) => {
  await bringAsAnn(page, RACES);
  await inHaste(page, () => page.getByRole('button', { name: 'Review all' }).dblclick());
  await expect(coachOf(page)).toContainText('Games reviewed: 3 of 3');
  await expect(page.locator('.bars dd')).toHaveText([/–/, /–/, /\d+/, /\d+/, /\d+/]);
  await expectAccessible(page);
  await press(page, 'Lesson: Back to go forward');
  await expect(page.locator('.remark')).toContainText('There is a way round each end');
  await page.goBack();
  await page.getByRole('button', { name: /^d6 in round 2, in the same position.*2 times, in 2 games/ }).click();
  await expect(page.locator('.review-verdict')).toContainText('d6??');

  await press(page, 'Back');
  await press(page, 'Practice (3)');
  const remark = page.locator('.remark');
  await expect(remark).toContainText('You played e6 here.');
  await type(page, 'e6');
  await expect(remark).toContainText('e6 is not the best move.');
  await press(page, 'Try again');
  await type(page, 'e8');
  await press(page, 'Why not e6?');
  await expect(page.locator('.puzzle-why')).toContainText('It adds 1 step to your own route.');
  await expectAccessible(page);
  await press(page, 'Next');
  await type(page, 'e7');
  await expect(remark).toContainText('Solved!');
  await reload(page);
  await expect(page.locator('.puzzle-heading')).toContainText('Waiting now: 1. Learnt: 0 of 3.');
  await press(page, 'Solution');
  await press(page, 'Next');
  await expect(remark).toContainText('Nothing to practice now. The next one comes back on');
});

test('games without names are yours once you say which side you were, also when they are brought again', async ({
  page,
}) => {
  const bare = `${STANDARD} d3h 1-0\n\n${STANDARD} e5 0-1`;
  await openApp(page);
  await paste(page, bare);
  await press(page, 'To the coach');
  await press(page, 'I was player 2');
  await expect(coachOf(page)).toContainText(/Games reviewed: 0 of 1.*Games without names: 1/);
  await paste(page, bare);
  await expect(dialogOf(page)).toContainText('Games added: 0. Already here: 2.');
  await press(page, 'Library');
  await expect(gamesIn(page).filter({ hasText: 'Player 1 – MeLost' })).toHaveCount(1);
});

test('a review of many games goes on after a reload, with the coach closed', async ({ page, site }) => {
  await bringAsAnn(page, RACES);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(`${site.url}**/quoridor-engine_bg.wasm*`, (route) =>
    held.then(() => route.continue()).catch(() => {}),
  );
  await press(page, 'Review all');
  await expect(coachOf(page)).toContainText('Games reviewed: 0 of 3');
  await goTo(page, 'Play');
  await reload(page);
  release();
  await page.locator('.toast', { hasText: 'Your games have been reviewed.' }).getByText('Coach').click();
  await expect(coachOf(page)).toContainText('Games reviewed: 3 of 3');
});

test('a review puts your own errors first, and plays a refutation out', async ({ page }) => {
  await bringAsAnn(page, RACES);
  await page.goto('#library');
  await gamesIn(page).filter({ hasText: 'Cy' }).getByRole('button').first().click();
  await press(page, 'Review');
  await expect(page.locator('.review .score')).toHaveText(/^\d+ Your accuracy/);
  await expect(boardOf(page)).toHaveAttribute('orientation', '2');
  await expect(page.locator('.review-errors > *')).toContainText([
    'Your errors',
    'b4??',
    'Your rival’s',
    'e6??',
    'd6??',
  ]);
  await page.locator('.review-errors .tile', { hasText: 'b4??' }).click();
  await expect(page.locator('.review-verdict')).toContainText('b4??');
  const position = await boardOf(page).evaluate((element) => element.position);
  await press(page, 'Why?');
  await expect(page.locator('.played')).toHaveText(/^b4 e7/);
  await expectAccessible(page);
  await press(page, 'Play it again');
  await press(page, 'One move on');
  await expect(page.locator('.played')).toHaveText('b4');
  await page.goBack();
  await expect(page.locator('.review-verdict')).toContainText('b4??');
  expect(await boardOf(page).evaluate((element) => element.position)).toBe(position);
});

test('the explorer is fetched when asked for, and joins the book to your own games', async ({ page }) => {
  await bringAsAnn(page, OPENINGS);
  await page.goto(`#analysis&position=/+/+e1+e9+/+10+10+/+1&moves=${STANDARD.replaceAll(' ', '+')}`);
  await page.locator('.analysis').waitFor();
  const fetching = page.waitForRequest(/explorer/);
  await press(page, 'Openings');
  await fetching;
  await expect(page.getByRole('row', { name: 'd3h or e3h' })).toHaveText(/^d3h or e3h\d\d%1W1L$/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'd3h or e3h' }).press('Enter');
  await expect(page.locator('.openings button:focus')).toHaveCount(1);
  expect((await boardOf(page).evaluate((element) => element.history)).at(-1)).toBe('d3h');
  await type(page, 'a1v');
  await expect(page.locator('.openings')).toContainText('neither in the book nor in your games');
});

test('Export says when the bare moves cannot hold the set-up', async ({ page }) => {
  await openApp(page);
  for (const [text, warning] of [
    ['e2 e8', /^$/],
    ['[Fences "10 6"] e2 e8', /do not tell how this game was set up/],
  ]) {
    await pasteGame(page, text);
    await openExport(page);
    await page.getByRole('radio', { name: 'Moves' }).check();
    await expect(page.locator('.export .problem')).toHaveText(warning);
    await press(page, 'Close');
  }
});
