import { at } from '../../core/lists';
import { pipDie, playerIcon } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Game } from '../game';
import { pipFace, rollDecision } from '../roll';
import { rollOffTrigger } from './triggers';
import { rollOffRules, type RollOff } from './rules';
import { DIE_SPOT } from './spots';

export const rollOff: Game<RollOff> = {
  rules: rollOffRules,
  bot: { choose: () => ({ type: 'roll' }) },
  dieFace: pipFace,
  decision: ({ rounds }) => rollDecision(rounds.turn, 'pips', DIE_SPOT),
  narrate(event) {
    switch (event.type) {
      case 'summed':
        return {
          say: message('caps:say.summed', { who: { seat: event.seat }, sum: event.sum }),
          figure: event.rolls.map(pipDie),
          equation: [at(event.rolls, 0), '+', at(event.rolls, 1), '=', event.sum],
        };
      case 'tied':
        return { say: message('caps:say.tied'), figure: [playerIcon(event.seat)] };
      case 'over':
        return {
          say: message('caps:say.starts', { who: { seat: at(event.winners, 0) } }),
          figure: event.winners.map(playerIcon),
        };
      default:
        return null;
    }
  },
  describe: ({ rolls }) =>
    rolls.flatMap((dice, seat) =>
      dice.length > 0 ? message('caps:describe.rolls', { who: { seat }, dice: dice.join(', ') }) : [],
    ),
  trigger: rollOffTrigger,
};
