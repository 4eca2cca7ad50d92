import { last, range } from '../../src/core/lists';
import { chance, pick, seededRng } from '../../src/core/rng';
import { abilityFrom } from '../../src/learning/check';
import { levelAt, startingEstimates } from '../../src/learning/estimates';
import { checkOf } from '../../src/session/check';
import { activityPlan } from '../../src/session/plan';
import { newClock } from './clock';
import { chanceOfRight, guessingLearner, SPREAD } from './learners';
import { child } from './players';
import { AGES } from './profiles';
import { mean, percent, percentile, printTable, share } from './report';
import { playSession } from './table';

const LEARNER_STREAM = 400;

/** A new child of any ability from 1 to 6, whatever her age says. */
export function playCheck(seed: number) {
  const rng = seededRng(seed, LEARNER_STREAM);
  const ability = rng.int(50, 649) / 100;
  const talents = new Map<string, number>();
  const learner = guessingLearner((skill, level) => {
    talents.set(skill, talents.get(skill) ?? (SPREAD * rng.int(-100, 100)) / 100);
    return chance(chanceOfRight(ability + (talents.get(skill) ?? 0), level), rng);
  }, rng);
  const plan = activityPlan({ activity: 'check' }, [child(startingEstimates(pick(AGES, rng)))], seed);
  const end = last([...playSession(plan, [learner], rng, newClock())]).after;
  const { answers, expected } = checkOf(end, 0);
  const error = Math.abs(levelAt(abilityFrom(answers, expected).rating) - Math.round(ability));
  return { error, answers, minutes: end.seconds / 60 };
}

export function printChecks(runs: number, firstSeed: number): void {
  const checks = range(firstSeed, firstSeed + runs - 1).map(playCheck);
  const counts = checks.map(({ answers }) => answers.length);
  const [near, least, most] = [share(checks, ({ error }) => error <= 1), Math.min(...counts), Math.max(...counts)];
  const right = mean(checks.map(({ answers }) => share(answers, ({ isRight }) => isRight)));
  const minutes = checks.map((check) => check.minutes);
  printTable(
    `The check: ${runs} new children, seeds from ${firstSeed}.`,
    ['Measure', 'Result'],
    [
      { cells: ['Placed within one level', percent(near)], isMet: near >= 0.9 },
      { cells: ['Placed at her very level', percent(share(checks, ({ error }) => error === 0))], isMet: null },
      { cells: ['Tasks', `${least}–${most}, mean ${mean(counts).toFixed(1)}`], isMet: least >= 12 && most <= 16 },
      { cells: ['Right', percent(right)], isMet: null },
      {
        cells: ['Minutes, median and 95th', [50, 95].map((rank) => percentile(minutes, rank).toFixed(1)).join(', ')],
        isMet: null,
      },
    ],
  );
}
