// The full page: any screen, any language, keyboards and screen readers.

import { violationsIn } from './support/accessible.js';
import { expectMoves, flipSwitch, fromMore, goTo, openApp, openLibrary, pasteGame, play } from './support/app.js';
import { press, reload, statusOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

const WON = 'e2 e8 e3 e7 e4 e6 e5 e4 e6 d4 e7 c4 e8 b4 e9 {Home}';

for (const [colorScheme, width, height] of [['light', 390, 844], ['dark', 1280, 800]]) {
  test(`no screen has an axe violation: ${colorScheme}, ${width} wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    const check = async (screen) => expect.soft(await violationsIn(page), screen).toEqual([]);
    const checkDialog = async (name) => {
      await page.getByRole('dialog', { name }).waitFor();
      await check(name);
      await page.keyboard.press('Escape');
    };
    const game = await openApp(page);
    await check('the start');
    await game.evaluate((element) => element.resign());
    await pasteGame(page, WON);
    await check('a finished game');
    await press(page, 'New game');
    await page.getByRole('radio', { name: 'Custom' }).check();
    await checkDialog('New game');
    for (const name of ['Settings', 'More', 'Share']) {
      await press(page, name);
      await checkDialog(name);
    }
    for (const name of ['Export', 'Open a game']) {
      await fromMore(page, name);
      await checkDialog(name);
    }
    for (const [place, title] of [['Play', 'Today'], ['Puzzles'], ['Learn'], ['Me']]) {
      await goTo(page, place);
      await page.getByRole('heading', { name: title ?? place, exact: true }).waitFor();
      await check(place);
    }
    await openLibrary(page);
    await check('the library');
  });
}

test('the page fits a phone either way up and a window, with a large board and no scrolling', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, `e2 e8 ${'d2 d8 e2 e8 '.repeat(30)}`);
  for (const [width, height, pitch] of [[390, 844, 35], [844, 390, 34], [1280, 800, 62]]) {
    await page.setViewportSize({ width, height });
    const shown = page.locator('.bar button, .tools button, .move-list [aria-current]').filter({ visible: true });
    for (const button of await shown.all()) await expect(button).toBeInViewport({ ratio: 0.99 });
    const measured = await game.evaluate((element) => ({
      pitch: element.pointOf('b1').x - element.pointOf('a1').x,
      page: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    }));
    expect(measured.page).toEqual([width, height]);
    expect(measured.pitch).toBeGreaterThan(pitch);
  }
});

test('a game is set up, played and taken back by keyboard alone, and its moves are announced', async ({ page }) => {
  const game = await openApp(page);
  const { keyboard } = page;
  const tabTo = async (target, key = 'Tab') => {
    await target.waitFor();
    for (let tabs = 0; tabs < 20 && !(await target.evaluate((node) => node.matches(':focus'))); tabs++) {
      await keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo(page.getByRole('button', { name: 'New game' }));
  await keyboard.press('Enter');
  await tabTo(page.getByRole('radio', { name: 'Pip' }), 'Shift+Tab');
  await keyboard.press('ArrowLeft');
  await tabTo(page.getByRole('button', { name: 'Start', exact: true }));
  await keyboard.press('Enter');
  await expect(game).toBeFocused();

  await keyboard.type('e2\nd3h\n');
  await expectMoves(game, 'e2 d3h');
  await expect(game.locator('[aria-live], [role=status]')).toContainText('Player 2 places the fence d3h.');
  await keyboard.press('PageUp');
  await expect(statusOf(page)).toHaveText('Looking back');
  await keyboard.press('End');
  await keyboard.press('ControlOrMeta+z');
  await expectMoves(game, 'e2');
});

test.describe('in a French browser', () => {
  test.use({ locale: 'fr-CA' });

  test('the app follows the browser, and its settings last', async ({ page }) => {
    const game = await openApp(page);
    await expect(statusOf(page)).toHaveText('À vous de jouer');
    await press(page, 'Réglages');
    await page.getByRole('switch', { name: 'Son', exact: true }).uncheck();
    await page.getByRole('radio', { name: 'Sombre' }).check();
    await page.getByLabel('Langue').selectOption('ko');
    await expect(page.getByRole('dialog', { name: '설정' })).toBeVisible();

    await reload(page);
    await expect(statusOf(page)).toHaveText('내 차례');
    await expect(game.locator('.name').first()).toHaveText('나');
    await expect(page.getByRole('switch', { name: '소리' })).not.toBeChecked();
    await expect(game).toHaveAttribute('theme', 'dark');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });
});

test('moves sound until the sound is turned off', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...times) {
      window.notes++;
      start.apply(this, times);
    };
  });
  const game = await openApp(page);
  const notes = () => page.evaluate(() => window.notes);
  await pasteGame(page, 'e2 e8');
  await flipSwitch(page, 'Sound');
  await play(game, 'e3');
  expect(await notes()).toBe(0);
  await flipSwitch(page, 'Sound');
  // Notes are dropped until a press has unlocked the sound.
  await expect(async () => {
    await page.locator('.bar h1').click();
    await play(game, 'e7');
    await game.evaluate((element) => element.undo());
    expect(await notes()).toBeGreaterThan(0);
  }).toPass();
});

test('help is fetched only when asked for, and its diagrams are real positions', async ({ page, site }) => {
  await openApp(page);
  const fetched = () => site.requests.filter((request) => /learn[\w-]*\.js/.test(request));
  expect(fetched()).toEqual([]);
  await goTo(page, 'Learn');
  const diagrams = page.locator('.page').getByRole('img');
  await expect(diagrams).toHaveCount(6);
  expect(fetched()).toHaveLength(1);
  await expect(diagrams.last()).toHaveAccessibleName(/c2.*c3.*c3h/);
  await expect(page.locator('.page')).toContainText('Mensa Select');
});
