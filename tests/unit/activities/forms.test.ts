import { describe, expect, test } from 'vitest';
import { takes } from '../../../src/activities/form';
import { AIDS, FORMS } from '../../../src/activities/menu';
import { formOf } from '../../../src/activities/registry';
import { range } from '../../../src/core/lists';
import { pick, seededRng } from '../../../src/core/rng';
import { hintStepOf, isAnswered, respond } from '../../../src/learning/ladder';
import { resultOf } from '../../../src/learning/result';
import { LANGUAGES, worded } from '../course/support';
import { AT_EACH_LEVEL, give, posed, solve } from './support';

const SEEDS = range(1, 12);

const inside = (value, isWanted) =>
  typeof value !== 'object' || !value
    ? []
    : isWanted(value)
      ? [value]
      : Object.values(value).flatMap((inner) => inside(inner, isWanted));

function tapAtRandom(start, seed) {
  const rng = seededRng(seed, 9);
  let state = start;
  for (let taps = 0; !isAnswered(state); taps++) {
    if (taps > 5000) throw new Error('It does not end');
    state = respond(state, pick(hintStepOf(state).taps, rng));
  }
  return resultOf(state);
}

describe.each(AT_EACH_LEVEL)('$kind at level $level', ({ kind, level, guess }) => {
  const tasks = SEEDS.map((seed) => posed(kind, level, seed));

  test('it draws varied numbers that it takes, and its right answers are right at the first try', () => {
    expect(tasks.filter(({ task }) => !takes(formOf(kind), task.numbers))).toEqual([]);
    expect(new Set(tasks.map(({ task }) => task.numbers.join())).size).toBeGreaterThan(1);
    for (const { state } of tasks) expect(resultOf(solve(state))).toMatchObject({ outcome: 'first-try', slips: [] });
  });

  test('all its words are there in each language, and before level 3 it shows no sign', () => {
    const shown = tasks
      .slice(0, 4)
      .map(({ prompts, problem, state }) => [prompts, problem.description, hintStepOf(state).keys]);
    for (const line of inside(shown, (value) => 'key' in value))
      for (const language of LANGUAGES) expect(worded(line, language)).not.toMatch(/undefined|NaN|\{\{/);
    const signs = inside(shown, ({ equation, kind, text }) => equation || (kind === 'text' && /[+−=<>]/.test(text)));
    if (level < 3) expect(signs).toEqual([]);
  });

  test('taps at random always end it, and are right no more often than the tutor allows for', () => {
    expect(tapAtRandom(tasks[0].state, 1).given.length).toBeLessThanOrEqual(4);
    const unaided = tasks.map(({ state }) => ({ ...state, prompt: { ...state.prompt, isUnaided: true } }));
    const results = range(1, 36).map((seed) => tapAtRandom(unaided[seed % tasks.length], seed));
    const share = results.filter(({ outcome }) => outcome === 'first-try').length / results.length;
    // Three standard errors of a sample this small.
    expect(share).toBeLessThanOrEqual(guess + 3 * Math.sqrt(Math.max(guess, 0.03) / results.length));
  });
});

test.each(FORMS)('$kind can be solved with any numbers that it takes from an adult', ({ kind, level, upTo }) => {
  const form = formOf(kind);
  const rng = seededRng(1);
  const chosen = range(1, 400)
    .map(() => form.limits.map(([least, most]) => pick([least, most, rng.int(least, most), rng.int(least, most)], rng)))
    .filter((numbers) => takes(form, numbers))
    .slice(0, 30);
  expect(chosen.length).toBeGreaterThan(9);
  for (const numbers of chosen)
    expect(resultOf(solve(posed(kind, rng.int(level, upTo), 1, numbers).state)).outcome).toBe('first-try');
  for (const language of LANGUAGES)
    form.limits.forEach((_, place) =>
      expect(worded({ key: `activities:numbers.${kind}.${place}` }, language)).not.toBe(''),
    );
});

test.each([
  ['look-build', 2, [4], 5, 'off-by-one'],
  ['recipe-count', 2, [4], 7, 'no-stop'],
  ['recipe-more', 3, [4, 2], 4, 'gave-part'],
  ['cap-hidden', 4, [7, 4], 7, 'gave-whole'],
  ['cap-hidden', 4, [7, 4], 4, 'gave-part'],
  ['cap-hidden', 4, [7, 4], 11, 'added-parts'],
  ['scales-level', 5, [3, 4, 5], 7, 'equals-as-answer'],
  ['scales-sign', 5, [28, 82], 2, 'swapped-digits'],
  ['bottles-build', 4, [14], 41, 'swapped-digits'],
  ['bottles-ten', 5, [34, 10], 35, 'bottle-as-one'],
  ['bottles-label', 5, [47], [7, 4], 'swapped-digits'],
  ['story-act', 4, [6, -2], 8, 'wrong-operation'],
  ['story-sum', 4, [6, -2], [6, -1, 2], 'wrong-operation'],
])('in %s at level %i with %j, the answer %j is met as %s', (form, level, numbers, answer, slip) => {
  const { state } = posed(form, level, 1, numbers);
  const slipped = give(state, answer);
  const { response } = state.prompt.questions[0].slips.find((each) => String(each.answer) === String(answer));
  expect(hintStepOf(slipped).display.say).toEqual(response.say);
  expect(resultOf(solve(slipped))).toMatchObject({ outcome: 'hinted', slips: [slip] });
});

test('a path that crosses a ten offers the wrong ten, and a spread row is the one with fewer', () => {
  const { problem } = posed('path-gap', 5, 1, [27]);
  expect(problem.setup.cards).toEqual(expect.arrayContaining([30, 40]));
  const spread = SEEDS.map((seed) => posed('scales-heaps', 2, seed, [4, 5])).find(
    ({ problem }) => problem.setup.isSpread,
  );
  expect(resultOf(solve(give(spread.state, 2))).slips).toEqual(['longer-row']);
});

test('a house takes its floors in any order, but none twice', () => {
  const twoFloors = give(give(posed('cap-house', 2, 1, [4]).state, 3), 1);
  expect(resultOf(give(twoFloors, 2)).outcome).toBe('first-try');
  expect(resultOf(give(give(twoFloors, 3), 2))).toMatchObject({
    outcome: 'hinted',
    slips: ['same-split'],
    given: [3, 2],
  });
});

test('a wrong heap stays for her to mend, and cannot be handed in again unchanged', () => {
  const slipped = give(posed('recipe-count', 2, 1, [4]).state, 6);
  expect(slipped.entry).toEqual([6]);
  expect(hintStepOf(slipped).taps).not.toContain('done');
});

test('a cap may be slid along the line, near enough counts, and a place off the line is refused', () => {
  const { state } = posed('path-line', 5, 1, [60]);
  expect(isAnswered(respond(respond(state, [14]), 'done'))).toBe(true);
  expect(isAnswered(respond(respond(state, [15]), 'done'))).toBe(false);
  expect(respond(state, [21])).toBe(state);
});

test.each(AIDS)('the aid %s has pieces to move and nothing to hand in', (aid) => {
  const { taps } = hintStepOf(respond(posed(aid, 4, 1).state, 1));
  expect(taps).toEqual(expect.arrayContaining([1, -1]));
  expect(taps).not.toContain('done');
});
