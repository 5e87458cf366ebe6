// The full page: games coming in and going out.

import { chooseFile, downloadFrom, expectMoves, fromMore, gamesIn, movesOf, openApp } from './support/app.js';
import { openExport, openLibrary, paste, pasteGame, play, press, reload, toastOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({
  viewport: { width: 390, height: 844 },
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function copyLink(page, kind = 'Whole game') {
  await openExport(page);
  await page.getByRole('radiogroup', { name: 'Link' }).getByLabel(kind).check();
  await press(page, 'Copy link');
  await expect(toastOf(page)).toContainText('Copied');
  await press(page, 'Close');
  return clipboard(page);
}

const drop = async (page, bytes) => {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([typeof bytes === 'number' ? new Uint8Array(bytes) : Uint8Array.from(bytes)], 'game.txt'));
    return data;
  }, bytes);
  await page.dispatchEvent('quoridor-game', 'drop', { dataTransfer });
};

test('a pasted game simply opens, says how it was read, and can be read another way', async ({ page }) => {
  const game = await openApp(page);
  await page.evaluate(() => navigator.clipboard.writeText('e2,e8,hc3'));
  await game.focus();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(toastOf(page)).toContainText('Read as: barricade.gg, 2 players, 9×9');
  expect(await movesOf(game)).toBe('e2 e8 c3h');

  await paste(page, 'e2 e8 c4h');
  await expect(toastOf(page)).toContainText('Modern notation');
  await press(page, 'Change');
  await press(page, 'Fences by upper square');
  await expectMoves(game, 'e2 e8 c3h');
});

test('a bad record names the move and the rule, and leaves the game alone', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  await paste(page, '1. e2 e8 2. c3h c3v');
  await expect(page.locator('#reading')).toContainText('Move 4 (round 2), “c3v”: It crosses the fence c3h.');
  await expect(page.getByRole('button', { name: 'Open', exact: true })).toBeDisabled();
  await press(page, 'Close');
  await drop(page, 2 ** 20 + 1);
  await expect(toastOf(page)).toContainText('the limit is 1 MB');
  await page.evaluate(() => (location.hash = '#v=1&game=20.ZTIg'));
  await expect(toastOf(page)).toContainText('cut short');
  expect(await movesOf(game)).toBe('e2 e8');
});

test('a game is downloaded, copied and pictured, and its file opens by choice or by drop', async ({ page }) => {
  const game = await openApp(page);
  await drop(page, [...Buffer.from('\ufeff[Player1 "Zoé"]\n1. e2 e8 2. d3h', 'utf16le')]);
  await expect(game.locator('.name').first()).toHaveText('Zoé');

  await openExport(page);
  const record = await downloadFrom(page, 'Download');
  await page.getByRole('radio', { name: 'Moves' }).check();
  await press(page, 'Copy');
  await expect.poll(() => clipboard(page)).toBe('e2 e8 d3h');
  await press(page, 'Picture');
  await page.getByRole('radio', { name: '540' }).check();
  await page.getByRole('switch', { name: 'Background' }).uncheck();
  const picture = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [image.width, ...[0, 270].map((x) => pen.getImageData(x, 340, 1, 1).data[3])];
  }, [...(await downloadFrom(page, 'Save'))]);
  expect(picture, 'its width, and how opaque its edge and the board are').toEqual([540, 0, 255]);
  expect((await downloadFrom(page, 'Save as animation')).subarray(0, 3).toString()).toBe('GIF');
  await press(page, 'Close');

  await game.evaluate((element) => element.newGame());
  await fromMore(page, 'Open a game');
  await chooseFile(page, 'From a file', record);
  await press(page, 'Open');
  await expectMoves(game, 'e2 e8 d3h');
  await expect(game.locator('.name').first()).toHaveText('Zoé');
});

test('two friends play by links, which destroy no game and leave one entry in the library', async ({ page, serve }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2');
  const first = new URL(await copyLink(page)).hash;

  // Another origin has another storage, as the friend's device would.
  const { url } = await serve();
  await openApp(page, url);
  await pasteGame(page, 'd1 d9');
  await page.goto(url + first);
  await expectMoves(game, 'e2');
  await expect(game).toHaveAttribute('orientation', '2');
  await play(game, 'e8');
  await reload(page);
  expect(await movesOf(game), 'a reload does not open the link again').toBe('e2 e8');
  const reply = new URL(await copyLink(page)).hash;
  const position = new URL(await copyLink(page, 'Position')).hash;
  await openLibrary(page);
  await expect(gamesIn(page)).toHaveCount(2);

  await openApp(page, `./${reply}`);
  expect(await movesOf(game)).toBe('e2 e8');
  await openLibrary(page);
  await expect(gamesIn(page)).toHaveCount(1);
  await page.goto(`./${position}`);
  await expectMoves(game, '');
  expect(await game.evaluate(({ position }) => position)).toContain('e2 e8');
});

test('text dragged from the page itself is not taken for a game', async ({ page }) => {
  const game = await openApp(page);
  const drop = (text, fromPage) =>
    page.evaluate(([text, fromPage]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData('text/plain', text);
      for (const type of fromPage ? ['dragstart', 'drop', 'dragend'] : ['drop']) {
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
      }
    }, [text, fromPage]);
  await drop('e2', false);
  await expectMoves(game, 'e2');
  await drop('d1', true);
  await drop('f1', false);
  await expectMoves(game, 'f1');
  await openLibrary(page);
  await expect(gamesIn(page)).toHaveCount(2);
});
