import { pipFace } from '../roll';
import { capDecision } from '../caps/decision';
import { MOVE_KINDS } from '../caps/prompts/kinds';
import { ROLL_OFF_KINDS } from '../caps/prompts/tally-kinds';
import type { ListedGame } from '../game';
import { chaseBot } from './bot';
import { CHASE_KINDS } from './kinds';
import { chaseTrigger } from './triggers';
import { describeChase, narrateChase } from './narration';
import { chaseEnding, chaseGoal } from './goal';
import { chasePositions } from './positions';
import { chaseRules } from './rules';
import { traits } from './traits';
import { chaseTutorial } from './tutorial';
import type { Chase } from './types';

export const chase: ListedGame<Chase, 'caps-chase'> = {
  id: 'caps-chase',
  traits,
  rules: chaseRules,
  bot: chaseBot,
  positions: chasePositions,
  tutorial: chaseTutorial,
  kinds: [...MOVE_KINDS, ...CHASE_KINDS, ...ROLL_OFF_KINDS],
  frequentKinds: MOVE_KINDS,
  dieFace: pipFace,
  decision: capDecision,
  goal: chaseGoal,
  ending: chaseEnding,
  narrate: narrateChase,
  describe: describeChase,
  trigger: chaseTrigger,
};
