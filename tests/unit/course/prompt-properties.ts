import { expect, test } from 'vitest';
import { pick, seededRng } from '../../../src/core/rng';
import { beginPrompt, isAnswered, respond, hintStepOf } from '../../../src/learning/ladder';
import { SAME } from '../../../src/learning/questions/comparison';
import { LANGUAGES, worded } from './support';

const LARGEST = { 1: 6, 2: 10, 3: 10, 4: 20, 5: 20, 6: 80 };

export const most = (amounts) =>
  amounts.length === 2 && amounts[0] === amounts[1]
    ? [SAME]
    : amounts.flatMap((amount, place) => (amount === Math.max(...amounts) ? [place] : []));

export const lead = (amounts) =>
  [...amounts]
    .sort((a, b) => b - a)
    .slice(0, 2)
    .reduce((a, b) => a - b);

function isTrue(equation) {
  const at = equation.findIndex((part) => /[=<>]/.test(part));
  let value = equation[0];
  for (let i = 1; i < at && value >= 0; i += 2) value += equation[i] === '+' ? equation[i + 1] : -equation[i + 1];
  const other = equation[at + 1];
  const holds = { '=': value === other, '>': value > other, '<': value < other }[equation[at]];
  return value >= 0 && at === equation.length - 2 && holds;
}

const displaysOf = ({ questions, conclusion }) => [
  ...questions.flatMap((one) => [one.ask, one.hint, one.together, one.shown, ...one.slips.map((s) => s.response)]),
  conclusion,
];

function isFair({ answers, input, slips }, level) {
  const values = input.options?.map(({ value }) => value);
  const isOffered = (value) => values?.includes(value) ?? (value >= input.from && value <= input.to);
  return (
    Math.max(...answers) <= LARGEST[level] &&
    [...answers, ...slips.map(({ answer }) => answer)].every(isOffered) &&
    !slips.some(({ answer }) => answers.includes(answer)) &&
    (values?.length ?? input.to - input.from + 1) > answers.length
  );
}

/** Declares the tests that hold in every game. `cases` are prompts, each with the brief that made it. */
export function holdsForEveryPrompt(cases, kinds) {
  const asked = cases.filter(({ prompt }) => prompt.questions.length > 0);
  const failing = (holds) => asked.filter((one) => !holds(one)).map(({ prompt }) => `${prompt.kind} ${prompt.numbers}`);

  test('every kind is asked, at a level that it is meant for and never above hers', () => {
    for (const { kind, level, upTo = level } of kinds) {
      const levels = asked.filter(({ prompt }) => prompt.kind === kind).map(({ prompt }) => prompt.level);
      expect(levels.length, kind).toBeGreaterThan(0);
      expect(Math.min(...levels), kind).toBeGreaterThanOrEqual(level);
      expect(Math.max(...levels), kind).toBeLessThanOrEqual(upTo);
    }
    expect(failing(({ prompt, settings }) => prompt.level <= settings.levels[prompt.skill])).toEqual([]);
  });

  test("answers are within the child's level, every slip can be made, and a wrong answer is possible", () => {
    expect(
      failing(({ prompt, settings }) => prompt.questions.every((q) => isFair(q, settings.levels[prompt.skill]))),
    ).toEqual([]);
  });

  test('every finished equation is one true equation that never passes below zero', () => {
    const finished = cases.flatMap(({ prompt }) => [prompt.conclusion, ...prompt.questions.map(({ shown }) => shown)]);
    expect(finished.filter(({ equation }) => equation && !isTrue(equation))).toEqual([]);
  });

  test('no question shows its equation solved', () => {
    expect(failing(({ prompt }) => prompt.questions.every(({ ask }) => ask.equation?.includes('?') ?? true))).toEqual(
      [],
    );
  });

  test('random taps always reach the end of a prompt', () => {
    const rng = seededRng(1);
    const ends = ({ prompt }) => {
      let state = beginPrompt(prompt);
      for (let taps = 0; taps < 100 && !isAnswered(state); taps++)
        state = respond(state, pick(hintStepOf(state).taps, rng));
      return isAnswered(state);
    };
    expect(failing(ends)).toEqual([]);
  });

  test('every line has its words in every language', () => {
    const lines = cases.flatMap(({ prompt }) => [
      ...displaysOf(prompt).map(({ say }) => say),
      ...prompt.questions.flatMap(({ input }) => input.options?.map(({ label }) => label) ?? []),
    ]);
    const shapes = new Map(lines.map((line) => [JSON.stringify(line).replace(/\d+/g, '#'), line]));
    for (const line of shapes.values()) {
      for (const language of LANGUAGES) expect(worded(line, language)).not.toMatch(/\{\{|undefined/);
    }
  });
}
