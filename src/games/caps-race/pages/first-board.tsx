import { PAINT } from '../../../art/palette';
import { at, range } from '../../../core/lists';
import { seatColours } from '../../../core/seats';
import { Arrow, Label, type Point } from '../../../ui/kit/pictures/drawing';
import { MarkedYard, Road } from '../../caps/pages/board-parts';

const ACROSS = 5;
const PITCH = 140;

/** The screen's straight path would leave no room for a paper cap, so here it winds in rows of five. */
export function FirstBoard({ seats, goal }: { readonly seats: number; readonly goal: number }) {
  const rows = goal / ACROSS;
  const [top, drop, radius] = rows > 2 ? [-140, 145, 48] : [-60, 250, 56];
  const points = range(0, goal - 1).map((index): Point => {
    const [row, column] = [Math.floor(index / ACROSS), index % ACROSS];
    return [(row % 2 ? 2 - column : column - 2) * PITCH, top + row * drop];
  });
  const [startX] = at(points, 0);
  return (
    <>
      {seatColours(seats).map((colour, seat) => (
        <MarkedYard
          key={colour}
          colour={colour}
          point={[startX + 125 * seat, top - 150]}
          mark={[startX + 125 * seat + 42, top - 175]}
        />
      ))}
      <Arrow from={[startX, top - 105]} to={[startX, top - radius - 10]} />
      <Road points={points} hasEnds />
      {points.map(([x, y], index) => (
        <g key={index}>
          <circle
            cx={x}
            cy={y}
            r={radius}
            fill={index + 1 === goal ? PAINT.gold : PAINT.white}
            stroke={PAINT.ink}
            stroke-width={index + 1 === goal ? 8 : 3}
          />
          <Label x={x} y={y} size={radius}>
            {index + 1}
          </Label>
        </g>
      ))}
    </>
  );
}
