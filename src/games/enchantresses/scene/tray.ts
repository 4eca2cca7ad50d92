import { colourNumber, PAINT } from '../../../art/palette';
import type { Area, Circle } from '../../../core/geometry';
import { inFives, inset } from '../areas';

export interface Finish {
  readonly inside: string;
  readonly rim: string;
  readonly edge: string;
}

export const WOODEN = { rim: '#cf9152', edge: '#6d4020' };
export const GILDED: Finish = { inside: '#fffbe6', rim: PAINT.gold, edge: '#946200' };

/** A shallow tray as rounded rectangles, from the bottom up. */
function layersOf(area: Area, { inside, rim, edge }: Finish, thick: number): [Area, number, string][] {
  const top = { ...area, height: area.height - thick * 0.45 };
  return [
    [area, thick * 3.2, edge],
    [inset(top, thick * 0.22), thick * 3, rim],
    [inset(top, thick), thick * 2.2, inside],
  ];
}

/** For a tray that never changes, and is part of the table's picture. */
export const traySvg = (area: Area, finish: Finish): string =>
  layersOf(area, finish, area.height * 0.072)
    .map(
      ([{ x, y, width, height }, corner, fill]) =>
        `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`,
    )
    .join('');

export function drawTray(pen: Phaser.GameObjects.Graphics, area: Area, finish: Finish, thick: number): void {
  for (const [{ x, y, width, height }, corner, fill] of layersOf(area, finish, thick))
    pen.fillStyle(colourNumber(fill)).fillRoundedRect(x, y, width, height, Math.min(corner, width / 2, height / 2));
}

/** Tokens keep one size until the tray is full. */
export function placesOnTray(area: Area, count: number): Circle[] {
  const well = inset({ ...area, height: area.height * 0.97 }, area.height * 0.083);
  return inFives(count, well, well.height * 0.8);
}
