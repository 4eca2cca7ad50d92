import { chasePositions } from '../games/caps-chase/positions';
import { racePositions } from '../games/caps-race/positions';
import { CAPTIVE_KINDS, MOVE_KINDS, ROLL_OFF_KINDS } from '../games/caps/prompts/kinds';
import { enchantressesPositions } from '../games/enchantresses/positions';
import { ENCHANTRESSES_KINDS } from '../games/enchantresses/prompts/kinds';
import type { CheckedPositions } from '../games/fields';
import type { GameId } from '../games/options';
import { servesLevel, type Kind } from '../learning/kinds';
import { SKILLS, type Level, type Skill } from '../learning/skills';

/** What a lesson file may say about one game. */
export interface GameFormat {
  readonly positions: Pick<CheckedPositions, 'schema' | 'flaw'>;
  readonly hasRollOff: boolean;
  /** Every kind of prompt that it asks, and those of them that come often enough to build a lesson on. */
  readonly kinds: readonly Kind[];
  readonly frequentKinds: readonly Kind[];
}

export const GAME_FORMATS: Record<GameId, GameFormat> = {
  'caps-race': {
    positions: racePositions,
    hasRollOff: true,
    kinds: [...MOVE_KINDS, ...ROLL_OFF_KINDS],
    frequentKinds: MOVE_KINDS,
  },
  'caps-chase': {
    positions: chasePositions,
    hasRollOff: true,
    kinds: [...MOVE_KINDS, ...CAPTIVE_KINDS, ...ROLL_OFF_KINDS],
    frequentKinds: MOVE_KINDS,
  },
  enchantresses: {
    positions: enchantressesPositions,
    hasRollOff: false,
    kinds: ENCHANTRESSES_KINDS,
    frequentKinds: ENCHANTRESSES_KINDS,
  },
};

/** The skills that a lesson of this game can be about at this level. */
export const skillsTaught = (game: GameId, level: Level): Skill[] =>
  SKILLS.filter((skill) =>
    GAME_FORMATS[game].frequentKinds.some((kind) => kind.skill === skill && servesLevel(kind, level)),
  );
