export const board = (page) => page.locator('.board canvas');

export const nextFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** A checksum of the board's pixels, once any drawing that is due has been done. */
export async function boardPrint(page) {
  await nextFrames(page);
  return board(page).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
  });
}

/** The same, when its avatars and its font have arrived too. */
export async function finishedPrint(page) {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );
  return boardPrint(page);
}
