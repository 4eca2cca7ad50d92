import { houseSvg } from '../../../art/pieces';
import { range } from '../../../core/lists';
import { allSeats, seatColour } from '../../../core/seats';
import { CHASE_BOARDS, circleOwner, ringOf, startIndex, type Ring } from '../board';
import { Arrow, Piece } from '../../../ui/kit/pictures/drawing';
import { Circle, MarkedYard, Road, turned } from '../../caps/pages/board-parts';
import { BoardOffer, type BoardChoice } from '../../caps/pages/board-sheets';

function ChaseBoard({ ring }: { readonly ring: Ring }) {
  const { seats } = ring;
  const radius = ring.size < CHASE_BOARDS.short.size ? 40 : 32;
  const place = (index: number, out: number) => turned([out, 0], -135 + (360 * index) / ring.size);
  const points = range(0, ring.size - 1).map((index) => place(index, 315));
  return (
    <>
      <Road points={points} />
      {points.map((point, index) => {
        const owner = circleOwner(ring, index);
        if (owner === null) return <Circle key={index} point={point} radius={radius} />;
        const isStart = startIndex(ring, owner) === index;
        return (
          <Circle
            key={index}
            point={point}
            radius={isStart ? radius + 2 : radius}
            colour={seatColour(seats, owner)}
            number={isStart ? 1 : undefined}
          />
        );
      })}
      {allSeats(seats).map((seat) => {
        const [start, colour] = [startIndex(ring, seat), seatColour(seats, seat)];
        const [houseX, houseY] = place(start + ring.size / 9.6, 176);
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

function setFor(choice: BoardChoice, seats: number) {
  const ring = ringOf({ ...choice, rounds: { seats } });
  return { board: <ChaseBoard ring={ring} />, caps: CHASE_BOARDS[choice.rules].caps, last: ring.size, dieSides: 6 };
}

export const Printout = () => <BoardOffer game="caps-chase" setFor={setFor} />;
