import { pipFace } from '../roll';
import { capDecision } from '../caps/decision';
import { MOVE_KINDS } from '../caps/prompts/kinds';
import { ROLL_OFF_KINDS } from '../caps/prompts/tally-kinds';
import type { ListedGame } from '../game';
import { raceBot } from './bot';
import { raceTrigger } from './triggers';
import { describeRace, narrateRace } from './narration';
import { raceEnding, raceGoal } from './goal';
import { racePositions } from './positions';
import { raceRules } from './rules';
import { traits } from './traits';
import { raceTutorial } from './tutorial';
import type { Race } from './types';

export const race: ListedGame<Race, 'caps-race'> = {
  id: 'caps-race',
  traits,
  rules: raceRules,
  bot: raceBot,
  positions: racePositions,
  tutorial: raceTutorial,
  kinds: [...MOVE_KINDS, ...ROLL_OFF_KINDS],
  frequentKinds: MOVE_KINDS,
  dieFace: pipFace,
  decision: capDecision,
  goal: raceGoal,
  ending: raceEnding,
  narrate: narrateRace,
  describe: describeRace,
  trigger: raceTrigger,
};
