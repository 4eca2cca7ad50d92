import { GAMES } from '../games/catalogue';
import type { GameId } from '../games/options';
import { servesLevel } from '../learning/kinds';
import { SKILLS, type Level, type Skill } from '../learning/skills';

/** The skills that a lesson of this game can be about at this level. */
export const skillsTaught = (game: GameId, level: Level): Skill[] =>
  SKILLS.filter((skill) => GAMES[game].frequentKinds.some((kind) => kind.skill === skill && servesLevel(kind, level)));
