// A small seeded sample of `npm run simulate`. It catches a change that breaks the teaching; the full run measures it.
import { beforeAll, expect, test } from 'vitest';
import { playCheck } from '../../../scripts/simulate/checks';
import { PACES } from '../../../scripts/simulate/growing';
import { SLIPPING, STEADY } from '../../../scripts/simulate/profiles';
import { share } from '../../../scripts/simulate/report';
import { slipFigures, successRow, tapperRow } from '../../../scripts/simulate/tutoring';
import { playYear, tutor } from '../../../scripts/simulate/year';
import { longestRun } from '../../../scripts/simulate/year-report';
import { loadActivities } from '../../../src/activities/registry';
import { range } from '../../../src/core/lists';
import { LESSONS } from '../../../src/files/shipped-lessons';

beforeAll(() => loadActivities());

test.each(Object.entries(STEADY))(
  'a %s learner is right on 75–90 of 100 first tries from every age',
  (name, traits) => {
    expect(successRow(name, traits, 3).isMet).toBe(true);
  },
);

test('a random tapper is kept at levels 1–2', () => {
  expect(tapperRow(1).isMet).toBe(true);
});

test.each(Object.keys(SLIPPING))('the slip %s gets enough chances to show, and is usually named', (slip) => {
  const { chances, named } = slipFigures(slip, 4);
  expect(chances).toBeGreaterThan(7);
  expect(named).toBeGreaterThan(0.5);
});

test('over a year the tutor keeps a child mostly right, and what it calls secure she mostly has', () => {
  const year = playYear(tutor(LESSONS), PACES.average, 1);
  expect(year.success).toBeGreaterThan(0.75);
  expect(year.success).toBeLessThan(0.9);
  expect(share(year.claims, Boolean)).toBeGreaterThan(0.85);
  expect(longestRun(year)).toBeLessThan(3);
});

test('the check takes 12 to 16 tasks, and nearly always places a child within a level', () => {
  const checks = range(1, 20).map(playCheck);
  expect(checks.filter(({ answers }) => answers.length < 12 || answers.length > 16)).toEqual([]);
  expect(share(checks, ({ error }) => error <= 1)).toBeGreaterThan(0.8);
});
