import { clickNear, nextFrames, TWO_HUMANS } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 800, height: 600 } });

// A test machine may have no loudspeaker, so the context is locked and unlocked here, and its notes are only listed.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { notes: [], contexts: 0, unlockedBy: 'pointerup' });
    window.AudioContext = class extends AudioContext {
      state = 'suspended';
      constructor() {
        super();
        window.contexts++;
      }
      async resume() {
        if (window.event?.type === window.unlockedBy) this.state = 'running';
      }
    };
    OscillatorNode.prototype.start = function () {
      window.notes.push(Math.round(this.frequency.value));
    };
    OscillatorNode.prototype.stop = () => {};
  }),
);

/** The pitches that were played since the last call. */
const heard = (page) => page.evaluate(() => window.notes.splice(0));

async function turnSoundOn(page, game) {
  await game.getByRole('button', { name: 'Sound' }).click();
  await expect.poll(() => page.evaluate(() => window.contexts)).toBe(1);
}

test('an embed is silent until its sound is on, and drops notes until any tap has unlocked it', async ({
  page,
  embed,
}) => {
  const game = await embed(TWO_HUMANS);
  await clickNear(game, 'e2');
  expect(await page.evaluate(() => window.contexts)).toBe(0);
  await turnSoundOn(page, game);
  await game.evaluate((element) => element.play('e8'));
  await page.mouse.click(2, 2);
  expect(await heard(page)).toEqual([]);
  await clickNear(game, 'e3');
  const step = await heard(page);
  expect(step).not.toEqual([]);

  await game.evaluate((element) => element.load('/ / e5 e6 / 10 10 / 1'));
  await clickNear(game, 'e7');
  expect((await heard(page)).length).toBeGreaterThan(step.length);
});

test('a person’s win gets a rising tune and confetti, and a computer’s a falling one and none', async ({
  page,
  embed,
}) => {
  const game = await embed('<quoridor-game seats="human,ai:1"></quoridor-game>');
  await turnSoundOn(page, game);
  await page.mouse.click(2, 2);
  await nextFrames(page);
  /** With a resignation nothing moves, so only confetti keeps the whole canvas being drawn. */
  const ending = async (seats) => {
    await game.evaluate((element, seats) => Object.assign(element, { seats }).newGame(), seats);
    await heard(page);
    const frames = await game.evaluate(async (element) => {
      const pen = element.shadowRoot.querySelector('canvas').getContext('2d');
      let drawn = 0;
      pen.clearRect = () => drawn++;
      const stopped = performance.now();
      performance.now = () => stopped;
      element.resign();
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
      delete performance.now;
      return drawn;
    });
    const tune = await heard(page);
    return { confetti: frames > 2, rises: tune.at(-1) > tune[0] };
  };
  expect(await ending('human,ai:1')).toEqual({ confetti: false, rises: false });
  expect(await ending('human,human')).toEqual({ confetti: true, rises: true });
});

test('a clock that runs low sounds once', async ({ page, embed }) => {
  await page.clock.install();
  const game = await embed('<quoridor-game seats="human,human" clock="5+0"></quoridor-game>');
  await turnSoundOn(page, game);
  await clickNear(game, 'e2');
  await heard(page);
  await page.clock.fastForward(200_000);
  expect(await heard(page)).toEqual([]);
  await page.clock.fastForward(90_500);
  expect(await heard(page)).not.toEqual([]);
  await page.clock.fastForward(1000);
  expect(await heard(page)).toEqual([]);
});
