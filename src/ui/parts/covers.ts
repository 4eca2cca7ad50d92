import type { GameId } from '../../games/options';

const urls = import.meta.glob<string>('./*.svg', {
  base: '../../../assets/covers',
  query: '?url',
  import: 'default',
  eager: true,
});

export const coverUrl = (game: GameId): string | undefined => urls[`./${game}.svg`];
