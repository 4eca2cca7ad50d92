import { range, unique } from '../../src/core/lists';
import type { Lesson } from '../../src/course/lesson';
import { secureLevel } from '../../src/learning/skill-summary';
import { SKILLS } from '../../src/learning/skills';
import { PACES, type Pace } from './growing';
import { blindTapper } from './learners';
import { mean, percent, percentile, printTable, share, type Row } from './report';
import { inOrder, playYear, sameLessons, tutor, type Year } from './year';

const NO_PACE: Pace = { lead: 0, rate: 0 };

export const longestRun = ({ played }: Year): number =>
  Math.max(...played.map((lesson, day) => [...played.slice(day), null].findIndex((other) => other !== lesson)));

export const tapperYear = (lessons: readonly Lesson[], seed: number): Year =>
  playYear(tutor(lessons), NO_PACE, seed, blindTapper);

export function printYears(lessons: readonly Lesson[], runs: number, firstSeed: number): void {
  const seeds = range(firstSeed, firstSeed + runs - 1);
  const learners = Object.values(PACES).map((pace) =>
    seeds.map((seed) => {
      const year = playYear(tutor(lessons), pace, seed);
      return {
        ...year,
        fixed: playYear(inOrder(lessons), pace, seed),
        same: playYear(sameLessons(year.played), pace, seed),
      };
    }),
  );
  type Years = (typeof learners)[number];
  function row(
    name: string,
    measure: (years: Years) => number,
    text: (value: number) => string,
    isMet?: (value: number) => boolean,
  ): Row {
    const values = learners.map(measure);
    return { cells: [name, ...values.map(text)], isMet: isMet ? values.every(isMet) : null };
  }
  const average = (figure: (year: Years[number]) => number) => (years: Years) => mean(years.map(figure));
  const tenths = (value: number) => value.toFixed(1);
  const signed = (value: number) => `${value < 0 ? '−' : '+'}${tenths(Math.abs(value))}`;
  const secured = ({ estimates }: Year) => SKILLS.filter((skill) => secureLevel(estimates, skill) > 0).length;

  printTable(
    `A year: ${runs} children of each kind, seeds from ${firstSeed}.`,
    ['Measure', ...Object.keys(PACES)],
    [
      row(
        'Right at the first try',
        average(({ success }) => success),
        percent,
        (rate) => rate >= 0.75 && rate <= 0.9,
      ),
      row(
        'Called secure, and really had',
        (years) =>
          share(
            years.flatMap(({ claims }) => claims),
            Boolean,
          ),
        percent,
        (rate) => rate >= 0.9,
      ),
      row('Skills with a secure level at the end, of 13', average(secured), tenths),
      row(
        'Skill levels held at the end',
        average(({ held }) => held),
        tenths,
      ),
      row(
        'Of those, gained in the year',
        average(({ gained }) => gained),
        tenths,
      ),
      row(
        'Beside the course in order, with no review',
        average(({ held, fixed }) => held - fixed.held),
        signed,
        (lead) => lead > 0,
      ),
      row(
        'Beside her own lessons in order, with no review',
        average(({ held, same }) => held - same.held),
        signed,
        (lead) => lead > 0,
      ),
      row(
        'Prompts in a lesson, median',
        (years) =>
          percentile(
            years.flatMap(({ prompts }) => prompts),
            50,
          ),
        String,
        (count) => count >= 15,
      ),
      row(
        'Different lessons played',
        average(({ played }) => unique(played).length),
        tenths,
      ),
      row(
        'Most times running for one lesson',
        (years) => Math.max(...years.map(longestRun)),
        String,
        (times) => times <= 2,
      ),
    ],
  );
}

export function printTappers(lessons: readonly Lesson[], runs: number, firstSeed: number): void {
  const years = range(firstSeed, firstSeed + runs - 1).map((seed) => {
    const year = tapperYear(lessons, seed);
    return { hasNone: year.claims.length === 0, success: year.success, run: longestRun(year) };
  });
  const [clean, run] = [share(years, ({ hasNone }) => hasNone), Math.max(...years.map((year) => year.run))];
  printTable(
    `A random tapper: ${runs} years, seeds from ${firstSeed}.`,
    ['Measure', 'Result'],
    [
      { cells: ['Years in which nothing was ever secure', percent(clean)], isMet: clean >= 0.99 },
      { cells: ['Right at the first try', percent(mean(years.map(({ success }) => success)))], isMet: null },
      { cells: ['Most times running for one lesson', run], isMet: run <= 2 },
    ],
  );
}
