import { at } from '../../core/lists';
import type { ListedGame } from '../game';
import { enchantressesBot } from './bot';
import { enchantressesDecision } from './decision';
import { enchantressesSpots } from './layout';
import { enchantressesMoment } from './moments';
import { describeEnchantresses, narrateEnchantresses } from './narration';
import { enchantressesPositions } from './positions';
import { ENCHANTRESSES_KINDS } from './prompts/kinds';
import { enchantressesRules } from './rules';
import { DIE_FACES } from './tokens';
import { enchantressesTutorial } from './tutorial';
import type { Enchantresses } from './types';

export const enchantresses: ListedGame<Enchantresses> = {
  rules: enchantressesRules,
  bot: enchantressesBot,
  positions: enchantressesPositions,
  tutorial: enchantressesTutorial,
  kinds: ENCHANTRESSES_KINDS,
  frequentKinds: ENCHANTRESSES_KINDS,
  dieIcon: (value) => ({ kind: 'colour-die', face: at(DIE_FACES, value - 1) }),
  decision: enchantressesDecision,
  narrate: narrateEnchantresses,
  describe: describeEnchantresses,
  moment: enchantressesMoment,
  spots: enchantressesSpots,
};
