import type { AnswerType } from './answer-type';
import { choiceAnswer, type Options } from './choice';
import { heapAnswer, type Heap } from './heap';
import { numberAnswer, type Strip } from './number';
import { orderAnswer, setAnswer, type Selection } from './selection';
import { strokeAnswer, type Slate } from './stroke';
import { walkAnswer, type Walk } from './walk';

export type { Answer, Entry, Gesture, Key, Tap } from './answer-type';
export type { Option } from './choice';
export type { Strip } from './number';
export type { Walk } from './walk';

/** What she is given to answer with. A new type of answer is one file, and a line here and in the table below. */
export type Input =
  | ({ readonly kind: 'pick' } & Strip)
  | ({ readonly kind: 'walk' } & Walk)
  | ({ readonly kind: 'choice' } & Options)
  | ({ readonly kind: 'heap' } & Heap)
  | ({ readonly kind: 'set' } & Selection)
  | ({ readonly kind: 'order' } & Selection)
  | ({ readonly kind: 'stroke' } & Slate);

const ANSWER_TYPES: { readonly [I in Input as I['kind']]: AnswerType<I> } = {
  pick: numberAnswer,
  walk: walkAnswer,
  choice: choiceAnswer,
  heap: heapAnswer,
  set: setAnswer,
  order: orderAnswer,
  stroke: strokeAnswer,
};

export const answerTypeOf = (input: Input): AnswerType<Input> => ANSWER_TYPES[input.kind];
