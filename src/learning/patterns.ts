import type { Result } from './attempt';
import { SLIPS, type Slip } from './slips';

const RECENT_CHANCES = 20;
const LEAST_TIMES = 3;
/** "About 40%": seven of twenty is enough. */
const LEAST_SHARE = 0.35;

/** The slips that may be habits, for an adult to hear of. `results` come oldest first. */
export function likelySlips(results: readonly Result[]): Slip[] {
  const own = results.filter(({ outcome }) => outcome !== 'helped');
  return SLIPS.filter((slip) => {
    const chances = own.filter((result) => result.chances.includes(slip)).slice(-RECENT_CHANCES);
    return [-1, 1].some((side) => isHabit(slip, side, chances));
  });
}

const errorOf = ({ given, expected }: Result): number => (given[0] ?? expected) - expected;

/** A habit errs on one `side` of the answer; its opposite is an error as large on the other side. */
function isHabit(slip: Slip, side: number, chances: readonly Result[]): boolean {
  const errors = chances
    .filter((result) => result.slips.includes(slip))
    .map(errorOf)
    .filter((error) => Math.sign(error) === side);
  const opposites = chances.filter((result) => errors.includes(-errorOf(result)));
  // Any child is sometimes off by one, so that alone needs one more showing.
  const leastTimes = LEAST_TIMES + (errors.every((error) => error === side) ? 1 : 0);
  return errors.length >= Math.max(leastTimes, LEAST_SHARE * chances.length, 2 * opposites.length + 2);
}
