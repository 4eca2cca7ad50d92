import { at, repeat } from '../../core/lists';
import { allSeats, seatColour, type Seat } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { text } from '../../learning/icons';
import { message } from '../../learning/message';
import { capIcon } from '../caps/narration';
import type { Game } from '../game';
import { freeCaps, stacksOf } from './standing';
import type { Chase, ChaseState } from './types';

const house = ({ rounds }: ChaseState, seat: Seat): Icon => ({ kind: 'house', colour: seatColour(rounds.seats, seat) });

export const chaseGoal: Game<Chase>['goal'] = (view) => {
  const { turn, seats } = view.rounds;
  return {
    say: message(view.rules === 'mini' ? 'caps:say.caps-chase.goal.catchOne' : 'caps:say.caps-chase.goal.catchMost'),
    figure: [capIcon(view, turn), capIcon(view, (turn + 1) % seats), text('→'), house(view, turn)],
  };
};

export const chaseEnding: Game<Chase>['ending'] = (view, { byLimit, winners }) => {
  const isByCount = Boolean(byLimit) || view.rules === 'short';
  const isLocked = view.rules === 'mini' && winners.some((seat) => at(view.houses, seat).length > 0);
  return {
    say: message(`caps:say.caps-chase.ending.${isByCount ? 'mostCaps' : isLocked ? 'locked' : 'allCaught'}`),
    holdings: allSeats(view.rounds.seats).map((seat) => {
      const captives = [...stacksOf(view, seat).flatMap(({ under }) => under), ...at(view.houses, seat)];
      const caps = [...(isByCount ? repeat(seat, freeCaps(view, seat)) : []), ...captives];
      const shown = isLocked ? at(view.houses, seat) : caps;
      return [...(isLocked ? [house(view, seat)] : []), ...shown.map((cap) => capIcon(view, cap))];
    }),
  };
};
