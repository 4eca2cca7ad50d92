import { leaders } from '../../core/lists';
import { pipDie, playerIcon } from '../../learning/icons';
import { choosePrompts } from '../../learning/kinds';
import { say } from '../../learning/questions/words';
import { DICE_KINDS, SUM_KINDS } from '../caps/prompts/tally-kinds';
import type { Game } from '../game';
import type { RollOff } from './rules';

export const rollOffTrigger: Game<RollOff>['trigger'] = (event, view) => {
  if (event.type === 'summed') {
    const tally = { ask: { say: say('ask.both-dice'), figure: event.rolls.map(pipDie) }, parts: event.rolls };
    return { seat: event.seat, essential: true, prompts: (settings) => choosePrompts(DICE_KINDS, tally, settings) };
  }
  const amounts = view.sums.map((total, seat) => ({ count: total ?? 0, owner: playerIcon(seat), name: { seat } }));
  const [seat, tied] = leaders(amounts.map(({ count }) => count));
  // When the highest sums were tied, other dice have decided, and there is nothing left to compare.
  if (event.type !== 'over' || seat === undefined || tied !== undefined) return null;
  return {
    seat,
    isForAnyone: true,
    essential: true,
    prompts: (settings) => choosePrompts(SUM_KINDS, amounts, settings),
  };
};
