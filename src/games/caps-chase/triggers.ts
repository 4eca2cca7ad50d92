import { at, leaders, unique } from '../../core/lists';
import { allSeats, seatColour, type Seat } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { many, playerIcon } from '../../learning/icons';
import { choosePrompts } from '../../learning/kinds';
import type { PromptTrigger } from '../../learning/prompt';
import { say } from '../../learning/questions/words';
import type { Amount } from '../../learning/specs/compare';
import { capIcon } from '../caps/narration';
import type { CountedMove } from '../caps/prompts/count';
import { moveTrigger } from '../caps/prompts/kinds';
import type { Moved } from '../caps/turn';
import type { Game } from '../game';
import { numberOfIndex, ringOf } from './board';
import { CAPTIVE_KINDS, HOUSE_KINDS, STANDING_KINDS } from './kinds';
import { carriedCaps, chaseStanding, freeCaps, stacksOf } from './standing';
import type { Chase, ChaseState } from './types';

export const chaseTrigger: Game<Chase>['trigger'] = (event, view) => {
  switch (event.type) {
    case 'moved':
      return moveTrigger(event, () => ringMove(event, view));
    case 'covered':
      return captives(view, event.index, event.caps);
    case 'locked':
      // On a first board this has just won the match.
      return view.rules === 'mini' ? null : houses(view, event.seat, event.caps.length);
    case 'over':
      return view.rules === 'mini' && !event.byLimit ? null : finalStanding(view, event.winners);
    default:
      return null;
  }
};

function ringMove(event: Moved, view: ChaseState): CountedMove {
  const ring = ringOf(view);
  const stacks = view.stacks.map(({ index, top }) => ({
    seat: top,
    colour: seatColour(ring.seats, top),
    circle: numberOfIndex(ring, event.seat, index),
  }));
  return {
    ...event,
    colour: seatColour(ring.seats, event.seat),
    lastCircle: ring.size,
    wraps: true,
    taken: stacks.map(({ circle }) => circle),
    rivals: stacks.filter(({ seat }) => seat !== event.seat),
  };
}

const byOwner = (view: ChaseState, seats: readonly Seat[]): Icon[] =>
  unique(seats).map((seat) => many(capIcon(view, seat), seats.filter((cap) => cap === seat).length));

/** A lone captive leaves nothing to count, and her own caps in the covered stack are about to go free. */
function captives(view: ChaseState, index: number, covered: readonly Seat[]): PromptTrigger | null {
  const seat = view.rounds.turn;
  const carried = stacksOf(view, seat).find((stack) => stack.index === index)?.under ?? [];
  const caught = covered.filter((cap) => cap !== seat);
  if (carried.length + caught.length < 2) return null;
  const tally = {
    ask: { say: say('ask.captives'), figure: [...byOwner(view, carried), ...byOwner(view, caught)] },
    parts: [carried.length, caught.length].filter((part) => part > 0),
  };
  return { seat, prompts: (settings) => choosePrompts(CAPTIVE_KINDS, tally, settings) };
}

const amountsOf = (counts: readonly number[], owner: (seat: Seat) => Icon): Amount[] =>
  counts.map((count, seat) => ({ count, owner: owner(seat), name: { seat } }));

function houses(view: ChaseState, seat: Seat, locked: number): PromptTrigger {
  const counts = view.houses.map((house, owner) => house.length + (owner === seat ? locked : 0));
  const amounts = amountsOf(counts, (owner) => ({ kind: 'house', colour: seatColour(view.rounds.seats, owner) }));
  return { seat, prompts: (settings) => choosePrompts(HOUSE_KINDS, amounts, settings) };
}

/** Asked only when the standing names the winners, with no tie broken by the houses. */
function finalStanding(view: ChaseState, winners: readonly Seat[]): PromptTrigger | null {
  const standing = chaseStanding(view);
  const playing = allSeats(view.rounds.seats).filter((seat) => freeCaps(view, seat) > 0);
  const isLastOneLeft = view.rules === 'classic' && playing.length === 1;
  if (isLastOneLeft || leaders(standing).length !== winners.length) return null;

  const seat = at(winners, 0);
  const amounts = amountsOf(standing, playerIcon);
  const tally = {
    ask: { say: say('ask.standing'), figure: [playerIcon(seat)] },
    parts: [freeCaps(view, seat), carriedCaps(view, seat), at(view.houses, seat).length].filter((part) => part > 0),
  };
  return {
    seat,
    isForAnyone: true,
    essential: true,
    prompts: (settings) =>
      choosePrompts(STANDING_KINDS, { amounts, tally: settings.isForBot ? null : tally }, settings),
  };
}
