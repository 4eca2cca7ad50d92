import type { Moment } from '../../../learning/prompt';
import type { CountedMove } from './count';
import { countHops, landing, matchPips, namePips, nextCircle, walkCircles } from './counting';
import { catchUp, further, gap, missingPart } from './distances';
import { promptsFrom, type Draft } from './draft';
import type { MoveKind } from './kinds';
import { addMove, addPips, bigSum, hopsLeft, makeTen } from './sums';

const draftsOf = (move: CountedMove, turn: number): Record<MoveKind, () => Draft | null> => ({
  'count-hops': () => countHops(move),
  'match-pips': () => matchPips(move, turn),
  'walk-circles': () => walkCircles(move),
  'name-pips': () => namePips(move),
  'next-circle': () => nextCircle(move),
  'add-pips': () => addPips(move),
  'hops-left': () => hopsLeft(move, turn, true),
  landing: () => landing(move),
  'add-move': () => addMove(move),
  'take-hops': () => hopsLeft(move, turn, false),
  'missing-part': () => missingPart(move, turn),
  'catch-up': () => catchUp(move),
  'make-ten': () => makeTen(move),
  'big-sum': () => bigSum(move),
  further: () => further(move, turn),
  gap: () => gap(move),
});

export const moveMoment = (move: CountedMove): Moment => ({
  seat: move.seat,
  shared: false,
  essential: false,
  prompts: (brief) => promptsFrom(draftsOf(move, brief.asked), brief),
});
