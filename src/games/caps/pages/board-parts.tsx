import { PAINT, SHADES } from '../../../art/palette';
import { symbolSvg } from '../../../art/pieces';
import { at } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import { Label, Piece, Yard, type Point } from '../../../ui/kit/pictures/drawing';

/** Both boards are drawn round (0, 0), in a box 720 wide. */
export const BOARD_BOX = '-360 -360 720 720';

export function turned([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** The road, with an arrowhead in every gap between its circles. */
export function Road({ points, hasEnds }: { readonly points: readonly Point[]; readonly hasEnds?: boolean }) {
  const Line = hasEnds ? 'polyline' : 'polygon';
  return (
    <g>
      <Line points={points.join(' ')} fill="none" stroke={PAINT.ink} stroke-width="88" />
      <Line points={points.join(' ')} fill="none" stroke={PAINT.sand} stroke-width="83" />
      {(hasEnds ? points.slice(0, -1) : points).map(([x, y], index) => {
        const [nextX, nextY] = at(points, (index + 1) % points.length);
        const degrees = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
        const place = `translate(${(x + nextX) / 2} ${(y + nextY) / 2}) rotate(${degrees})`;
        return <path key={index} d="M-6-6 7 0-6 6-3 0Z" fill={PAINT.ink} stroke={PAINT.ink} transform={place} />;
      })}
    </g>
  );
}

interface CircleProps {
  readonly point: Point;
  readonly radius: number;
  readonly colour?: Colour;
  readonly number?: number;
}

export function Circle({ point: [x, y], radius, colour, number }: CircleProps) {
  const fill = colour ? SHADES[colour].light : PAINT.white;
  return (
    <g>
      <circle cx={x} cy={y} r={radius} fill={fill} stroke={PAINT.ink} stroke-width={number ? 5 : 2.5} />
      {colour && <Piece svg={symbolSvg(colour)} x={x} y={number ? y - 13 : y} size={number ? 28 : radius * 1.35} />}
      {number && (
        <Label x={x} y={y + 15} size={25}>
          {number}
        </Label>
      )}
    </g>
  );
}

interface YardProps {
  readonly colour: Colour;
  readonly point: Point;
  /** Where its symbol goes: in black and white, nothing else says whose yard it is. */
  readonly mark: Point;
}

export function MarkedYard({ colour, point: [x, y], mark }: YardProps) {
  return (
    <g>
      <Yard colour={colour} x={x} y={y} radius={36} />
      <Circle point={mark} radius={19} colour={colour} />
    </g>
  );
}
