import { at } from '../../engine/lists';
import { allSeats, seatColour } from '../../engine/seats';
import { playerFace } from '../../learning/faces';
import { line } from '../../learning/line';
import { capFace, narrateCapEvent } from '../caps/narration';
import type { Game } from '../game';
import { numberOfIndex, ringOf } from './board';
import { stacksOf } from './standing';
import type { Chase } from './types';

export const narrateChase: Game<Chase>['narrate'] = (event, view) => {
  switch (event.type) {
    case 'slid':
      return { say: line('caps:say.slid'), figure: [capFace(view, event.seat)] };
    case 'passed-over':
      return { say: line('caps:say.passedOver', { who: { seat: event.seat } }), figure: [playerFace(event.seat)] };
    case 'covered':
    case 'rescued':
    case 'freed':
    case 'locked': {
      const house = { kind: 'house', colour: seatColour(view.rounds.seats, event.seat) } as const;
      // A long row of caps would not fit, and the board shows them all.
      const caps = event.caps.slice(0, 4).map((cap) => capFace(view, cap));
      return {
        say: line(`caps:say.${event.type}.${event.caps.length > 1 ? 'many' : 'one'}`),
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
      line('caps:describe.chase', { who, yard: at(view.yards, seat), house: at(view.houses, seat).length }),
      ...stacksOf(view, seat).map(({ index, under }) => {
        const number = numberOfIndex(ringOf(view), view.rounds.turn, index);
        return line('caps:describe.stack', { who, number, under: under.length });
      }),
    ];
  });
