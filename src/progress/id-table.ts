/** Where room is short, a skill or a lesson is named by its place here. Add new ones at the end, and remove none. */
export interface IdTable {
  readonly skills: readonly string[];
  readonly lessons: readonly string[];
}

export const ID_TABLE: IdTable = {
  skills: [
    'pips',
    'sort',
    'count',
    'count-on',
    'add',
    'subtract',
    'compare',
    'bonds',
    'order',
    'equal',
    'tens',
    'stories',
    'write',
  ],
  lessons: [
    'chase-further',
    'chase-hops',
    'chase-hops-left',
    'chase-how-many',
    'chase-landing',
    'chase-through-ten',
    'potion-count-back',
    'potion-make-ten',
    'potion-more',
    'potion-pairs',
    'potion-sort',
    'potion-strengths',
    'potion-whole-score',
    'race-big-sums',
    'race-catch-up',
    'race-circles',
    'race-count-on',
    'race-pips',
    'race-sums',
  ],
};
