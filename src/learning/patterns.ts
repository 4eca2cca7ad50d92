import type { Result } from './attempt';
import { SLIPS, type Slip } from './slips';

const RECENT_CHANCES = 20;
const LEAST_TIMES = 3;
/** "About 40%": seven of twenty is enough. */
const LEAST_SHARE = 0.35;
const STARK_SHARE = 0.4;

/** The slips that may be habits, for an adult to hear of. `results` come oldest first. */
export function likelySlips(results: readonly Result[]): Slip[] {
  const own = results.filter(({ outcome }) => outcome !== 'helped');
  return SLIPS.filter((slip) => {
    const chances = own.filter((result) => result.chances.includes(slip)).slice(-RECENT_CHANCES);
    const errors = chances.filter((result) => result.slips.includes(slip)).map(errorOf);
    // Entering wrongly can give one too few or one too many, and a habit keeps to one of them.
    const forms = slip === 'entry' ? [-1, 1].map((side) => errors.filter((error) => error === side)) : [errors];
    return forms.some((form) => isHabit(form, chances));
  });
}

const errorOf = ({ given, expected }: Result): number => (given[0] ?? expected) - expected;

/** The opposite of an error is one as large on the other side of the answer. */
function isHabit(errors: readonly number[], chances: readonly Result[]): boolean {
  const opposites = chances.map(errorOf).filter((error) => errors.includes(-error) && !errors.includes(error));
  // Any child is sometimes off by one, so that alone needs one more showing, unless it is frequent and all one way.
  const isStark = opposites.length === 0 && errors.length >= STARK_SHARE * chances.length;
  const leastTimes = LEAST_TIMES + (!isStark && errors.every((error) => Math.abs(error) === 1) ? 1 : 0);
  return errors.length >= Math.max(leastTimes, LEAST_SHARE * chances.length, 2 * opposites.length + 1);
}
