import { PAINT } from '../../../art/palette';
import { unique } from '../../../core/lists';
import type { Painting } from '../../../render/art';
import type { Sprite } from '../../../render/sprite';
import type { Circle } from '../../game';
import { below, inset, type Area } from '../areas';
import { inArea } from './placing';

export interface Finish {
  readonly inside: string;
  readonly rim: string;
  readonly edge: string;
}

export const WOODEN = { rim: '#cf9152', edge: '#6d4020' };
export const GILDED: Finish = { inside: '#fffbe6', rim: PAINT.gold, edge: '#946200' };

function fillRounded(context: CanvasRenderingContext2D, { x, y, width, height }: Area, radius: number, fill: string) {
  const [right, bottom] = [x + width, y + height];
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  context.beginPath();
  context.moveTo(x + corner, y);
  context.arcTo(right, y, right, bottom, corner);
  context.arcTo(right, bottom, x, bottom, corner);
  context.arcTo(x, bottom, x, y, corner);
  context.arcTo(x, y, right, y, corner);
  context.fillStyle = fill;
  context.fill();
}

/** A board under each row of tokens, its top at these shares of the tray's height. */
type Planks = readonly number[];

/** `share` is the rim's part of the tray's height. */
const trayArt = ({ inside, rim, edge }: Finish, share: number, planks: Planks): Painting => ({
  id: `tray ${inside} ${rim} ${edge} ${[share, ...planks].map((part) => part.toFixed(3)).join()}`,
  paint(context, width, height) {
    const thick = height * share;
    const line = Math.max(1, thick * 0.22);
    const corner = thick * 3.2;
    const whole = { x: 0, y: 0, width, height };
    const top = { ...whole, height: height - thick * 0.45 };
    const well = inset(top, thick);
    fillRounded(context, whole, corner, edge);
    fillRounded(context, inset(top, line), corner - line, '#ffffff');
    fillRounded(context, inset(top, line), corner - line, `${rim}99`);
    fillRounded(context, below(inset(top, line), line), corner - line, rim);
    fillRounded(context, well, corner - thick, inside);
    fillRounded(context, well, corner - thick, `${edge}55`);
    fillRounded(context, below(well, line * 1.8), corner - thick, inside);
    for (const plank of planks) {
      const board = { x: thick * 0.8, y: plank * height, width: width - thick * 1.6, height: thick * 0.75 };
      fillRounded(context, { ...board, y: board.y + thick * 0.35 }, line, `${edge}33`);
      fillRounded(context, board, line, rim);
    }
  },
});

/** A shallow tray with a rim `thick` pixels wide. With `standing` tokens it is a shelf, and has a board under them. */
export function tray(key: string, area: Area, finish: Finish, thick: number, standing: readonly Circle[] = []): Sprite {
  const feet = unique(standing.map(({ y, radius }) => (y + radius * 0.97 - area.y) / area.height));
  const planks = feet.filter((foot) => foot < 1 - (2.6 * thick) / area.height);
  return inArea(key, trayArt(finish, thick / area.height, planks), area);
}
