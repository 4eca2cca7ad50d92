import type { GameId } from '../../../games/options';
import type { Card } from './card';

const cards = import.meta.glob<readonly Card[]>('../../../games/*/pages/cards.tsx', { import: 'CARDS', eager: true });

/** A game without cards opens on its written rules. */
export const cardsOf = (game: GameId): readonly Card[] => cards[`../../../games/${game}/pages/cards.tsx`] ?? [];
