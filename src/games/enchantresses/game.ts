import { at } from '../../core/lists';
import { message } from '../../learning/message';
import type { ListedGame } from '../game';
import { enchantressesBot } from './bot';
import { enchantressesDecision } from './decision';
import { enchantressesTrigger } from './triggers';
import { describeEnchantresses, narrateEnchantresses } from './narration';
import { enchantressesPositions } from './positions';
import { ENCHANTRESSES_KINDS } from './prompts/kinds';
import { enchantressesRules } from './rules';
import { DIE_FACES } from './tokens';
import { traits } from './traits';
import { enchantressesTutorial } from './tutorial';
import type { Enchantresses } from './types';

export const enchantresses: ListedGame<Enchantresses, 'enchantresses'> = {
  id: 'enchantresses',
  traits,
  rules: enchantressesRules,
  bot: enchantressesBot,
  positions: enchantressesPositions,
  tutorial: enchantressesTutorial,
  kinds: ENCHANTRESSES_KINDS,
  frequentKinds: ENCHANTRESSES_KINDS,
  hasPoints: true,

  dieFace(value) {
    const face = at(DIE_FACES, value - 1);
    return { label: message(`play:label.face.${face}`), icons: [{ kind: 'colour-die', face }] };
  },
  decision: enchantressesDecision,
  narrate: narrateEnchantresses,
  describe: describeEnchantresses,
  trigger: enchantressesTrigger,
};
