import type { Roll } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Spot } from '../learning/display';
import { pipDie } from '../learning/icons';
import { message } from '../learning/message';
import type { Decision, Game } from './game';

export const pipFace: Game['dieFace'] = (number) => ({
  label: message('play:label.number', { number }),
  icons: [pipDie(number)],
});

/** Every turn of every game opens with this. */
export const rollDecision = (seat: Seat, shows: 'pips' | 'colours', spot: Spot): Decision<Roll> => ({
  say: message('play:say.roll', { who: { seat } }),
  controls: [
    {
      action: { type: 'roll' },
      play: 'roll',
      label: message('play:label.roll'),
      icons: [{ kind: 'unrolled-die', shows }],
      spot,
    },
  ],
  secret: false,
});
