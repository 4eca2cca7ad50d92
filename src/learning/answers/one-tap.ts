import type { AnswerType, Key, Tap } from './answer-type';

export const SCORED_AS_NUMBER = {
  isSame: (given: number, right: number) => given === right,
  summary: (answer: number) => answer,
};

/** An answer that is given by one tap, and so cannot be given wrongly twice. */
export const oneTap = <Input>(
  layout: AnswerType<Input>['layout'],
  keys: (input: Input) => Key[],
): AnswerType<Input, number> => ({
  ...SCORED_AS_NUMBER,
  layout,
  keys,
  taps: (input, _, wrong: readonly Tap[]) => keys(input).flatMap(({ tap }) => (wrong.includes(tap) ? [] : tap)),
  press: (_, entry, tap) => (tap === 'done' ? { entry } : { answer: tap }),
  towards: (_input, _entry, goal) => goal,
});
