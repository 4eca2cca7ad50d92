import { PAINT, SHADES } from '../../art/palette';
import { capSvg, houseSvg, symbolSvg } from '../../art/pieces';
import { at, range } from '../../engine/lists';
import { allSeats, COLOURS, seatColour, seatColours, type Colour } from '../../engine/seats';
import { CHASE_BOARDS, circleOwner, startIndex } from '../../games/caps-chase/board';
import { RACE_BOARDS } from '../../games/caps-race/board';
import { Arrow, Label, Piece, Yard, type Point } from '../pictures/drawing';

/** Both boards are drawn round (0, 0), in a box 720 wide. */
export const BOARD_BOX = '-360 -360 720 720';

function turned([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** The road, with an arrowhead in every gap between its circles. */
function Road({ points }: { readonly points: readonly Point[] }) {
  return (
    <g>
      <polygon points={points.join(' ')} fill="none" stroke={PAINT.ink} stroke-width="88" />
      <polygon points={points.join(' ')} fill="none" stroke={PAINT.sand} stroke-width="83" />
      {points.map(([x, y], index) => {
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

function Circle({ point: [x, y], radius, colour, number }: CircleProps) {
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

function MarkedYard({ colour, point: [x, y], mark }: YardProps) {
  return (
    <g>
      <Yard colour={colour} x={x} y={y} radius={36} />
      <Circle point={mark} radius={19} colour={colour} />
    </g>
  );
}

const RACE_PITCH = 100;

export function RaceBoard({ seats }: { readonly seats: number }) {
  const { lane, track } = RACE_BOARDS.short;
  const arm = lane + 1;
  const place = ([u, v]: Point, quarter: number) => turned([u * RACE_PITCH, v * RACE_PITCH], 45 + 90 * quarter);
  const firstQuarter: Point[] = [
    ...range(-arm, -1).map((u): Point => [u, -1]),
    ...range(2, arm).map((v): Point => [-1, -v]),
    [0, -arm],
  ];
  const points = COLOURS.flatMap((_, quarter) => firstQuarter.map((cell) => place(cell, quarter)));
  const starts = new Map(seatColours(seats).map((colour) => [COLOURS.indexOf(colour) * firstQuarter.length, colour]));
  return (
    <>
      <Road points={points} />
      {points.map((point, index) => (
        <Circle
          key={index}
          point={point}
          radius={36}
          colour={starts.get(index)}
          number={starts.has(index) ? 1 : undefined}
        />
      ))}
      {seatColours(seats).map((colour) => {
        const quarter = COLOURS.indexOf(colour);
        const [capX, capY] = place([-2.15, -2.15], quarter);
        return (
          <g key={colour}>
            {range(1, lane).map((step) => (
              <Circle
                key={step}
                point={place([step - arm, 0], quarter)}
                radius={36}
                colour={colour}
                number={track + step}
              />
            ))}
            <Arrow from={place([-2.6, 0], quarter)} to={place([-2.42, 0], quarter)} />
            <MarkedYard colour={colour} point={place([-4.15, -0.05], quarter)} mark={place([-4, 0.38], quarter)} />
            <Arrow from={place([-3.9, -0.5], quarter)} to={place([-3.54, -0.8], quarter)} />
            <Piece svg={capSvg(colour)} x={capX} y={capY} size={92} />
          </g>
        );
      })}
    </>
  );
}

export function ChaseBoard({ seats }: { readonly seats: number }) {
  const ring = { size: CHASE_BOARDS.short.size, seats };
  const place = (index: number, radius: number) => turned([radius, 0], -135 + (360 * index) / ring.size);
  const points = range(0, ring.size - 1).map((index) => place(index, 315));
  return (
    <>
      <Road points={points} />
      {points.map((point, index) => {
        const owner = circleOwner(ring, index);
        if (owner === null) return <Circle key={index} point={point} radius={32} />;
        const isStart = startIndex(ring, owner) === index;
        return (
          <Circle
            key={index}
            point={point}
            radius={isStart ? 34 : 32}
            colour={seatColour(seats, owner)}
            number={isStart ? 1 : undefined}
          />
        );
      })}
      {allSeats(seats).map((seat) => {
        const [start, colour] = [startIndex(ring, seat), seatColour(seats, seat)];
        const [houseX, houseY] = place(start + 2.5, 176);
        return (
          <g key={seat}>
            <MarkedYard colour={colour} point={place(start, 192)} mark={place(start, 148)} />
            <Arrow from={place(start, 238)} to={place(start, 263)} />
            <Piece svg={houseSvg(colour)} x={houseX} y={houseY} size={116} />
          </g>
        );
      })}
    </>
  );
}
