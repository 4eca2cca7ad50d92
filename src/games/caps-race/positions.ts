import * as v from 'valibot';
import { range, repeat, unique } from '../../core/lists';
import { allSeats, MAX_SEATS, MIN_SEATS, type Seat } from '../../core/seats';
import type { KeyedMessage } from '../../learning/message';
import { YARD } from '../caps/turn';
import { described, fields, flaw, listOf, wholeNumber } from '../fields';
import type { Positions } from '../game';
import type { GameOptions } from '../options';
import { isGoal, lastCircle, RACE_BOARDS, raceBoardFor, raceBoardOf, trackIndex, type RaceBoard } from './board';
import type { Race } from './types';

const circles = listOf(wholeNumber(1, lastCircle(RACE_BOARDS.classic)), 0, RACE_BOARDS.classic.caps);

const schema = fields({
  everyone: v.optional(described(circles, 'Every player has a cap on each of these, counted from her own start.'), []),
  players: v.optional(
    described(listOf(circles, 0, MAX_SEATS), "More caps for each player in turn, counted from the first one's start."),
    [],
  ),
});
type Position = v.InferOutput<typeof schema>;

export const racePositions: Positions<Race> = {
  schema,
  prepare(state, position) {
    const board = raceBoardOf(state);
    const placed = placedCaps(v.parse(schema, position), board, state.rounds.seats);
    return { ...state, caps: placed.map((own) => [...own, ...repeat(YARD, board.caps - own.length)]) };
  },
  flaw(written, options) {
    const position = v.parse(schema, written);
    const flaws = range(MIN_SEATS, MAX_SEATS).map((seats) => flawFor(position, options, seats));
    return flaws.find(Boolean) ?? null;
  },
};

function placedCaps({ everyone, players }: Position, board: RaceBoard, seats: number): number[][] {
  const asCountedBy = (seat: Seat, circle: number) =>
    range(1, board.track).find((own) => trackIndex(board, seats, seat, own) === circle - 1) ?? circle;
  return allSeats(seats).map((seat) => [...everyone, ...(players[seat] ?? []).map((n) => asCountedBy(seat, n))]);
}

function flawFor(
  position: Position,
  options: Pick<GameOptions, 'rules' | 'level'>,
  seats: number,
): KeyedMessage | null {
  const board = raceBoardFor(options);
  const placed = placedCaps(position, board, seats);
  const circle = placed.flat().find((cap) => cap > lastCircle(board));
  if (circle) return flaw('no-circle', { circle, max: lastCircle(board) });
  if (placed.some((own) => own.length > board.caps)) return flaw('too-many-caps', { max: board.caps });

  // On the smaller boards one cap at home can win.
  const mostAtHome = options.rules === 'classic' ? board.caps - 1 : 0;
  const homes = placed.map((own) => own.filter((cap) => isGoal(board, cap)));
  if (homes.some((home) => home.length > mostAtHome)) return flaw('already-won', { max: mostAtHome });
  if (homes.some((home) => unique(home).length < home.length)) return flaw('shared-goal');

  const taken = placed.flatMap((own, seat) => unique(own).map((cap) => trackIndex(board, seats, seat, cap)));
  const shared = taken.find((index, place) => index !== null && taken.indexOf(index) < place);
  return typeof shared === 'number' ? flaw('shared-circle', { seats, circle: shared + 1 }) : null;
}
