import * as v from 'valibot';
import { range, repeat } from '../../core/lists';
import { allSeats, MAX_SEATS, MIN_SEATS, type Seat } from '../../core/seats';
import type { KeyedMessage } from '../../learning/message';
import { described, fields, flaw, listOf, wholeNumber } from '../fields';
import type { Positions } from '../game';
import { boardChoice } from '../caps/turn';
import { CHASE_BOARDS, circleOwner, indexOfNumber, ringOf, type Ring } from './board';
import type { Chase, ChaseState } from './types';

const MOST_CAPS = CHASE_BOARDS.classic.caps;
const captives = wholeNumber(0, MOST_CAPS - 1);

const stack = fields({
  circle: wholeNumber(1, CHASE_BOARDS.classic.size),
  captives: v.optional(described(captives, "How many of the next player's caps lie under it."), 0),
});
const stacks = listOf(stack, 0, MOST_CAPS);

const schema = fields({
  everyone: v.optional(described(stacks, 'Every player has each of these caps, counted from her own start.'), []),
  players: v.optional(
    described(listOf(stacks, 0, MAX_SEATS), "More caps for each player in turn, counted from the first one's start."),
    [],
  ),
  houses: v.optional(
    described(listOf(captives, 0, MAX_SEATS), "How many of the next player's caps each player has locked up."),
    [],
  ),
});
type Position = v.InferOutput<typeof schema>;

export const chasePositions: Positions<Chase> = {
  schema,
  prepare: (state, position) => ({
    ...state,
    ...placedCaps(v.parse(schema, position), ringOf(state), CHASE_BOARDS[state.rules].caps),
  }),
  flaw(written, options) {
    const position = v.parse(schema, written);
    if (options.rules === 'mini' && position.houses.some(Boolean)) return flaw('already-locked');
    const flaws = range(MIN_SEATS, MAX_SEATS).map((seats) =>
      flawFor(position, ringOf({ ...boardChoice(options), rounds: { seats } }), CHASE_BOARDS[options.rules].caps),
    );
    return flaws.find(Boolean) ?? null;
  },
};

function placedCaps(position: Position, ring: Ring, caps: number): Pick<ChaseState, 'stacks' | 'yards' | 'houses'> {
  const seats = allSeats(ring.seats);
  const caught = (seat: Seat, count: number) => repeat((seat + 1) % ring.seats, count);
  const place = (top: Seat, counter: Seat, written: Position['everyone']) =>
    written.map((one) => ({ index: indexOfNumber(ring, counter, one.circle), top, under: caught(top, one.captives) }));

  const stacks = seats.flatMap((seat) => [
    ...place(seat, seat, position.everyone),
    ...place(seat, 0, position.players[seat] ?? []),
  ]);
  const houses = seats.map((seat) => caught(seat, position.houses[seat] ?? 0));
  const out = [...stacks.flatMap(({ top, under }) => [top, ...under]), ...houses.flat()];
  return { stacks, houses, yards: seats.map((seat) => caps - out.filter((cap) => cap === seat).length) };
}

function flawFor(position: Position, ring: Ring, capsEach: number): KeyedMessage | null {
  const { seats, size } = ring;
  const offBoard = [...position.everyone, ...position.players.flat()].find(({ circle }) => circle > size);
  if (offBoard) return flaw('no-circle', { circle: offBoard.circle, max: size });
  const { stacks, yards } = placedCaps(position, ring, capsEach);
  if (yards.some((caps) => caps < 0)) return flaw('too-many-caps', { max: capsEach });
  if (yards.some((caps, seat) => caps === 0 && !stacks.some(({ top }) => top === seat))) return flaw('no-free-cap');

  const shared = stacks.find((one) => stacks.some((other) => other !== one && other.index === one.index));
  if (shared) return flaw('shared-circle', { seats, circle: shared.index + 1 });
  const unsettled = stacks.find(({ index, top, under }) =>
    under.some((cap) => [cap, top].some((seat) => seat === circleOwner(ring, index))),
  );
  return unsettled ? flaw('captives-on-colour', { seats, circle: unsettled.index + 1 }) : null;
}
