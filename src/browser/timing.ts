const BOARD_READY = 'caps-and-cauldrons:board-ready';

/** A frame that is not displayed is never painted, so the wait has an end of its own. */
const LONGEST_PAINT_WAIT = 100;

const LONGEST_IDLE_WAIT = 1000;

export const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves just before the next frame is painted. */
export const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_PAINT_WAIT);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      resolve();
    });
  });

export const afterPaint = (): Promise<void> => nextFrame().then(() => delay(0));

/** Safari cannot tell when a page is idle, and gets the moment after the next paint. */
export const whenIdle = (): Promise<unknown> =>
  afterPaint().then(
    () =>
      'requestIdleCallback' in window &&
      new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_IDLE_WAIT })),
  );

export const wasBoardReady = (): boolean => performance.getEntriesByName(BOARD_READY).length > 0;

export function markBoardReady(): void {
  if (!wasBoardReady()) performance.mark(BOARD_READY);
}
