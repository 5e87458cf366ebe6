// Using the full page as a person does: by the names on its buttons.

import { expect, readyGame } from './fixtures.js';

/** Opens or reloads the app, and returns its board once the panel is there. */
export async function openApp(page, address = './') {
  await (address ? page.goto(address) : page.reload());
  const game = await readyGame(page);
  await page.locator('.bar button').first().waitFor({ state: 'attached' });
  return game;
}

/** Makes the page one that was built for its own address, so that its links are fit to send. */
export const publish = (context) =>
  context.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      const site = Object.assign(document.createElement('meta'), { content: location.origin + location.pathname });
      site.setAttribute('property', 'og:url');
      document.head.append(site);
    }),
  );

export const reload = (page) => openApp(page, null);

export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

/** Goes to one of the four places, and on by the first words of a tab or a tile there. */
export async function goTo(page, place, onward) {
  const button = page.locator('.bar nav').getByRole('button', { name: place });
  await button.click();
  await expect(button).toHaveAttribute('aria-current', 'page');
  if (onward) await page.locator('.page').getByRole('button', { name: RegExp(`^${onward}`) }).first().click();
}

export async function openLibrary(page) {
  await goTo(page, 'Me', 'Games');
  await page.getByRole('heading', { name: 'Library' }).waitFor();
}

export async function fromMore(page, name) {
  await press(page, 'More');
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await expect(page.getByRole('dialog', { name: 'More' })).toBeHidden();
}

export const openExport = (page) => fromMore(page, 'Export');

export async function flipSwitch(page, name) {
  await press(page, 'Settings');
  await page.getByRole('switch', { name }).click();
  await press(page, 'Close');
}

/** In a dialog with a row for each player. */
export async function chooseFace(page, player, face) {
  await page.getByRole('button', { name: `Player ${player}: played by` }).click();
  await page.getByRole('radio', { name: face, exact: true }).check();
}

/** Whom a first visit meets. */
export const FIRST_OPPONENT = 'Pip';

/** Starts a game through the dialog. `choose` are radio buttons; `fields` are values by their labels. */
export async function newGame(page, { choose = [], faces = {}, fields = {} } = {}) {
  await press(page, 'New game');
  for (const name of choose) await page.getByRole('radio', { name, exact: true }).check();
  for (const [player, face] of Object.entries(faces)) await chooseFace(page, player, face);
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole('dialog').getByLabel(label);
    const isMenu = await field.evaluate(({ tagName }) => tagName === 'SELECT');
    await (isMenu ? field.selectOption(value) : field.fill(value));
  }
  await press(page, 'Start');
}

export const TWO_PEOPLE = { 2: 'Human' };

export const play = (game, moves) =>
  game.evaluate((element, moves) => moves.split(' ').forEach((move) => element.play(move)), moves);

export const movesOf = (game) => game.evaluate((element) => element.history.join(' '));

export const expectMoves = (game, moves) => expect.poll(() => movesOf(game)).toBe(moves);

export const paste = (page, text) =>
  page.evaluate((text) => {
    const event = new ClipboardEvent('paste', { clipboardData: new DataTransfer(), bubbles: true });
    event.clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(event);
  }, text);

/** Opens a game between people, and waits until it is on the board. */
export async function pasteGame(page, text) {
  await paste(page, text);
  await page.locator('.toast', { hasText: 'Read as' }).getByRole('button', { name: 'Dismiss' }).click();
}

export async function chooseFile(page, button, content) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, button);
  await (await choosing).setFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function downloadFrom(page, button) {
  const downloading = page.waitForEvent('download');
  await press(page, button);
  return Buffer.concat(await (await (await downloading).createReadStream()).toArray());
}

/** Every entry that IndexedDB holds, deletions left out, and also `blank` ones unless they are asked for. */
export const storedEntries = (page, { blank = false } = {}) =>
  page.evaluate(async (blank) => {
    const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answerTo(indexedDB.open('quoridor'));
    const entries = await answerTo(database.transaction('entries').objectStore('entries').getAll());
    database.close();
    return entries.filter(({ summary }) => summary && (blank || !summary.blank));
  }, blank);

/** The moves of each stored game, as its record has them. */
export const savedRecords = async (page) =>
  (await storedEntries(page)).map(({ record }) => record.split('\n\n')[1].trim().replaceAll('\n', ' ')).sort();

/** The fragment of the link that Export offers. */
export async function sharedLink(page) {
  await openExport(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  return new URL(link).hash;
}

export const statusOf = (page) => page.locator('.status strong');
export const toastOf = (page) => page.locator('.toast').last();
export const gamesIn = (page) => page.locator('.games li');
