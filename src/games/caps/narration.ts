import { seatColour, type Seat } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { pipDie } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Narration } from '../game';
import { narrateOutcome } from '../narration';
import type { CapEvent, CapState } from './turn';

export const capIcon = ({ rounds }: CapState, seat: Seat): Icon => ({
  kind: 'cap',
  colour: seatColour(rounds.seats, seat),
});

export function narrateCapEvent(event: CapEvent, view: CapState): Narration | null {
  switch (event.type) {
    case 'moved':
      return {
        say: message('caps:say.moved', { who: { seat: event.seat }, count: event.roll }),
        figure: [capIcon(view, event.seat), pipDie(event.roll)],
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
