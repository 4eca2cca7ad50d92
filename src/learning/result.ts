import { at, last, unique } from '../core/lists';
import { answerTypeOf, type Answer } from './answers';
import type { Result } from './attempt';
import { SHOWN, slipsIn } from './help';
import { isRight, rightAnswers, type PromptState } from './ladder';
import type { Prompt } from './prompt';

const MOST_CHOICES = 20;

function choicesIn({ guess, questions }: Prompt): number {
  const ways = questions.map(({ input, answers }) => {
    const keys = answerTypeOf(input).keys(input, []);
    return keys.filter(({ tap, state }) => tap !== 'done' && state === undefined).length / answers.length;
  });
  const all = guess === undefined ? ways.reduce((product, one) => product * one, 1) : 1 / guess;
  return Math.max(1, Math.min(MOST_CHOICES, Math.round(all)));
}

/** Takes an answered prompt that had at least one question. */
export function resultOf(state: PromptState, isHelped = false): Result {
  const { kind, skill, level, numbers, questions } = state.prompt;
  const tries = questions
    .map((question, index) => {
      const given = at(state.given, index);
      return { question, index, given, wrong: given.filter((answer) => !isRight(state, index, answer)) };
    })
    .filter(({ given }) => given.length > 0);
  const { question, index, given, wrong } = tries.find((each) => each.wrong.length > 0) ?? last(tries);
  const summary = (answer: Answer) => answerTypeOf(question.input).summary(answer);
  // Only an unaided prompt ends on a wrong answer.
  const isMissed = wrong.length === given.length;
  const expected = isMissed ? at(rightAnswers(state, index), 0) : last(given);
  const lists = given.filter((answer) => typeof answer !== 'number');
  const isShown = isMissed || (state.isHasty && wrong.length > 0);
  const mostWrong = isShown ? SHOWN : Math.max(...tries.map((each) => each.wrong.length));
  return {
    kind,
    skill,
    level,
    numbers,
    outcome: isHelped ? 'helped' : mostWrong === 0 ? 'first-try' : mostWrong < SHOWN ? 'hinted' : 'shown',
    expected: summary(expected),
    given: given.map(summary),
    ...(typeof expected !== 'number' && { detail: { expected, given: lists } }),
    slips: unique(tries.flatMap((each) => slipsIn(each.question, each.wrong[0])).map(({ slip }) => slip)),
    chances: unique(questions.flatMap(({ slips }) => slips).map(({ slip }) => slip)),
    choices: choicesIn(state.prompt),
    ...(state.isHasty && { isHasty: true, slips: [], chances: [] }),
  };
}
