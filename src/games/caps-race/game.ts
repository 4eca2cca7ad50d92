import { pipDie } from '../../learning/icons';
import { capDecision } from '../caps/decision';
import { MOVE_KINDS, ROLL_OFF_KINDS } from '../caps/prompts/kinds';
import type { ListedGame } from '../game';
import { raceBot } from './bot';
import { raceSpots } from './layout';
import { raceMoment } from './moments';
import { describeRace, narrateRace } from './narration';
import { racePositions } from './positions';
import { raceRules } from './rules';
import { raceTutorial } from './tutorial';
import type { Race } from './types';

export const race: ListedGame<Race> = {
  rules: raceRules,
  bot: raceBot,
  positions: racePositions,
  tutorial: raceTutorial,
  kinds: [...MOVE_KINDS, ...ROLL_OFF_KINDS],
  frequentKinds: MOVE_KINDS,
  dieIcon: pipDie,
  decision: capDecision,
  narrate: narrateRace,
  describe: describeRace,
  moment: raceMoment,
  spots: raceSpots,
};
