import { at, last, unique } from '../core/lists';
import { answerTypeOf } from './answers';
import type { Result } from './attempt';
import { SHOWN, slipsIn } from './help';
import type { PromptState } from './ladder';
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
  const tries = questions.map((question, index) => ({ question, given: at(state.given, index) }));
  const { question, given } = tries.find((each) => each.given.length > 1) ?? last(tries);
  const summaries = given.map((answer) => answerTypeOf(question.input).summary(answer));
  const lists = given.filter((answer) => typeof answer !== 'number');
  const mostWrong = Math.max(...state.given.map((answers) => answers.length - 1));
  return {
    kind,
    skill,
    level,
    numbers,
    outcome: isHelped ? 'helped' : mostWrong === 0 ? 'first-try' : mostWrong < SHOWN ? 'hinted' : 'shown',
    expected: last(summaries),
    given: summaries,
    ...(lists.length > 0 && { detail: { expected: last(lists), given: lists } }),
    slips: unique(tries.flatMap((each) => slipsIn(each.question, each.given[0])).map(({ slip }) => slip)),
    chances: unique(questions.flatMap(({ slips }) => slips).map(({ slip }) => slip)),
    choices: choicesIn(state.prompt),
  };
}
