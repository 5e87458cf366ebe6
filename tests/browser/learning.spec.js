// The lesson, help in a game, and the puzzles.

import { CHAPTERS } from '../../www/progress/chapters.js';
import collection from '../../www/progress/puzzle-collection.js';
import { dayOf, Progress } from '../../www/progress/puzzles.js';
import { expectAccessible } from './support/accessible.js';
import { expectMoves, flipSwitch, goTo, movesOf, openApp, pasteGame, play, press, reload } from './support/app.js';
import { clickNear, colourAt, pointNear, tapNear, tapRack } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

const boardOf = (page) => page.locator('quoridor-game:visible');
const remarkOf = (page) => page.locator('.remark');
const positionOf = (page) => boardOf(page).evaluate((element) => element.position);
const mainButton = (page) => page.locator('.onward .button').last();

const type = ({ keyboard }, move) => keyboard.type(`${move}\n`);

const switchHelp = (page) => flipSwitch(page, 'Routes and hints');

test('a first visit offers the lesson until the first move, and loads no part of the coach', async ({ page, site }) => {
  const game = await openApp(page);
  await expect(page.getByText('Learn in 5 minutes')).toBeVisible();
  await expect(page.locator('.game-help')).toHaveCount(0);
  await clickNear(game, 'e2');
  await expect(page.getByText('Learn in 5 minutes')).toBeHidden();
  await game.evaluate((element) => element.newGame());
  await reload(page);
  await expect(page.getByText('Learn in 5 minutes')).toBeHidden();
  expect(site.requests.filter((path) => /analysis|lesson|puzzles|game-help/.test(path))).toEqual([]);
});

test('the whole lesson can be played by keyboard, and leads to a game', async ({ page }) => {
  await openApp(page);
  await page.getByRole('button', { name: 'Learn in 5 minutes' }).press('Enter');
  for (const { tasks } of CHAPTERS) {
    for (const { shown, answers, forbidden, reply } of tasks) {
      await expect(boardOf(page)).toBeFocused();
      await expect(remarkOf(page)).toHaveAttribute('data-tone', 'task');
      if (forbidden) {
        await type(page, forbidden);
        await expect(boardOf(page).locator('.bubble')).toHaveText('That would seal Rival in.');
      }
      await type(page, shown ?? answers[0]);
      if (reply) await expect.poll(() => movesOf(boardOf(page))).toMatch(new RegExp(`${reply}$`));
    }
    await expect(remarkOf(page)).toContainText('Well done!');
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('img', { name: 'done' })).toHaveCount(CHAPTERS.length);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.status')).toContainText('Playful');
});

test.describe('on a phone, in the dark', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: 'dark', locale: 'fr-FR' });

  test('the lesson explains a wrong move, shows the answer, and follows the language', async ({ page }) => {
    await openApp(page);
    await press(page, 'Apprendre en 5 min');
    for (let chapter = 0; chapter < 6; chapter++) await press(page, 'Passer');
    await tapNear(boardOf(page), 'c3');
    await expect(remarkOf(page)).toContainText('marcher ne suffit pas');
    await expectAccessible(page);
    await press(page, 'Réponse');
    await expect(remarkOf(page)).toContainText('Jouez d2h');
    await tapRack(boardOf(page));
    await tapNear(boardOf(page), 'd2h', -0.3);
    await press(page, 'Poser la barrière');
    await expect(remarkOf(page)).toContainText('Bravo');

    await press(page, 'Réglages');
    await page.getByRole('dialog').getByRole('combobox').selectOption('ko');
    await page.keyboard.press('Escape');
    await expect(remarkOf(page)).toContainText('잘했어요');
    await page.locator('.bar nav button').first().tap();
    await expect(page.locator('.tools')).toBeVisible();
  });
});

test('help shows routes, what a fence would do, and a hint, until it is switched off', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8 e3 e7');
  const onRoute = async () => String(await colourAt(game, await pointNear(game, 'e9')));
  const bare = await onRoute();
  await switchHelp(page);
  const lengths = page.getByRole('list', { name: 'Steps to the goal' }).getByRole('listitem');
  await expect(lengths).toContainText(['Player 1: 6 steps', 'Player 2: 6 steps']);
  expect(await onRoute()).not.toBe(bare);

  const { x, y } = await pointNear(game, 'e1h', -0.3);
  await page.mouse.move(x, y);
  await expect(lengths).toContainText(['6 steps, 6 with this fence', '6 steps, 7 with this fence']);
  await switchHelp(page);
  await expect(lengths).toHaveCount(0);
  expect(await onRoute()).toBe(bare);

  await switchHelp(page);
  await reload(page);
  await pasteGame(page, 'b3 / b1d1 / a3 d2 / 1 0 / 1 / 5');
  await press(page, 'Hint');
  const advice = page.locator('.game-help').getByRole('status');
  await expect(advice).toHaveText('c1h · Adds 3 steps to their route and none to yours.');
  await expectAccessible(page);
  await play(game, 'c1h');
  await expect(advice).toBeEmpty();
});

test('a wrong try at a puzzle is refuted, a right one is kept, and the game in play is untouched', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  const index = collection.findIndex(({ toFind, chance }) => toFind === 1 && !chance);
  const { position, wins } = collection[index];
  await page.goto(`#puzzles=${index + 1}`);
  await remarkOf(page).waitFor();
  const wrong = (await boardOf(page).evaluate((element) => element.legalMoves)).find((move) => !wins.includes(move));
  await type(page, wrong);
  await expect(remarkOf(page)).toContainText(`${wrong} lets the win slip.`);
  await expectAccessible(page);
  await expect(mainButton(page)).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await positionOf(page)).toBe(position);
  await type(page, wins.at(-1));
  await expect(remarkOf(page)).toContainText('Solved!');
  await expect(page.locator('.puzzle-why')).toContainText(wins.at(-1));
  await expect(page.locator('.puzzle-heading')).toContainText(/Your rating: \d+ \(-\d+\)/);
  await goTo(page, 'Play');
  await expectMoves(game, 'e2 e8');

  await reload(page);
  await goTo(page, 'Puzzles', 'Puzzles at your level');
  await expect(remarkOf(page)).toHaveAttribute('data-tone', 'task');
  expect(await positionOf(page)).not.toBe(position);
  await goTo(page, 'Puzzles');
  await expect(page.locator('.page')).toContainText(`1 of ${collection.length} solved`);
  await expectAccessible(page);
});

test('puzzles are chosen by theme or by the day, and a solution earns no tick', async ({ page }) => {
  const today = new Date(2027, 4, 17, 12);
  await page.clock.setFixedTime(today);
  await openApp(page);
  await goTo(page, 'Puzzles', 'Guard your route');
  for (let count = 0; count < 3; count++) {
    await expect(page.locator('.puzzle-heading')).toContainText('Guard your route');
    await press(page, 'Skip');
  }

  const { daily } = new Progress(null, collection, null, () => dayOf(today));
  await goTo(page, 'Puzzles', 'Puzzle of the day');
  await remarkOf(page).waitFor();
  expect(await positionOf(page)).toBe(daily.position);
  await press(page, 'Solution');
  await expect(remarkOf(page)).toContainText(new RegExp(`(${daily.wins.join('|')}) (wins|is best)`));
  await expect.poll(() => movesOf(boardOf(page))).toContain(' ');
  await goTo(page, 'Puzzles');
  await expect(page.locator('.page')).toContainText(`0 of ${collection.length} solved`);
});

test.describe('offline', () => {
  test.use({ sources: false, serviceWorkers: 'allow', locale: 'ko-KR' });

  test('one visit is enough for the lesson, the puzzles and a hint', async ({ page, serve }) => {
    const site = await serve();
    await openApp(page, site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await site.close();
    await reload(page);
    await press(page, '5분 만에 배우기');
    await expect(remarkOf(page)).toContainText('c2');
    await press(page, '설정');
    await page.getByRole('switch', { name: '길과 힌트 보기' }).click();
    await page.keyboard.press('Escape');
    await goTo(page, '퍼즐', '오늘의');
    await press(page, '정답');
    await expect(remarkOf(page)).toContainText(/이깁니다|최선입니다/);
    await page.goto(`${site.url}#play`);
    await press(page, '힌트');
    await expect(page.locator('.game-help').getByRole('status')).toContainText(' · ');
  });
});
