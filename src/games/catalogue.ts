import type { Game, ListedGame } from './game';
import * as listed from './list';
import type { BoardId, GameId } from './options';
import { rollOff } from './roll-off/game';

const inOrder = Object.values(listed).sort((a, b) => a.traits.order - b.traits.order);

export const GAME_IDS: readonly GameId[] = inOrder.map(({ id }) => id);

export const GAMES = Object.fromEntries<ListedGame>(inOrder.map((game) => [game.id, game])) as Record<
  GameId,
  ListedGame
>;

export const BOARDS: Readonly<Record<BoardId, Game>> = { ...GAMES, 'roll-off': rollOff };

export const BOARD_IDS: readonly BoardId[] = [...GAME_IDS, 'roll-off'];
