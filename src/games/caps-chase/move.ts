import { at, update } from '../../core/lists';
import type { Step } from '../../core/rules';
import type { Seat } from '../../core/seats';
import { YARD } from '../caps/turn';
import { circleOwner, indexOfNumber, numberOfIndex, ringOf } from './board';
import { stacksOf } from './standing';
import type { Chase, ChaseEvent, ChaseState, Stack } from './types';

/** Every stack can always move, and so can a cap in the yard. */
export function movable(state: ChaseState): number[] {
  const seat = state.rounds.turn;
  const onRing = stacksOf(state, seat).map(({ index }) => numberOfIndex(ringOf(state), seat, index));
  return [...(at(state.yards, seat) > 0 ? [YARD] : []), ...onRing.sort((a, b) => a - b)];
}

/** A move under way: the travelling stack is kept apart from the rest of the position. */
interface Travel {
  readonly stack: Stack;
  readonly rest: ChaseState;
}

type Effect = (travel: Travel) => (Travel & { readonly event: ChaseEvent }) | null;

/** The count and all that follows from it, in the order of the rules; the turn is not yet passed. */
export function moveSteps(state: ChaseState, from: number, roll: number): Step<Chase>[] {
  const ring = ringOf(state);
  const seat = state.rounds.turn;
  const index = indexOfNumber(ring, seat, from + roll);
  const lifted = lift(state, from);
  let travel: Travel = { ...lifted, stack: { ...lifted.stack, index } };

  const event = { type: 'moved', seat, from, roll, to: numberOfIndex(ring, seat, index) } as const;
  const steps: Step<Chase>[] = [{ event, state: setDown(travel) }];
  for (const effect of [slide, cover, rescue, lockOrFree]) {
    const result = effect(travel);
    if (!result) continue;
    travel = result;
    steps.push({ event: result.event, state: setDown(travel) });
  }
  return steps;
}

function lift(state: ChaseState, from: number): Travel {
  const top = state.rounds.turn;
  const index = indexOfNumber(ringOf(state), top, from);
  const stack = from === YARD ? undefined : state.stacks.find((other) => other.index === index);
  if (stack) return { stack, rest: without(state, stack) };
  return { stack: { index, top, under: [] }, rest: { ...state, yards: update(state.yards, top, (n) => n - 1) } };
}

const setDown = ({ stack, rest }: Travel): ChaseState => ({ ...rest, stacks: [...rest.stacks, stack] });

const without = (state: ChaseState, stack: Stack): ChaseState => ({
  ...state,
  stacks: state.stacks.filter((other) => other !== stack),
});

const slide: Effect = ({ stack, rest }) => {
  const taken = stacksOf(rest, stack.top).map(({ index }) => index);
  let index = stack.index;
  while (taken.includes(index)) index = (index + 1) % ringOf(rest).size;
  if (index === stack.index) return null;
  return { rest, stack: { ...stack, index }, event: { type: 'slid', seat: stack.top, from: stack.index, to: index } };
};

const cover: Effect = ({ stack, rest }) => {
  const rival = rest.stacks.find(({ index }) => index === stack.index);
  if (!rival) return null;
  const caps = [rival.top, ...rival.under];
  return {
    rest: without(rest, rival),
    stack: { ...stack, under: [...stack.under, ...caps] },
    event: { type: 'covered', seat: stack.top, index: stack.index, caps },
  };
};

const rescue: Effect = (travel) => release(travel, travel.stack.top, 'rescued');

const lockOrFree: Effect = ({ stack, rest }) => {
  const owner = circleOwner(ringOf(rest), stack.index);
  if (owner === null || stack.under.length === 0) return null;
  // On a first board a captive stays caught: one rule fewer to learn, and no match that goes on and on.
  if (owner !== stack.top && rest.rules === 'mini') return null;
  if (owner !== stack.top) return release({ stack, rest }, owner, 'freed');
  return {
    rest: { ...rest, houses: update(rest.houses, owner, (house) => [...house, ...stack.under]) },
    stack: { ...stack, under: [] },
    event: { type: 'locked', seat: owner, index: stack.index, caps: stack.under },
  };
};

function release({ stack, rest }: Travel, owner: Seat, type: 'rescued' | 'freed'): ReturnType<Effect> {
  const caps = stack.under.filter((cap) => cap === owner);
  if (caps.length === 0) return null;
  return {
    rest: { ...rest, yards: update(rest.yards, owner, (n) => n + caps.length) },
    stack: { ...stack, under: stack.under.filter((cap) => cap !== owner) },
    event: { type, seat: stack.top, index: stack.index, caps },
  };
}
