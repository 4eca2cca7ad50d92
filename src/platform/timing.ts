const BOARD_READY = 'caps-and-cauldrons:board-ready';

/** A frame that is not displayed is never painted, so the wait has an end of its own. */
const LONGEST_PAINT_WAIT = 100;

export const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const afterPaint = (): Promise<void> =>
  Promise.race([new Promise(requestAnimationFrame).then(() => delay(0)), delay(LONGEST_PAINT_WAIT)]);

export const wasBoardReady = (): boolean => performance.getEntriesByName(BOARD_READY).length > 0;

export function markBoardReady(): void {
  if (!wasBoardReady()) performance.mark(BOARD_READY);
}
