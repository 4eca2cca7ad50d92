import { capDecision, pipDie } from '../caps/decision';
import type { Game } from '../game';
import { chaseBot } from './bot';
import { chaseSpots } from './layout';
import { chaseMoment } from './moments';
import { describeChase, narrateChase } from './narration';
import { chasePositions } from './positions';
import { chaseRules } from './rules';
import { chaseTutorial } from './tutorial';
import type { Chase } from './types';

export const chase: Game<Chase> = {
  rules: chaseRules,
  bot: chaseBot,
  positions: chasePositions,
  tutorial: chaseTutorial,
  hasSeatColours: true,
  dieFace: pipDie,
  decision: capDecision,
  narrate: narrateChase,
  describe: describeChase,
  moment: chaseMoment,
  spots: chaseSpots,
};
