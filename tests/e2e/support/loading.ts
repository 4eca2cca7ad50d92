export const BOARD_READY = 'caps-and-cauldrons:board-ready';

/** What may be downloaded before the first board is playable. */
export const BYTE_BUDGET = 450_000;

/** Waits for a performance mark, and returns its time since the navigation began. */
export const timeOfMark = (page, name) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        new PerformanceObserver((list) =>
          list.getEntriesByName(name).forEach(({ startTime }) => resolve(startTime)),
        ).observe({ type: 'mark', buffered: true });
      }),
    name,
  );

/** The whole of every download that had begun by then, headers included, however late it ended. */
export async function bytesAskedForBy(page, time) {
  await page.waitForLoadState('networkidle');
  const downloads = await page.evaluate(() =>
    ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())),
  );
  return downloads.filter(({ startTime }) => startTime <= time).reduce((sum, entry) => sum + entry.transferSize, 0);
}
