import { chase } from './caps-chase/game';
import { race } from './caps-race/game';
import { enchantresses } from './enchantresses/game';
import type { Game, ListedGame } from './game';
import type { GameId } from './options';
import { rollOff } from './roll-off/game';

export const GAMES: Readonly<Record<GameId, ListedGame> & Record<'roll-off', Game>> = {
  'caps-race': race,
  'caps-chase': chase,
  enchantresses,
  'roll-off': rollOff,
};
