import { seatColour } from '../../core/seats';
import { pipDie } from '../../learning/icons';
import { message } from '../../learning/message';
import { rollDecision } from '../roll';
import type { Decision } from '../game';
import { circleSpot, DIE_SPOT } from './spots';
import { YARD, type CapAction, type CapState } from './turn';

export function capDecision({ roll, rounds }: CapState, actions: readonly CapAction[]): Decision<CapAction> {
  if (roll === null) return rollDecision(rounds.turn, 'pips', DIE_SPOT);
  const colour = seatColour(rounds.seats, rounds.turn);
  const controls = actions.flatMap((action) =>
    action.type === 'move'
      ? {
          action,
          play: 'cap',
          label:
            action.from === YARD ? message('caps:label.enter') : message('caps:label.cap', { number: action.from }),
          icons: [{ kind: 'cap', colour, ...(action.from !== YARD && { number: action.from }) } as const],
          spot: circleSpot(action.from),
        }
      : [],
  );
  return {
    say: message(controls.length > 1 ? 'caps:say.chooseCap' : 'caps:say.tapCap'),
    figure: [pipDie(roll)],
    marks: { lit: controls.map(({ spot }) => spot) },
    controls,
    secret: false,
  };
}
