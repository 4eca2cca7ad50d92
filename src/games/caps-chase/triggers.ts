import { at, leaders, unique } from '../../core/lists';
import { allSeats, seatColour, type Seat } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { dots, many, playerIcon } from '../../learning/icons';
import type { PromptSettings, PromptTrigger } from '../../learning/prompt';
import type { Compared } from '../../learning/questions/comparison';
import { label, say } from '../../learning/questions/words';
import { capIcon } from '../caps/narration';
import type { CountedMove } from '../caps/prompts/count';
import { promptsFrom, type Drafts } from '../caps/prompts/draft';
import { moveTrigger } from '../caps/prompts/move-trigger';
import { addTally, byHowMany, countTally, matchTally, whoHasMost } from '../caps/prompts/tallies';
import type { Moved } from '../caps/turn';
import type { Game } from '../game';
import { numberOfIndex, ringOf } from './board';
import { carriedCaps, chaseStanding, freeCaps, stacksOf } from './standing';
import type { Chase, ChaseState } from './types';

export const chaseTrigger: Game<Chase>['trigger'] = (event, view) => {
  switch (event.type) {
    case 'moved':
      return moveTrigger(event, () => ringMove(event, view));
    case 'covered':
      return aside(event.seat, (settings) => captives(view, event.index, event.caps, settings));
    case 'locked':
      return aside(event.seat, () => houses(view, event.seat, event.caps.length));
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

const aside = (seat: Seat, drafts: (settings: PromptSettings) => Drafts): PromptTrigger => ({
  seat,
  shared: false,
  essential: false,
  prompts: (settings) => promptsFrom(drafts(settings), settings),
});

const byOwner = (view: ChaseState, seats: readonly Seat[]): Icon[] =>
  unique(seats).map((seat) => many(capIcon(view, seat), seats.filter((cap) => cap === seat).length));

/** A lone captive leaves nothing to count, and her own caps in the covered stack are about to go free. */
function captives(view: ChaseState, index: number, covered: readonly Seat[], settings: PromptSettings): Drafts {
  const seat = view.rounds.turn;
  const carried = stacksOf(view, seat).find((stack) => stack.index === index)?.under ?? [];
  const caught = covered.filter((cap) => cap !== seat);
  if (carried.length + caught.length < 2) return {};
  const tally = {
    words: say('ask.captives'),
    things: [...byOwner(view, carried), ...byOwner(view, caught)],
    parts: [carried.length, caught.length].filter((part) => part > 0),
  };
  return {
    'match-captives': () => matchTally(tally, settings.asked),
    'count-captives': () => countTally(tally),
    'add-captives': () => addTally(tally),
  };
}

const compared = (amounts: readonly number[], owner: (seat: Seat) => Icon, what: string): Compared[] =>
  amounts.map((amount, seat) => ({
    value: seat,
    amount,
    icons: [owner(seat), dots(amount)],
    label: label(what, { seat: { seat }, count: amount }),
  }));

function houses(view: ChaseState, seat: Seat, locked: number): Drafts {
  const amounts = view.houses.map((house, owner) => house.length + (owner === seat ? locked : 0));
  const house = (owner: Seat): Icon => ({ kind: 'house', colour: seatColour(view.rounds.seats, owner) });
  const items = compared(amounts, house, 'house');
  return {
    'fuller-house': () => whoHasMost(say('ask.fuller-house'), items),
    'house-lead': () => byHowMany(say('ask.house-lead'), items),
  };
}

/** Asked only when the standing names the winners, with no tie broken by the houses. */
function finalStanding(view: ChaseState, winners: readonly Seat[]): PromptTrigger | null {
  const standing = chaseStanding(view);
  const playing = allSeats(view.rounds.seats).filter((seat) => freeCaps(view, seat) > 0);
  const isLastOneLeft = view.rules === 'classic' && playing.length === 1;
  if (isLastOneLeft || leaders(standing).length !== winners.length) return null;

  const seat = at(winners, 0);
  const items = compared(standing, playerIcon, 'caps');
  const tally = {
    words: say('ask.standing'),
    things: [playerIcon(seat)],
    parts: [freeCaps(view, seat), carriedCaps(view, seat), at(view.houses, seat).length].filter((part) => part > 0),
  };
  const drafts: Drafts = {
    'most-caps': () => whoHasMost(say('ask.most-caps'), items),
    'add-standing': () => addTally(tally),
    'standing-lead': () => byHowMany(say('ask.lead'), items),
  };
  return { seat, shared: true, essential: true, prompts: (settings) => promptsFrom(drafts, settings) };
}
