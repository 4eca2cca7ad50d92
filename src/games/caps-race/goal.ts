import { at } from '../../core/lists';
import { allSeats, seatColour } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { many, text } from '../../learning/icons';
import { message } from '../../learning/message';
import { capIcon } from '../caps/narration';
import type { Game } from '../game';
import { isGoal, raceBoardOf } from './board';
import { capsToWin } from './rules';
import type { Race } from './types';

const FLAG: Icon = { kind: 'flag' };

export const raceGoal: Game<Race>['goal'] = (view) => {
  const caps = capsToWin(view);
  const cap = capIcon(view, view.rounds.turn);
  return {
    say: message(caps > 1 ? 'caps:say.caps-race.goal.allHome' : 'caps:say.caps-race.goal.firstHome'),
    figure: [caps > 1 ? many(cap, caps) : cap, text('→'), FLAG],
  };
};

export const raceEnding: Game<Race>['ending'] = (view, { byLimit }) => ({
  say: message(byLimit ? 'caps:say.caps-race.ending.furthest' : 'caps:say.caps-race.ending.home'),
  holdings: allSeats(view.rounds.seats).map((seat) => {
    const colour = seatColour(view.rounds.seats, seat);
    const caps = [...at(view.caps, seat)].sort((a, b) => b - a);
    const home = byLimit ? [] : caps.filter((cap) => isGoal(raceBoardOf(view), cap));
    // A cap in its yard has gone nowhere, and counts for nothing.
    const onTheWay = caps.filter((cap) => cap > 0 && !home.includes(cap));
    return [
      ...(home.length > 0 ? [FLAG, many({ kind: 'cap', colour }, home.length)] : []),
      ...onTheWay.map((number): Icon => ({ kind: 'cap', colour, number })),
    ];
  }),
});
