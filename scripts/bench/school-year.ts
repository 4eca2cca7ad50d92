import { ANIMALS } from '../../src/art/avatar-ids';
import { at, range } from '../../src/core/lists';
import { chance, pick, seededRng, type Rng } from '../../src/core/rng';
import type { Result } from '../../src/learning/attempt';
import { LEVELS } from '../../src/learning/skills';
import { DONE } from '../../src/progress/kinds/done';
import type { ProgressStore } from '../../src/progress/store';
import { VISIT } from '../../src/progress/kinds/visit';

/** 1 September 2026, in seconds. */
export const TERM_START = 1_788_249_600;
export const DAY = 86_400;

const SESSIONS_A_WEEK = 3;
const ANSWERS_A_SESSION = 25;

const KINDS = [
  { kind: 'name-pips', skill: 'pips' },
  { kind: 'sort-tokens', skill: 'sort' },
  { kind: 'count-cauldron', skill: 'count' },
  { kind: 'landing', skill: 'count-on' },
  { kind: 'add-strengths', skill: 'add' },
  { kind: 'take-hops', skill: 'subtract' },
  { kind: 'winning-margin', skill: 'compare' },
] as const;
const LESSONS = ['race-sums', 'chase-through-ten', 'potion-whole-score', 'potion-count-back'];

/** A made-up answer that takes a little more room than a real one: one in five is wrong at first. */
export function madeUpResult(rng: Rng): Result {
  const [from, roll] = [rng.int(1, 40), rng.int(1, 6)];
  const expected = from + roll;
  const misses = chance(0.2, rng) ? range(1, rng.int(1, 3)).map(() => expected + pick([-1, 1, 2], rng)) : [];
  const { kind, skill } = pick(KINDS, rng);
  return {
    kind,
    skill,
    level: pick(LEVELS, rng),
    numbers: [from, roll],
    outcome: misses.length === 0 ? 'first-try' : misses.length < 3 ? 'hinted' : 'shown',
    expected,
    given: [...misses, expected],
    slips: misses[0] === expected - 1 ? ['counted-start'] : [],
    chances: ['counted-start', 'overshot', 'restarted', 'backwards'],
  };
}

/** Thirty children and 36 weeks make 81,000 attempts. */
export function playSchoolYear(store: ProgressStore, children = 30, weeks = 36): void {
  const rng = seededRng(1);
  for (const place of range(0, children - 1)) {
    const details = { avatar: at(ANIMALS, place % ANIMALS.length), name: `Ребёнок номер ${place + 1}`, age: 6 };
    const child = store.addChild(details, String(place).padStart(9, 'c')).id;
    for (const count of range(0, weeks * SESSIONS_A_WEEK - 1)) {
      const session = `${place}s${count}`.padStart(10, 's');
      const start = TERM_START + Math.floor((7 * count) / SESSIONS_A_WEEK) * DAY;
      let now = start;
      const attempts = range(0, ANSWERS_A_SESSION - 1).map((index) => ({
        child,
        session,
        index,
        at: (now += rng.int(5, 45)),
        stamp: now,
        ...madeUpResult(rng),
      }));
      const lesson = pick(LESSONS, rng);
      const visit = { session, child, at: start, seconds: now - start, game: 'enchantresses', lesson, completed: true };
      store.records.add(VISIT, { child, name: session }, { visit, attempts });
      store.records.add(DONE, { child, name: lesson }, true);
    }
  }
}
