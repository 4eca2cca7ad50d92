import { expect, test } from 'vitest';
import { beginAsking, isAnswered, respond, resultOf, rungOf } from '../../../src/learning/ladder';

const says = (key) => ({ say: { key } });
const strip = { from: 5, to: 15, origin: 7 };

/** 7 + 3, to be picked or walked. */
const promptOf = (kind) => ({
  kind: 'landing',
  skill: 'count-on',
  level: 4,
  numbers: [7, 3],
  conclusion: says('praise'),
  questions: [
    {
      ask: { ...says('ask'), figure: [{ kind: 'die', value: 3 }] },
      input: { kind, ...strip, direction: 1 },
      answers: [10],
      slips: [{ slip: 'counted-start', answer: 9, response: says('slip') }],
      hint: says('hint'),
      together: { ...says('together'), walk: { ...strip, direction: 1, until: 10 } },
      shown: says('shown'),
    },
  ],
});
const after = (taps, kind = 'pick') => taps.reduce(respond, beginAsking(promptOf(kind)));

test.each([
  [[], 'ask'],
  [[9], 'slip'],
  [[14], 'hint'],
  [[14, 9], 'together'],
  [[14, 9, 8, 9, 10, 12], 'shown'],
])('after the taps %j the guide says her %s', (taps, key) => expect(rungOf(after(taps)).display.say.key).toBe(key));

test('a wrong answer cannot be given twice', () => {
  expect(rungOf(after([9])).taps).not.toContain(9);
  expect(after([9, 9])).toEqual(after([9]));
});

test('counting together offers one hop at a time and puts out a pip for each, and then she answers again', () => {
  expect(rungOf(after([14, 9])).taps).toEqual([8]);
  expect(rungOf(after([14, 9, 8, 9])).display.figure).toEqual([{ kind: 'die', value: 3, spent: 2 }]);
  expect(rungOf(after([14, 9, 8, 9, 10]))).toMatchObject({ position: null, isGuided: false });
});

test('on the top rung only the right answer is left, and she still taps it', () => {
  const top = after([14, 9, 8, 9, 10, 12]);
  expect([isAnswered(top), rungOf(top).taps]).toEqual([false, [10]]);
});

test('on a walk she decides when to stop, so she can stop short or overshoot', () => {
  expect(rungOf(after([], 'walk')).taps).toEqual([8]);
  expect(rungOf(after([8, 9, 10], 'walk')).taps).toEqual([11, 'done']);
  expect(rungOf(after([8, 9, 'done'], 'walk'))).toMatchObject({ position: 7, display: says('slip') });
  expect(isAnswered(after([8, 9, 10, 'done'], 'walk'))).toBe(true);
});

test.each([
  [[10], { outcome: 'first-try', given: [10], slips: [], chances: ['counted-start'] }],
  [[9, 10], { outcome: 'hinted', given: [9, 10], expected: 10, slips: ['counted-start'] }],
  [[14, 9, 8, 9, 10, 10], { outcome: 'hinted', given: [14, 9, 10], slips: [] }],
  [[14, 9, 8, 9, 10, 12, 10], { outcome: 'shown', given: [14, 9, 12, 10] }],
  [['helped', 10], { outcome: 'helped' }],
  [['helped', 'helped', 10], { outcome: 'first-try' }],
])('the taps %j are recorded once, as %j', (taps, result) => expect(resultOf(after(taps))).toMatchObject(result));

test('in a worked example the guide shows every answer', () => {
  expect(rungOf(beginAsking(promptOf('pick'), true))).toMatchObject({ isGuided: true, taps: [10] });
});
