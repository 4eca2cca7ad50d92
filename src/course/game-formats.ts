import { chasePositions } from '../games/caps-chase/positions';
import { racePositions } from '../games/caps-race/positions';
import { enchantressesPositions } from '../games/enchantresses/positions';
import type { CheckedPositions } from '../games/fields';
import type { GameId } from '../games/options';

/** What a lesson file may say about one game. */
export interface GameFormat {
  readonly positions: Pick<CheckedPositions, 'schema' | 'flaw'>;
  readonly hasRollOff: boolean;
}

export const GAME_FORMATS: Record<GameId, GameFormat> = {
  'caps-race': { positions: racePositions, hasRollOff: true },
  'caps-chase': { positions: chasePositions, hasRollOff: true },
  enchantresses: { positions: enchantressesPositions, hasRollOff: false },
};
