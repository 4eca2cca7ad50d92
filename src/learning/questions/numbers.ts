import type { Display } from '../display';
import { solved } from '../equations';
import type { Strip } from '../answers';
import type { Question } from '../prompt';
import { say } from './words';

/** As many cells as fit in one row on a phone. */
export const STRIP_ROW = 11;

export const TO_TEN: Strip = { from: 0, to: 10 };

/** It ends eight past `origin` whatever is added, so its length gives nothing away. */
export function stripAround(origin: number, cells = STRIP_ROW): Strip & { readonly origin: number } {
  const from = Math.max(0, origin + 9 - cells);
  return { from, to: Math.max(origin + 8, STRIP_ROW - 1), origin };
}

interface Counting {
  readonly ask: Display;
  readonly hint: Display;
  readonly strip: Strip;
  readonly answer: number;
  /** Where counting together starts; it goes backwards when the answer is smaller. */
  readonly countFrom: number;
}

/** A number to pick on a strip, with help that counts along the same strip. */
export function numberQuestion({ ask, hint, strip, answer, countFrom }: Counting): Question {
  const direction = answer < countFrom ? -1 : 1;
  return {
    ask,
    input: { kind: 'pick', ...strip },
    answers: [answer],
    slips: [],
    hint,
    together: {
      say: say(direction > 0 ? 'together.count' : 'together.back'),
      walk: { ...strip, origin: countFrom, direction, until: answer },
    },
    shown: { say: say('shown.number', { number: answer }), ...solved(ask.equation, answer) },
  };
}
