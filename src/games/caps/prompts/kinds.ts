import type { Kind } from '../../../learning/kinds';

/**
 * Asked about a move, in both cap games. Those marked "always" suit every move, turning to a count of hops where the
 * board's numbers are too large or the track ends. A kind that does not suit gives its turn to the next of its level.
 */
export const MOVE_KINDS = [
  /** Always: one tap a hop, while the pips go out. */
  { kind: 'count-hops', skill: 'count', level: 1 },
  /** Always: find as many dots as the die has pips. */
  { kind: 'match-pips', skill: 'pips', level: 1 },
  /** Always: one tap a hop, as the circles are named. */
  { kind: 'walk-circles', skill: 'count-on', level: 2 },
  /** Always: which numeral is on the die? */
  { kind: 'name-pips', skill: 'pips', level: 2 },
  /** Always: five hops in all, two made, with the pips shown. */
  { kind: 'hops-left', skill: 'subtract', level: 3 },
  /** 4 + 3 in a ten-frame: from the track, within 10. */
  { kind: 'add-pips', skill: 'add', level: 3 },
  /** Always: "You are on 7. What comes next?", hop by hop. */
  { kind: 'next-circle', skill: 'count-on', level: 3 },
  /** Always: 5 − 2 hops in numerals. */
  { kind: 'take-hops', skill: 'subtract', level: 4 },
  /** 9 + 4 in numerals, away from the board: from the track, within 20. */
  { kind: 'add-move', skill: 'add', level: 4 },
  /** Tap the landing circle at once: within 20. */
  { kind: 'landing', skill: 'count-on', level: 4 },
  /** "What must you roll to catch red?": a rival up to 10 ahead of the landing circle, within 20. */
  { kind: 'catch-up', skill: 'subtract', level: 5 },
  /** 8 + 5 by way of ten: a move that passes circle 10. */
  { kind: 'make-ten', skill: 'add', level: 5 },
  /** 13 + ? = 20 from the landing circle; past 20, 2 + ? = 5 hops. */
  { kind: 'missing-part', skill: 'add', level: 5 },
  /** Two tens and seven ones: 27 or 72? */
  { kind: 'tens-and-ones', skill: 'add', level: 6 },
  /** 28 + 5: a move that crosses a ten, or starts from 20 or more. */
  { kind: 'big-sum', skill: 'add', level: 6 },
  /** 18 + 5 or 20 + 2: a move from 6 or more. */
  { kind: 'further', skill: 'compare', level: 6 },
  /** 21 − 13: a rival up to 10 ahead of the landing circle, past 10. */
  { kind: 'gap', skill: 'subtract', level: 6 },
] as const satisfies readonly Kind[];

/** Asked when a stack covers, when captives are locked up, and when the standing decides the match. */
export const CAPTIVE_KINDS = [
  { kind: 'match-captives', skill: 'count', level: 1 },
  { kind: 'count-captives', skill: 'count', level: 2 },
  { kind: 'add-captives', skill: 'add', level: 3 },
  { kind: 'fuller-house', skill: 'compare', level: 2 },
  { kind: 'house-lead', skill: 'compare', level: 5 },
  { kind: 'most-caps', skill: 'compare', level: 2 },
  { kind: 'add-standing', skill: 'add', level: 5 },
  { kind: 'standing-lead', skill: 'compare', level: 6 },
] as const satisfies readonly Kind[];

export const ROLL_OFF_KINDS = [
  { kind: 'match-dice', skill: 'count', level: 1 },
  { kind: 'count-dice', skill: 'count', level: 2 },
  { kind: 'add-dice', skill: 'add', level: 3 },
  { kind: 'add-rolls', skill: 'add', level: 4 },
  { kind: 'more-pips', skill: 'compare', level: 2 },
  { kind: 'higher-sum', skill: 'compare', level: 4 },
  { kind: 'sum-lead', skill: 'compare', level: 6 },
] as const satisfies readonly Kind[];

export const ALL_KINDS = [...MOVE_KINDS, ...CAPTIVE_KINDS, ...ROLL_OFF_KINDS];

export type MoveKind = (typeof MOVE_KINDS)[number]['kind'];
export type KindName = (typeof ALL_KINDS)[number]['kind'];
