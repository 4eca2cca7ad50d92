const BOARD_READY = 'caps-and-cauldrons:board-ready';

/** A frame that is not displayed is never painted, so the wait has an end of its own. */
const LONGEST_PAINT_WAIT = 100;

export const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves just before the next frame is painted. */
export const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_PAINT_WAIT);
    requestAnimationFrame(() => resolve(clearTimeout(timer)));
  });

export const afterPaint = (): Promise<void> => nextFrame().then(() => delay(0));

export const wasBoardReady = (): boolean => performance.getEntriesByName(BOARD_READY).length > 0;

export function markBoardReady(): void {
  if (!wasBoardReady()) performance.mark(BOARD_READY);
}
