// The page tells a double press from two presses by the time between them. A test presses as fast as its machine can,
// so here the pointer's clock is not the machine's: it moves on at each press and release.

const UNHURRIED = 1000;
const HURRIED = 60;

/** For a context that a test makes by itself; the usual one is paced already. */
export const paceHands = (context) =>
  context.addInitScript((pace) => {
    const times = new WeakMap();
    let now = 0;
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
      get() {
        if (!times.has(this)) times.set(this, (now += /down|up/.test(this.type) ? (window.handPace ?? pace) : 0));
        return times.get(this);
      },
    });
  }, UNHURRIED);

/** All that `act` does with a pointer follows at once on what was done before. */
export async function inHaste(page, act) {
  await page.evaluate((pace) => (window.handPace = pace), HURRIED);
  await act();
  await page.evaluate(() => delete window.handPace);
}
