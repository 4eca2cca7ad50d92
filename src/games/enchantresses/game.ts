import { at } from '../../core/lists';
import { message } from '../../learning/message';
import type { ListedGame } from '../game';
import { enchantressesBot } from './bot';
import { enchantressesDecision, enchantressesHand } from './decision';
import { enchantressesTrigger } from './triggers';
import { describeEnchantresses, narrateEnchantresses } from './narration';
import { enchantressesEnding, enchantressesGoal } from './goal';
import { enchantressesPositions } from './positions';
import { PLAY_KINDS } from './prompts/play-kinds';
import { SCORING_KINDS } from './prompts/scoring-kinds';
import { enchantressesRules } from './rules';
import { DIE_FACES } from './tokens';
import { traits } from './traits';
import { enchantressesTutorial } from './tutorial';
import type { Enchantresses } from './types';

const KINDS = [...PLAY_KINDS, ...SCORING_KINDS];

export const enchantresses: ListedGame<Enchantresses, 'enchantresses'> = {
  id: 'enchantresses',
  traits,
  rules: enchantressesRules,
  bot: enchantressesBot,
  positions: enchantressesPositions,
  tutorial: enchantressesTutorial,
  kinds: KINDS,
  frequentKinds: KINDS,

  dieFace(value) {
    const face = at(DIE_FACES, value - 1);
    return { label: message(`play:label.face.${face}`), icons: [{ kind: 'colour-die', face }] };
  },
  decision: enchantressesDecision,
  hand: enchantressesHand,
  goal: enchantressesGoal,
  ending: enchantressesEnding,
  narrate: narrateEnchantresses,
  describe: describeEnchantresses,
  trigger: enchantressesTrigger,
};
