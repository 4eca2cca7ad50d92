import type { GameId } from '../../games/options';

const covers = import.meta.glob<string>('./*.svg', {
  base: '../../../assets/covers',
  query: '?url',
  import: 'default',
  eager: true,
});

const backdrops = import.meta.glob<string>('./*.svg', {
  base: '../../../assets/scenery',
  query: '?url',
  import: 'default',
  eager: true,
});

export const backdropUrl = (game: GameId): string | undefined => backdrops[`./${game}.svg`];

export const coverUrl = (game: string): string | undefined => covers[`./${game}.svg`];
