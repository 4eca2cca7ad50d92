import type { Roll } from '../engine/rules';
import type { Seat } from '../engine/seats';
import type { Spot } from '../learning/display';
import { line } from '../learning/line';
import type { Decision } from './game';

/** Every turn of every game opens with this. */
export const rollDecision = (seat: Seat, shows: 'pips' | 'colours', spot: Spot): Decision<Roll> => ({
  say: line('play:say.roll', { who: { seat } }),
  controls: [
    {
      action: { type: 'roll' },
      play: 'roll',
      label: line('play:label.roll'),
      faces: [{ kind: 'unrolled-die', shows }],
      spot,
    },
  ],
  secret: false,
});
