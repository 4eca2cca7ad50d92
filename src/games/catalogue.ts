import { chase } from './caps-chase/game';
import { race } from './caps-race/game';
import { enchantresses } from './enchantresses/game';
import type { Game } from './game';
import type { BoardId } from './options';
import { rollOff } from './roll-off/game';

export const GAMES: Readonly<Record<BoardId, Game>> = {
  'caps-race': race,
  'caps-chase': chase,
  enchantresses,
  'roll-off': rollOff,
};
