import { range } from '../../core/lists';
import type { KeyedDisplay } from '../display';
import { dots, frames, text } from '../icons';
import type { Question, Slips } from '../prompt';
import { LARGEST_NUMBER, type Fit, type PromptSpec } from '../prompt-spec';
import { countAll, keysFor, numberQuestion, thingsIn, type Things } from '../questions/numbers';
import { label, say } from '../questions/words';

const MATCH_OPTIONS = 4;

export interface Counting {
  readonly ask: KeyedDisplay;
  readonly count: number;
  readonly slips?: Slips;
  /** By default, dots in a ten-frame. */
  readonly things?: Things;
}

/** At level 1 she knows no numerals, so she finds as many dots. `turn` moves the right answer about among its neighbours. */
function matchQuestion({ ask, count, slips = [] }: Counting, things: Things, turn: number): Question {
  const firsts = range(Math.max(1, count - MATCH_OPTIONS + 1), Math.min(count, LARGEST_NUMBER[1] - MATCH_OPTIONS + 1));
  const first = firsts[turn % firsts.length] ?? 1;
  const values = range(first, first + MATCH_OPTIONS - 1);
  const options = values.map((value) => ({ value, icons: [dots(value)], label: label('dots', { count: value }) }));
  return {
    ask,
    things,
    input: { kind: 'choice', options },
    answers: [count],
    slips: slips.filter(({ answer }) => answer !== count && values.includes(answer)),
    hint: { say: say('hint.one-by-one') },
    together: countAll(count, things),
    shown: { say: say('shown.dots'), figure: [dots(count)] },
  };
}

/** How many things are there? */
export function howMany(counting: Counting, { level, turn }: Fit): Question[] {
  const { ask, count, slips = [] } = counting;
  const things = counting.things ?? thingsIn({ kind: 'ten-frames', groups: [count] }, count);
  if (level === 1) return count > 0 ? [matchQuestion(counting, things, turn)] : [];
  const hint = { say: say('hint.one-by-one'), figure: [frames([count])] };
  const strip = keysFor(
    level,
    count,
    slips.map(({ answer }) => answer),
  );
  return [numberQuestion({ ask, things, strip, answer: count, slips, hint, together: countAll(count, things) })];
}

export function countSpec(counting: Counting, fit: Fit): PromptSpec {
  const { ask, count } = counting;
  const figure = [...(ask.figure ?? []), text('='), text(count)];
  const fact = { say: say('fact.in-all', { total: count }), figure, marks: ask.marks };
  return { numbers: [count], largest: count, questions: howMany(counting, fit), fact };
}
