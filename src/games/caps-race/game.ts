import { capDecision, pipDie } from '../caps/decision';
import type { Game } from '../game';
import { raceBot } from './bot';
import { raceSpots } from './layout';
import { raceMoment } from './moments';
import { describeRace, narrateRace } from './narration';
import { racePositions } from './positions';
import { raceRules } from './rules';
import { raceTutorial } from './tutorial';
import type { Race } from './types';

export const race: Game<Race> = {
  rules: raceRules,
  bot: raceBot,
  positions: racePositions,
  tutorial: raceTutorial,
  hasSeatColours: true,
  dieFace: pipDie,
  decision: capDecision,
  narrate: narrateRace,
  describe: describeRace,
  moment: raceMoment,
  spots: raceSpots,
};
