import { range, sum } from '../../core/lists';
import type { Display, Icon } from '../display';
import { sumEquation } from '../equations';
import { dots, frames, text } from '../icons';
import type { KeyedMessage } from '../message';
import type { Question } from '../prompt';
import { numberQuestion, STRIP_ROW, stripAround, TO_TEN } from './numbers';
import { label, say } from './words';

const MATCH_OPTIONS = 4;
const MOST_DOTS = 6;

/** For a child who knows no numerals yet. `turn` moves the right answer about among its neighbours. */
export function matchQuestion(words: KeyedMessage, things: readonly Icon[], count: number, turn: number): Question {
  const firsts = range(Math.max(1, count - MATCH_OPTIONS + 1), Math.min(count, MOST_DOTS - MATCH_OPTIONS + 1));
  const first = firsts[turn % firsts.length] ?? 1;
  return {
    ask: { say: words, figure: [...things, text('='), text('?')] },
    input: {
      kind: 'choice',
      options: range(first, first + MATCH_OPTIONS - 1).map((value) => ({
        value,
        icons: [dots(value)],
        label: label('dots', { count: value }),
      })),
    },
    answers: [count],
    slips: [],
    hint: { say: say('hint.one-by-one') },
    together: {
      say: say('together.count'),
      walk: { from: 0, to: MOST_DOTS, origin: 0, direction: 1, until: count },
    },
    shown: { say: say('shown.dots'), figure: [...things, text('='), dots(count)] },
  };
}

export const howManyQuestion = (ask: Display, count: number): Question =>
  numberQuestion({
    ask,
    hint: {
      say: say('hint.one-by-one'),
      figure: [...(ask.figure ?? []), text('='), frames([count])],
    },
    strip: TO_TEN,
    answer: count,
    countFrom: 0,
  });

/** For a total of up to 20. */
export function sumQuestion(ask: Display, parts: readonly number[]): Question {
  const [first = 0] = parts;
  const total = sum(parts);
  const { from, to } = stripAround(first);
  return numberQuestion({
    ask: { ...ask, equation: sumEquation(parts, '?') },
    hint: { say: say('hint.count-on', { from: first }), figure: [frames(parts)] },
    strip: total <= 10 ? TO_TEN : parts.length === 2 && total <= to ? { from, to } : { from: 0, to: 2 * STRIP_ROW - 1 },
    answer: total,
    countFrom: first,
  });
}

/** How far it is from `part` up to `whole`: ten at most. */
export const gapQuestion = (ask: Display, part: number, whole: number): Question =>
  numberQuestion({
    ask,
    hint: {
      say: say('hint.count-up', { from: part, to: whole }),
      ...(whole <= 20 && { figure: [frames([part, whole - part])] }),
    },
    strip: TO_TEN,
    answer: whole - part,
    countFrom: 0,
  });
