import { expect, test } from 'vitest';
import { beginPrompt, isAnswered, respond, hintStepOf, touch } from '../../../src/learning/ladder';
import { resultOf } from '../../../src/learning/result';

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
const after = (taps, kind = 'pick') => taps.reduce(respond, beginPrompt(promptOf(kind)));

test.each([
  [[], 'ask'],
  [[9], 'slip'],
  [[14], 'counting:say.way.less'],
  [[8], 'counting:say.way.more'],
  [[14, 9], 'together'],
  [[14, 9, 8, 9, 10, 12], 'shown'],
])('after the taps %j the guide says her %s', (taps, key) => expect(hintStepOf(after(taps)).display.say.key).toBe(key));

test('a hint follows the way that it points', () => {
  expect(hintStepOf(after([14])).display.say.values.hint.key).toBe('hint');
});

test('a walk that has no place on the board gets a number line there', () => {
  const { display, keys } = hintStepOf(after([], 'walk'));
  expect([display.marks.aid, keys[3].spot]).toEqual([{ kind: 'number-line', from: 5, to: 15 }, 'number:8']);
});

test('each thing can be touched once, in any order, and touching answers nothing', () => {
  const [question] = promptOf('pick').questions;
  const prompt = { ...promptOf('pick'), questions: [{ ...question, things: { spots: ['a', 'b', 'c'] } }] };
  const state = ['c', 'c', 'nothing', 'a'].reduce(touch, beginPrompt(prompt));
  expect(hintStepOf(state)).toMatchObject({
    counted: 2,
    uncounted: ['b'],
    display: { marks: { counted: ['c', 'a'] } },
  });
  expect(resultOf(respond(state, 10)).outcome).toBe('first-try');
});

test('a wrong answer cannot be given twice', () => {
  expect(hintStepOf(after([9])).taps).not.toContain(9);
  expect(after([9, 9])).toEqual(after([9]));
});

test('counting together offers one hop at a time and puts out a pip for each, and then she answers again', () => {
  expect(hintStepOf(after([14, 9])).taps).toEqual([8]);
  expect(hintStepOf(after([14, 9, 8, 9])).display.figure).toEqual([{ kind: 'die', value: 3, spent: 2 }]);
  expect(hintStepOf(after([14, 9, 8, 9, 10]))).toMatchObject({ inputKind: 'pick', isGuided: false });
});

test('on the top step only the right answer is left, and she still taps it', () => {
  const top = after([14, 9, 8, 9, 10, 12]);
  expect([isAnswered(top), hintStepOf(top).taps]).toEqual([false, [10]]);
});

test('on a walk she decides when to stop, so she can stop short or overshoot', () => {
  expect(hintStepOf(after([], 'walk')).taps).toEqual([8]);
  expect(hintStepOf(after([8, 9, 10], 'walk')).taps).toEqual([11, 'done']);
  expect(hintStepOf(after([8, 9, 'done'], 'walk'))).toMatchObject({ counted: null, taps: [8], display: says('slip') });
  expect(isAnswered(after([8, 9, 10, 'done'], 'walk'))).toBe(true);
});

test.each([
  [[10], { outcome: 'first-try', given: [10], slips: [], chances: ['counted-start'] }],
  [[9, 10], { outcome: 'hinted', given: [9, 10], expected: 10, slips: ['counted-start'] }],
  [[14, 9, 8, 9, 10, 10], { outcome: 'hinted', given: [14, 9, 10], slips: [] }],
  [[14, 9, 8, 9, 10, 12, 10], { outcome: 'shown', given: [14, 9, 12, 10] }],
])('the taps %j are recorded once, as %j', (taps, result) => expect(resultOf(after(taps))).toMatchObject(result));

test('an answer given with an adult’s help is recorded as that', () => {
  expect(resultOf(after([10]), true).outcome).toBe('helped');
});

/** Three bottles, on no board: to be picked out, or put in order. */
function afterBottles(kind, right, taps) {
  const options = [2, 5, 9].map((value) => ({ value, icons: [], label: { key: 'bottle' } }));
  const [question] = promptOf('pick').questions;
  const slips = [{ slip: 'backwards', answer: [9, 5, 2], response: says('slip') }];
  const asked = { ...question, input: { kind, options }, answers: [right], slips, together: says('together') };
  return taps.reduce(respond, beginPrompt({ ...promptOf('pick'), questions: [asked] }));
}

test('a set is right in any order, and a marked option can be unmarked', () => {
  const state = afterBottles('set', [2, 9], [9, 5, 2, 5, 'done']);
  expect(resultOf(state)).toMatchObject({ outcome: 'first-try', expected: 11, detail: { given: [[9, 2]] } });
});

test('an order climbs the same ladder, and is recorded with a numeric summary and its detail', () => {
  expect(hintStepOf(afterBottles('order', [2, 5, 9], [9, 5, 2])).display.say.key).toBe('slip');
  const wrongThrice = [9, 5, 2, 5, 2, 9, 2, 9, 5];
  expect(hintStepOf(afterBottles('order', [2, 5, 9], [...wrongThrice, 2])).taps).toEqual([5]);
  expect(resultOf(afterBottles('order', [2, 5, 9], [9, 5, 2, 2, 5, 9]))).toMatchObject({
    outcome: 'hinted',
    slips: ['backwards'],
    given: [952, 259],
    detail: { expected: [2, 5, 9] },
  });
});

test('in a worked example she counts it out with her own hand, and is then shown the answer', () => {
  const stepAfter = (taps) => hintStepOf(taps.reduce(respond, beginPrompt(promptOf('pick'), true)));
  expect(stepAfter([10])).toMatchObject({ isGuided: true, taps: [8] });
  expect(stepAfter([8, 9, 10])).toMatchObject({ inputKind: 'pick', taps: [10], display: says('shown') });
});
