import type { PromptSettings, PromptTrigger } from '../../../learning/prompt';
import { YARD, type Moved } from '../turn';
import { crossesTen, type CountedMove } from './count';
import { countHops, landing, matchPips, namePips, nextCircle, walkCircles } from './counting';
import { catchUp, further, gap, missingPart } from './distances';
import { promptsFrom, type Draft } from './draft';
import type { MoveKind } from './kinds';
import { tensAndOnes } from './place-value';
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
  'tens-and-ones': () => tensAndOnes(move, turn),
  further: () => further(move, turn),
  gap: () => gap(move),
});

/** Coming in and crossing a ten are where children slip, and few moves do either, so those chances are not let go. */
function aptKinds(move: CountedMove, { levels }: PromptSettings): MoveKind[] {
  if (move.from !== YARD) return crossesTen(move) ? ['big-sum', 'make-ten'] : [];
  return levels['count-on'] <= 5 ? ['landing', 'next-circle', 'walk-circles', 'count-hops'] : [];
}

/** Most moments pass unasked, so the board is read only when prompts are wanted. */
export const moveTrigger = ({ seat, from }: Moved, readMove: () => CountedMove): PromptTrigger => ({
  seat,
  shared: false,
  essential: from === YARD,
  prompts(settings) {
    const move = readMove();
    const isFree = settings.skills.length === 0 && settings.kinds.length === 0;
    return promptsFrom(
      draftsOf(move, settings.asked),
      isFree ? { ...settings, kinds: aptKinds(move, settings) } : settings,
    );
  },
});
