import { FONT_FAMILY, PAINT } from '../art/palette';

/** SVG that is costly to write: `svg` is called only when there is no texture for its `id`. */
export interface Drawing {
  readonly id: string;
  svg(): string;
}

/** Painted straight onto a canvas, in its own pixels, and again when a font arrives. SVG cannot use the page's fonts. */
export interface Painting {
  readonly id: string;
  paint(context: CanvasRenderingContext2D, width: number, height: number): void;
}

/** A string is SVG markup with a viewBox, or else a URL. The board never waits for a URL. */
export type Art = string | Drawing | Painting;

export const idOf = (art: Art): string => (typeof art === 'string' ? art : art.id);

/** A numeral or a sign, centred, and as large as its sprite allows. */
export const numeral = (value: number | string, fill: string = PAINT.ink, outline?: string): Painting => ({
  id: `numeral ${value} ${fill} ${outline ?? ''}`,
  paint(context, width, height) {
    const text = String(value);
    const font = (size: number) => `800 ${size}px ${FONT_FAMILY}`;
    const edge = outline ? height * 0.16 : 0;
    context.font = font(height);
    const size = height * Math.min(1, (width - edge) / context.measureText(text).width);
    const baseline = height / 2 + size * 0.355;
    context.font = font(size);
    context.textAlign = 'center';
    if (outline) {
      context.lineJoin = 'round';
      context.lineWidth = edge;
      context.strokeStyle = outline;
      context.strokeText(text, width / 2, baseline);
    }
    context.fillStyle = fill;
    context.fillText(text, width / 2, baseline);
  },
});
