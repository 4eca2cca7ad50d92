import { at, last, unique } from '../core/lists';
import { answerTypeOf } from './answers';
import type { Result } from './attempt';
import { SHOWN, slipsIn } from './help';
import type { PromptState } from './ladder';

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
  };
}
