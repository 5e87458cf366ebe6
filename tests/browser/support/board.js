// Playing on a board as a person does, with real input events.

export const TWO_HUMANS = '<quoridor-game seats="human,human"></quoridor-game>';

export const historyOf = (game) => game.evaluate((element) => element.history);

/** The point of a square or a fence, moved by parts of the distance between two squares. */
export function pointNear(game, move, dx = 0, dy = 0) {
  return game.evaluate(
    (element, [move, dx, dy]) => {
      const [a1, b1, { x, y }] = ['a1', 'b1', move].map((name) => element.pointOf(name));
      const pitch = Math.hypot(b1.x - a1.x, b1.y - a1.y);
      return { x: x + dx * pitch, y: y + dy * pitch };
    },
    [move, dx, dy],
  );
}

/** A point on the rack of the player to move, which lies beside a plate above or below the board, else under it. */
export async function rackPoint(game) {
  const { x, y, width, height } = await game.locator('.plate.active').boundingBox();
  const board = await game.locator('canvas').boundingBox();
  const beside = board.height > board.width && width < board.width / 2;
  return beside ? { x: x + width * 1.5, y: y + height / 2 } : { x: x + width / 2, y: y + height + 20 };
}

export async function clickNear(game, move, dx, dy) {
  const { x, y } = await pointNear(game, move, dx, dy);
  await game.page().mouse.click(x, y);
}

export async function tapNear(game, move, dx, dy) {
  const { x, y } = await pointNear(game, move, dx, dy);
  await game.page().touchscreen.tap(x, y);
}

export async function tapRack(game) {
  const { x, y } = await rackPoint(game);
  await game.page().touchscreen.tap(x, y);
}

/** Presses and moves the mouse, and leaves the button down. */
export async function carry({ mouse }, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
}

/** Moves a finger across the screen, and ends with `touchEnd` or `touchCancel`. */
export async function swipe(page, from, to, end = 'touchEnd') {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', from);
  for (const share of [0.3, 0.6, 1]) {
    await send('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  await send(end);
  await session.detach();
}

export const nextFrames = (page, count = 2) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** The red, green and blue that the canvas has at a point of the page. */
export async function colourAt(game, point) {
  await nextFrames(game.page());
  return game.locator('canvas').evaluate((canvas, { x, y }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    return [...canvas.getContext('2d').getImageData((x - left) * scale, (y - top) * scale, 1, 1).data.slice(0, 3)];
  }, point);
}
