import { createHash } from 'node:crypto';

export const board = (frame) => frame.locator('canvas');

export const untilStill = (frame) => frame.locator('canvas[data-spots]').waitFor();

/** The square round a spot of the board, in the page, once the board is still. */
export async function spotBox(frame, spot) {
  const spots = JSON.parse(await frame.locator('canvas[data-spots]').getAttribute('data-spots'));
  const [x, y, radius] = spots[spot];
  const canvas = await board(frame).boundingBox();
  return { x: canvas.x + x - radius, y: canvas.y + y - radius, width: 2 * radius, height: 2 * radius };
}

export async function middleOf(frame, spot) {
  const { x, y, width, height } = await spotBox(frame, spot);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tapSpot(page, spot) {
  const { x, y } = await middleOf(page, spot);
  await page.touchscreen.tap(x, y);
}

/** A checksum of the board as it is seen, under either renderer, once it is still. */
export async function boardPrint(page) {
  await untilStill(page);
  const shot = await page.screenshot({ clip: await board(page).boundingBox() });
  return createHash('sha1').update(shot).digest('hex');
}

/** The same, when its avatars, its font and the scenery behind it have arrived too. */
export async function finishedPrint(page) {
  await page.evaluate(() => document.fonts.ready);
  for (let earlier; ;) {
    await page.waitForTimeout(200);
    const print = await boardPrint(page);
    if (print === earlier) return print;
    earlier = print;
  }
}

/** Puts a finger down on the first point, takes it through the others, and lifts it. */
export async function drag(page, ...points) {
  const session = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries())
    await session.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [point] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
