export const CREATURES = ['duck', 'butterfly', 'snail'] as const;
export type Creature = (typeof CREATURES)[number];

export interface Story {
  readonly creature: Creature;
  /** How many there are while each line is told. */
  readonly told: readonly number[];
  /** How many there are as each of the questions that she acts out begins. */
  readonly starts: readonly number[];
  /** And as each ends, which the second hint shows. */
  readonly ends: readonly number[];
  /** How many there were at first: those who came later, or have left, are marked. */
  readonly first: number;
  /** Its last question is about those from here on, and not about all. */
  readonly countsFrom?: number;
  readonly room: number;
  readonly cards: readonly number[];
  /** A row of butterflies, to be compared with the creatures. */
  readonly others?: number;
}

/** The values of the cards that are signs. */
export const [PLUS, MINUS] = [-1, -2];
