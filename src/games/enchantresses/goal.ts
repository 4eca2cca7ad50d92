import { frames, many, text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Game } from '../game';
import type { Enchantresses } from './types';
import { cauldronIcon } from './words';

export const enchantressesGoal: Game<Enchantresses>['goal'] = ({ secrets, rounds }) => {
  // With secret hands any colour will do to picture the rule.
  const colour = secrets[rounds.turn]?.cauldron ?? 'red';
  return {
    say: message('enchantresses:say.goal'),
    figure: [many({ kind: 'plain-token', colour }, 3), text('→'), cauldronIcon(colour)],
  };
};

export const enchantressesEnding: Game<Enchantresses>['ending'] = (_, { standing }) => ({
  say: message('enchantresses:say.ending'),
  holdings: standing.map((score) => [frames([score])]),
  points: standing,
});
