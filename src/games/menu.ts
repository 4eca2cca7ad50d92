import type { GameId, GameTraits } from './options';

// Found by folder, and not through the catalogue, so that the home screen loads no rules.
const found = import.meta.glob<GameTraits>('./*/traits.ts', { import: 'traits', eager: true });

export function traitsOf(game: GameId): GameTraits {
  const traits = found[`./${game}/traits.ts`];
  if (!traits) throw new Error(`${game} has no traits`);
  return traits;
}

export const MENU: readonly GameId[] = Object.keys(found)
  .map((path) => path.split('/')[1] as GameId)
  .sort((a, b) => traitsOf(a).order - traitsOf(b).order);
