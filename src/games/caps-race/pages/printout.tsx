import { capSvg } from '../../../art/pieces';
import { range } from '../../../core/lists';
import { COLOURS, seatColours } from '../../../core/seats';
import { lastCircle, RACE_BOARDS, raceBoardOf } from '../board';
import { Arrow, Piece, type Point } from '../../../ui/kit/pictures/drawing';
import { Circle, MarkedYard, Road, turned } from '../../caps/pages/board-parts';
import { BoardOffer, type BoardChoice } from '../../caps/pages/board-sheets';
import { FirstBoard } from './first-board';

const RACE_PITCH = 100;

function RaceBoard({ seats }: { readonly seats: number }) {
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

function setFor(choice: BoardChoice, seats: number) {
  const board = raceBoardOf(choice);
  const last = lastCircle(board);
  return {
    ...board,
    last,
    board: board.isStraight ? <FirstBoard seats={seats} goal={last} /> : <RaceBoard seats={seats} />,
  };
}

export const Printout = () => <BoardOffer game="caps-race" setFor={setFor} />;
