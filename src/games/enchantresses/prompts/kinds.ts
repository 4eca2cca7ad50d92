import type { Kind } from '../../../learning/kinds';
import type { Level } from '../../../learning/skills';

/** It is asked from `level`, and is no harder than `upTo` whoever answers it. */
interface RangedKind extends Kind {
  readonly upTo: Level;
}

/** Asked during play, about public facts only. docs/lessons.md says what each kind asks. */
const PLAY_KINDS = [
  { kind: 'token-suits', skill: 'sort', level: 1, upTo: 2 },
  { kind: 'count-cauldron', skill: 'count', level: 1, upTo: 3 },
  { kind: 'one-more', skill: 'add', level: 2, upTo: 4 },
  { kind: 'two-cauldrons', skill: 'add', level: 3, upTo: 5 },
  { kind: 'all-cauldrons', skill: 'add', level: 5, upTo: 6 },
  { kind: 'fill-to-ten', skill: 'add', level: 5, upTo: 6 },
  { kind: 'after-gift', skill: 'add', level: 2, upTo: 4 },
  { kind: 'both-hands', skill: 'add', level: 3, upTo: 6 },
  { kind: 'one-fewer', skill: 'subtract', level: 2, upTo: 4 },
  { kind: 'what-if-hair', skill: 'add', level: 3, upTo: 6 },
  { kind: 'what-if-wrong', skill: 'subtract', level: 3, upTo: 6 },
  { kind: 'fuller-cauldron', skill: 'compare', level: 1, upTo: 4 },
  { kind: 'fuller-hand', skill: 'compare', level: 2, upTo: 4 },
  { kind: 'cauldron-gap', skill: 'compare', level: 5, upTo: 6 },
] as const satisfies readonly RangedKind[];

const SCORING_KINDS = [
  { kind: 'sort-tokens', skill: 'sort', level: 1, upTo: 3 },
  { kind: 'spot-wrong', skill: 'sort', level: 4, upTo: 4 },
  { kind: 'count-right', skill: 'count', level: 1, upTo: 3 },
  { kind: 'count-wrong', skill: 'count', level: 1, upTo: 3 },
  { kind: 'count-dots', skill: 'add', level: 1, upTo: 2 },
  { kind: 'add-strengths', skill: 'add', level: 3, upTo: 5 },
  { kind: 'make-ten', skill: 'add', level: 5, upTo: 5 },
  { kind: 'three-strengths', skill: 'add', level: 5, upTo: 5 },
  { kind: 'pair-off', skill: 'subtract', level: 2, upTo: 2 },
  { kind: 'take-away', skill: 'subtract', level: 3, upTo: 5 },
  { kind: 'count-back', skill: 'subtract', level: 4, upTo: 4 },
  { kind: 'prince-hair', skill: 'add', level: 1, upTo: 5 },
  { kind: 'horse-hair', skill: 'subtract', level: 2, upTo: 4 },
  { kind: 'whole-score', skill: 'add', level: 6, upTo: 6 },
  { kind: 'best-potion', skill: 'compare', level: 1, upTo: 5 },
  { kind: 'winning-margin', skill: 'compare', level: 5, upTo: 6 },
] as const satisfies readonly RangedKind[];

export const ENCHANTRESSES_KINDS = [...PLAY_KINDS, ...SCORING_KINDS];

export type KindName = (typeof ENCHANTRESSES_KINDS)[number]['kind'];

export const KIND_NAMED = Object.fromEntries(ENCHANTRESSES_KINDS.map((one) => [one.kind, one as RangedKind])) as Record<
  KindName,
  RangedKind
>;
