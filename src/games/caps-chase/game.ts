import { pipDie } from '../../learning/icons';
import { capDecision } from '../caps/decision';
import { CAPTIVE_KINDS, MOVE_KINDS, ROLL_OFF_KINDS } from '../caps/prompts/kinds';
import type { ListedGame } from '../game';
import { chaseBot } from './bot';
import { chaseSpots } from './layout';
import { chaseMoment } from './moments';
import { describeChase, narrateChase } from './narration';
import { chasePositions } from './positions';
import { chaseRules } from './rules';
import { chaseTutorial } from './tutorial';
import type { Chase } from './types';

export const chase: ListedGame<Chase> = {
  rules: chaseRules,
  bot: chaseBot,
  positions: chasePositions,
  tutorial: chaseTutorial,
  kinds: [...MOVE_KINDS, ...CAPTIVE_KINDS, ...ROLL_OFF_KINDS],
  frequentKinds: MOVE_KINDS,
  dieIcon: pipDie,
  decision: capDecision,
  narrate: narrateChase,
  describe: describeChase,
  moment: chaseMoment,
  spots: chaseSpots,
};
