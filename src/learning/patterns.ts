import type { Result } from './attempt';
import { SLIPS, type Slip } from './slips';

const RECENT_CHANCES = 20;
const LEAST_TIMES = 3;
/** "About 40%": seven of twenty is enough. */
const LEAST_SHARE = 0.35;

const isOff = (by: number) => (result: Result) => result.given[0] === result.expected + by;

/** The slips that may be habits, for an adult to hear of. `results` come oldest first. */
export function likelySlips(results: readonly Result[]): Slip[] {
  const own = results.filter(({ outcome }) => outcome !== 'helped');
  return SLIPS.filter((slip) => {
    const chances = own.filter((result) => result.chances.includes(slip)).slice(-RECENT_CHANCES);
    const shown = chances.filter((result) => result.slips.includes(slip));
    const opposite = chances.filter(
      (result) => shown.some((one) => isOff(one.expected - (one.given[0] ?? 0))(result)) && !shown.includes(result),
    );
    return shown.length >= Math.max(LEAST_TIMES, LEAST_SHARE * chances.length, 2 * opposite.length + 2);
  });
}
