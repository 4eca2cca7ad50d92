import type { Box } from '../core/geometry';

const MAX_RATIO = 3;
/** Above this many pixels a frame costs more than the sharpness is worth. */
const MAX_PIXELS = 4_200_000;
/** No board can be laid out in a box with a shorter side. */
const MIN_SIDE = 40;
/** A board is scaled, and not laid out again, when the words beside it take this much more or less room. */
const TOLERANCE = 1.2;

export interface CanvasSize extends Box {
  readonly ratio: number;
  /** Changes when the device is turned, or the window is resized or zoomed. */
  readonly window: string;
}

/** Null for an element that is hidden or has no room. */
export function measure({ clientWidth: width, clientHeight: height }: HTMLElement): CanvasSize | null {
  if (Math.min(width, height) < MIN_SIDE) return null;
  const ratio = Math.min(devicePixelRatio, MAX_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));
  // Whole pixels of the canvas, so that the camera's zoom is the ratio exactly.
  const whole = (side: number) => Math.round(side * ratio) / ratio;
  return {
    width: whole(width),
    height: whole(height),
    ratio,
    window: `${innerWidth} ${innerHeight} ${devicePixelRatio}`,
  };
}

export function needsNewLayout(old: CanvasSize, now: CanvasSize): boolean {
  const growths = [now.width / old.width, now.height / old.height, now.ratio / old.ratio];
  const most = Math.max(...growths, ...growths.map((growth) => 1 / growth));
  return most > (old.window === now.window ? TOLERANCE : 1);
}
