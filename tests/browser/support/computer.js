import { historyOf } from './board.js';
import { expect } from './fixtures.js';

const MIDDLE_GAME = 'c3f6 / b5 / e3 d7 / 8 9 / 1';

/** Makes any legal move for the human, and waits for the computer's answer. */
export async function expectComputerReply(game) {
  const before = (await historyOf(game)).length;
  await game.evaluate((element) => element.play(element.legalMoves[0]));
  await expect.poll(() => historyOf(game), { intervals: [50] }).toHaveLength(before + 2);
}

/** Starts noting the code of every `quoridor-error`, and returns a function that reads them. */
export async function watchErrors(page) {
  await page.addInitScript(() => {
    window.errorCodes = [];
    window.addEventListener('quoridor-error', (event) => window.errorCodes.push(event.detail.code));
  });
  return (frame = page) => frame.evaluate(() => window.errorCodes);
}

/** Seats a level from 4 to 8, in a position where it needs its network. */
export async function seatNetworkLevel(game, level) {
  await game.evaluate((element, position) => element.load(position), MIDDLE_GAME);
  await game.evaluate((element, level) => (element.seats = `human,ai:${level}`), level);
}
