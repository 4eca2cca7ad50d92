import { houseSvg } from '../../../art/pieces';
import { range } from '../../../core/lists';
import { allSeats, seatColour } from '../../../core/seats';
import { CHASE_BOARDS, circleOwner, startIndex } from '../board';
import { Arrow, Piece } from '../../../ui/kit/pictures/drawing';
import { Circle, MarkedYard, Road, turned } from '../../caps/pages/board-parts';
import { BoardOffer } from '../../caps/pages/board-sheets';

function ChaseBoard({ seats }: { readonly seats: number }) {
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

export const Printout = () => (
  <BoardOffer game="caps-chase" Board={ChaseBoard} caps={CHASE_BOARDS.short.caps} last={CHASE_BOARDS.short.size} />
);
