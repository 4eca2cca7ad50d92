import { seatColour, type Seat } from '../../engine/seats';
import type { Face } from '../../learning/display';
import { pipDie } from '../../learning/faces';
import { line } from '../../learning/line';
import type { Narration } from '../game';
import { narrateOutcome } from '../narration';
import type { CapEvent, CapState } from './turn';

export const capFace = ({ rounds }: CapState, seat: Seat): Face => ({
  kind: 'cap',
  colour: seatColour(rounds.seats, seat),
});

export function narrateCapEvent(event: CapEvent, view: CapState): Narration | null {
  switch (event.type) {
    case 'moved':
      return {
        say: line('caps:say.moved', { who: { seat: event.seat }, count: event.roll }),
        figure: [capFace(view, event.seat), pipDie(event.roll)],
        isRoutine: true,
      };
    case 'over':
      return narrateOutcome(event);
    // A roll is never put into words: a child may be asked how many pips it shows.
    case 'rolled':
    case 'turn':
      return null;
  }
}
