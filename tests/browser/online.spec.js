// Play now, a player's devices and the owner's page, against the real server.

import { expectAccessible } from './support/accessible.js';
import { fromMore, gamesIn, goTo, openLibrary, press, statusOf } from './support/app.js';
import { expect } from './support/fixtures.js';
import { joinAs, move, test } from './support/live.js';

test.use({ sources: false });
test.setTimeout(120_000);

const confirm = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('one press finds a stranger, a character fills the wait, and the game is rated', async ({ server, person }) => {
  const ann = await person(`${server.url}#today`);
  await ann.getByRole('button', { name: /^Play now/ }).click();
  await ann.getByRole('button', { name: '5+3' }).click();
  await expect(ann.getByText('Looking for a game: 1')).toBeVisible();
  await expectAccessible(ann);
  await ann.getByRole('button', { name: /while you wait/ }).click();
  await expect(ann.locator('.toast')).toContainText('Looking for a rival at 5+3');

  const bob = await person(`${server.url}#online`);
  await bob.getByRole('button', { name: '5+3' }).click();
  for (const page of [ann, bob]) await expect(page.locator('.status')).toContainText('Rated · 1500 – 1500');
  const [first, second] = (await statusOf(ann).textContent()) === 'Your move' ? [ann, bob] : [bob, ann];
  await fromMore(second, 'Say something');
  await press(second, 'Good luck!');
  await expect(first.locator('.toast')).toContainText(/\w+ \w+ \d\d: Good luck!/);
  await move(first, 'e2');
  await move(second, 'e8');
  await press(first, 'Resign');
  await confirm(first, 'Resign');
  await expect(second.locator('.rating-note')).toHaveText('Rating 1662 +162');

  await fromMore(second, 'Avoid this player');
  await confirm(second, 'Avoid');
  await expect(second.getByText('You will not be paired again.')).toBeVisible();
  await press(first, 'New rival');
  await press(second, 'New rival');
  await expect(second.getByText('Looking for a game: 2')).toBeVisible();
  await press(second, 'Cancel');
  await expect(second.getByRole('button', { name: '5+3' })).toBeVisible();
});

test('a player goes on on another device, removes one, is recovered, and erases themselves', async ({
  server,
  person,
}) => {
  const [over, playing] = [await server.call('games', { size: 5 }), await server.call('games', { size: 5 })];
  const phone = await person(server.url);
  for (const { code } of [over, playing]) {
    await phone.goto(`${server.url}#live=${code}`);
    await joinAs(phone, 'Ann');
    await expect(statusOf(phone)).toHaveText('Waiting for players');
    const bo = await server.bot(code, 'Bo');
    if (code === over.code) await bo.act('resign');
  }
  await goTo(phone, 'Me', 'Your online player');
  await press(phone, 'Recovery code');
  await confirm(phone, 'Show a new code');
  const recovery = await phone.getByRole('dialog').locator('.code').textContent();
  await press(phone, 'Close');
  await press(phone, 'Continue on another device');
  await expect(phone.getByAltText('The link as a QR code')).not.toHaveJSProperty('naturalWidth', 0);
  const code = await phone.getByRole('dialog').locator('.code').textContent();
  await press(phone, 'Close');
  await expectAccessible(phone);

  const tablet = await person(`${server.url}#device=${code}`);
  await press(tablet, 'Continue here');
  await tablet.getByRole('button', { name: /Ann – Bo.*Your move/ }).click();
  await move(tablet, 'c2');
  await openLibrary(tablet);
  await expect(gamesIn(tablet).locator('.outcome')).toContainText(['Won']);

  await goTo(tablet, 'Me', 'Your online player');
  await press(tablet, 'Remove');
  await confirm(tablet, 'Remove');
  await expect(phone.getByText('This device becomes a player')).toBeVisible();
  await phone.getByLabel('Code').fill(code);
  await press(phone, 'Continue here');
  await expect(phone.getByRole('alert')).toContainText('has been used');
  await phone.getByLabel('Code').fill(` ${recovery.toLowerCase()} `);
  await phone.keyboard.press('Enter');
  await expect(phone.getByRole('button', { name: /Ann – Bo/ })).toBeVisible();

  await press(tablet, 'Erase this player');
  await confirm(tablet, 'Erase');
  await expect(phone.getByRole('button', { name: /Ann – Bo.*In play/ })).toHaveCount(0);
  expect(JSON.stringify(await server.call(`games/${over.code}`))).not.toContain('Ann');
});

test('the owner bars a player and takes over a tournament', async ({ server, person }) => {
  const rude = await server.call('players', { name: '<i>Rude</i>' });
  await server.call('tournaments', { name: 'Lost class' });
  const page = await person(`${server.url}#owner`);
  await page.getByLabel('Secret').fill(rude.token);
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('not the latest secret');
  await page.getByLabel('Secret').fill(server.ownersSecret());
  await press(page, 'Enter');
  await page.getByLabel('Name').fill('rude');
  await press(page, 'Find');
  await expect(page.getByText('<i>Rude</i>')).toBeVisible();
  await press(page, 'Bar');
  await expect(page.getByRole('button', { name: 'Let back in' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Host it here');
  await expect(page.getByRole('button', { name: 'Start round 1' })).toBeVisible();
});
