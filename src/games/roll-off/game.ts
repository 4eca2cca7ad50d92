import { at } from '../../engine/lists';
import { pipDie, playerFace } from '../../learning/faces';
import { line } from '../../learning/line';
import type { Game } from '../game';
import { rollDecision } from '../roll';
import { rollOffSpots } from './layout';
import { rollOffMoment } from './moments';
import { rollOffRules, type RollOff } from './rules';
import { DIE_SPOT } from './spots';

export const rollOff: Game<RollOff> = {
  rules: rollOffRules,
  bot: { choose: () => ({ type: 'roll' }) },
  dieFace: pipDie,
  decision: ({ rounds }) => rollDecision(rounds.turn, 'pips', DIE_SPOT),
  narrate(event) {
    switch (event.type) {
      case 'summed':
        return {
          say: line('caps:say.summed', { who: { seat: event.seat }, sum: event.sum }),
          figure: event.rolls.map(pipDie),
          equation: [at(event.rolls, 0), '+', at(event.rolls, 1), '=', event.sum],
        };
      case 'tied':
        return { say: line('caps:say.tied'), figure: [playerFace(event.seat)] };
      case 'over':
        return {
          say: line('caps:say.starts', { who: { seat: at(event.winners, 0) } }),
          figure: event.winners.map(playerFace),
        };
      default:
        return null;
    }
  },
  describe: ({ rolls }) =>
    rolls.flatMap((dice, seat) =>
      dice.length > 0 ? line('caps:describe.rolls', { who: { seat }, dice: dice.join(', ') }) : [],
    ),
  moment: rollOffMoment,
  spots: rollOffSpots,
};
