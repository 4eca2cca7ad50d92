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

test.each(LESSONS)('$id takes two children 5–10 minutes, and asks each its own skill five times', (lesson) => {
  const plays = [1, 2, 3].map((seed) => playLesson(lesson, seed));
  const minutes = mean(plays.map((play) => play.minutes));
  expect(minutes).toBeGreaterThan(5);
  expect(minutes).toBeLessThan(10);
  expect(mean(plays.map((play) => play.onOwnSkill))).toBeGreaterThanOrEqual(5);
});
