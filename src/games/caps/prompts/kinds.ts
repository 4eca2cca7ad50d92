import { choosePrompts, type PromptKind } from '../../../learning/kinds';
import type { PromptSettings, PromptTrigger } from '../../../learning/prompt';
import { YARD, type Moved } from '../turn';
import { crossesTen, type CountedMove } from './count';
import { aboutDie, countHops, landing, nextCircle, walkCircles } from './counting';
import { catchUp, further, gap, missingPart } from './distances';
import { tensAndOnes } from './place-value';
import { addMove, addPips, bigSum, hopsLeft, makeTen } from './sums';

/**
 * Asked about a move, in both cap games. Those marked "always" suit every move, turning to a count of hops where the
 * board's numbers are too large or the track ends. A kind that does not suit gives its turn to the next of its level.
 */
export const MOVE_KINDS: readonly PromptKind<CountedMove>[] = [
  /** Always: one tap a hop, while the pips go out. */
  { kind: 'count-hops', skill: 'count', level: 1, make: countHops },
  /** Always: find as many dots as the die has pips. */
  { kind: 'match-pips', skill: 'pips', level: 1, make: aboutDie },
  /** Always: one tap a hop, as the circles are named. */
  { kind: 'walk-circles', skill: 'count-on', level: 2, make: walkCircles },
  /** Always: which numeral is on the die? */
  { kind: 'name-pips', skill: 'pips', level: 2, make: aboutDie },
  /** Always: five hops in all, two made, with the pips shown. */
  { kind: 'hops-left', skill: 'subtract', level: 3, make: hopsLeft },
  /** 4 + 3 in a ten-frame: from the track, within 10. */
  { kind: 'add-pips', skill: 'add', level: 3, make: addPips },
  /** Always: "You are on 7. What comes next?", hop by hop. */
  { kind: 'next-circle', skill: 'count-on', level: 3, make: nextCircle },
  /** Always: 5 − 2 hops in numerals. */
  { kind: 'take-hops', skill: 'subtract', level: 4, make: hopsLeft },
  /** 9 + 4 in numerals, away from the board: from the track, within 20. */
  { kind: 'add-move', skill: 'add', level: 4, make: addMove },
  /** Tap the landing circle at once: within 20. */
  { kind: 'landing', skill: 'count-on', level: 4, make: landing },
  /** "What must you roll to catch red?": a rival up to 10 ahead of the landing circle, within 20. */
  { kind: 'catch-up', skill: 'subtract', level: 5, easiest: 3, make: catchUp },
  /** 8 + 5 by way of ten: a move that passes circle 10. */
  { kind: 'make-ten', skill: 'add', level: 5, make: makeTen },
  /** 13 + ? = 20 from the landing circle; past 20, 2 + ? = 5 hops. */
  { kind: 'missing-part', skill: 'add', level: 5, easiest: 3, make: missingPart },
  /** Two tens and seven ones: 27 or 72? */
  { kind: 'tens-and-ones', skill: 'add', level: 6, make: tensAndOnes },
  /** 28 + 5: a move that crosses a ten, or starts from 20 or more. */
  { kind: 'big-sum', skill: 'add', level: 6, make: bigSum },
  /** 18 + 5 or 20 + 2: a move along the track. */
  { kind: 'further', skill: 'compare', level: 6, make: further },
  /** 21 − 13: a rival up to 10 ahead of the landing circle, past 10. */
  { kind: 'gap', skill: 'subtract', level: 6, make: gap },
];

/** Coming in and crossing a ten are where children slip, and few moves do either, so those chances are not let go. */
function aptKinds(move: CountedMove, { levels }: PromptSettings): string[] {
  if (move.from !== YARD) return crossesTen(move) ? ['big-sum', 'make-ten'] : [];
  return levels['count-on'] <= 5 ? ['landing', 'next-circle', 'walk-circles', 'count-hops'] : [];
}

/** Most moves pass unasked, so the board is read only when prompts are wanted. */
export const moveTrigger = ({ seat, from }: Moved, readMove: () => CountedMove): PromptTrigger => ({
  seat,
  essential: from === YARD,
  prompts(settings) {
    const move = readMove();
    const isFree = settings.skills.length === 0 && settings.kinds.length === 0;
    return choosePrompts(MOVE_KINDS, move, isFree ? { ...settings, kinds: aptKinds(move, settings) } : settings);
  },
});
