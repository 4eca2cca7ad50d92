// A small seeded sample of `npm run simulate`. It catches a change that breaks the teaching; the full run measures it.
import { expect, test } from 'vitest';
import { STEADY } from '../../../scripts/simulate/profiles';
import { playLesson } from '../../../scripts/simulate/lessons';
import { mean } from '../../../scripts/simulate/report';
import { slipFigures, successRow, tapperRow } from '../../../scripts/simulate/tutoring';
import { SLIPS } from '../../../src/learning/slips';
import { LESSONS } from '../../../src/files/shipped-lessons';

test.each(Object.entries(STEADY))(
  'a %s learner is right on 75–90 of 100 first tries from every age',
  (name, traits) => {
    expect(successRow(name, traits, 3).isMet).toBe(true);
  },
);

test('a random tapper is kept at levels 1–2', () => {
  expect(tapperRow(1).isMet).toBe(true);
});

test.each(SLIPS)('the slip %s gets enough chances to show, and is usually named', (slip) => {
  const { chances, named } = slipFigures(slip, 4);
  expect(chances).toBeGreaterThan(7);
  expect(named).toBeGreaterThan(0.5);
});

const PLAYS = new Map(LESSONS.map((lesson) => [lesson, [1, 2, 3].map((seed) => playLesson(lesson, seed))]));

test.each(LESSONS)('$id takes two children 4–12 minutes, and asks each its own skill about five times', (lesson) => {
  const average = (figure) => mean(PLAYS.get(lesson).map((play) => play[figure]));
  expect(average('minutes')).toBeGreaterThan(4);
  expect(average('minutes')).toBeLessThan(12);
  expect(average('onOwnSkill')).toBeGreaterThan(4);
  expect(average('firstAct')).toBeLessThan(15);
  expect(average('scoring')).toBeLessThan(0.4);
});

test('most lesson matches end by the rules', () => {
  expect(mean([...PLAYS.values()].flat().flatMap(({ endsByRules }) => endsByRules.map(Number)))).toBeGreaterThan(0.85);
});
