import { at } from '../../core/lists';
import { allSeats, seatColour } from '../../core/seats';
import { playerIcon } from '../../learning/icons';
import { message } from '../../learning/message';
import { capIcon, narrateCapEvent } from '../caps/narration';
import type { Game } from '../game';
import { numberOfIndex, ringOf } from './board';
import { stacksOf } from './standing';
import type { Chase } from './types';

export const narrateChase: Game<Chase>['narrate'] = (event, view) => {
  switch (event.type) {
    case 'slid':
      return { say: message('caps:say.caps-chase.slid'), figure: [capIcon(view, event.seat)] };
    case 'passed-over':
      return {
        say: message('caps:say.caps-chase.passedOver', { who: { seat: event.seat } }),
        figure: [playerIcon(event.seat)],
      };
    case 'covered':
    case 'rescued':
    case 'freed':
    case 'locked': {
      const house = { kind: 'house', colour: seatColour(view.rounds.seats, event.seat) } as const;
      // A long row of caps would not fit, and the board shows them all.
      const caps = event.caps.slice(0, 4).map((cap) => capIcon(view, cap));
      return {
        say: message(`caps:say.caps-chase.${event.type}.${event.caps.length > 1 ? 'many' : 'one'}`),
        figure: event.type === 'locked' ? [...caps, house] : caps,
      };
    }
    default:
      return narrateCapEvent(event, view);
  }
};

export const describeChase: Game<Chase>['describe'] = (view) =>
  allSeats(view.rounds.seats).flatMap((seat) => {
    const who = { seat };
    return [
      message('caps:describe.chase', { who, yard: at(view.yards, seat), house: at(view.houses, seat).length }),
      ...stacksOf(view, seat).map(({ index, under }) => {
        const number = numberOfIndex(ringOf(view), view.rounds.turn, index);
        return message('caps:describe.stack', { who, number, under: under.length });
      }),
    ];
  });
