import { range, unique } from '../../core/lists';
import { shuffled } from '../../core/rng';
import type { Answer, Option } from '../../learning/answers';
import { MIRRORED } from '../../learning/answers/stroke';
import type { Display } from '../../learning/display';
import { frames, text } from '../../learning/icons';
import type { Question } from '../../learning/prompt';
import type { Form } from '../form';
import { byLevel, numberCard, question, some, thing, wordsOf } from '../questions';
import { PEN } from './pen';

export type Writing =
  | {
      readonly form: 'trace' | 'heap';
      readonly number: number;
      /** How plainly the numeral shows before any hint, from 0 to 1. */
      readonly guide: number;
    }
  | {
      readonly form: 'turn';
      readonly cards: readonly number[];
      readonly backwards: readonly number[];
      readonly hasModels: boolean;
    };

const { say, describe } = wordsOf('writing');

export const digitsOf = (number: number): number[] => Array.from(String(number), Number);

/** One question for each of its digits. */
function writing(number: number, ask: Display): Question<Answer>[] {
  return digitsOf(number).map((digit, place) =>
    question(
      { kind: 'stroke', pen: PEN, digit },
      {
        ask: place === 0 ? ask : { ...ask, say: say('nextDigit') },
        answers: [[digit]],
        slips: [0, 8].includes(digit)
          ? []
          : [{ slip: 'mirrored', answer: [MIRRORED], response: { say: say('mirrored') } }],
        hint: { say: say('fromTheDot', { digit }) },
        together: { say: say('watch') },
      },
    ),
  );
}

const factOf = (number: number) => ({
  say: say('written', { number }),
  figure: [text(number), ...(number > 0 ? [frames([number])] : [])],
});

const trace: Form<Writing, [number]> = {
  limits: [[0, 20]],
  draw: (level, rng) => [byLevel({ 1: [1, 4], 2: [2, 7], 3: [0, 9], 4: [10, 20] }, level, rng)],
  pose: ([number], level) => ({
    setup: { form: 'trace', number, guide: level <= 2 ? 1 : level === 3 ? 0.6 : 0.35 },
    description: describe('slate'),
    questions: writing(number, { say: say('trace', { number }), figure: [text(number)] }),
    fact: factOf(number),
  }),
};

const heap: Form<Writing, [number]> = {
  limits: [[1, 20]],
  draw: (level, rng) => [byLevel({ 2: [1, 5], 3: [3, 9], 4: [8, 20] }, level, rng)],
  pose: ([number]) => ({
    setup: { form: 'heap', number, guide: 0 },
    description: describe('heap', { stars: some('star', number) }),
    questions: writing(number, { say: say('heap'), figure: [thing('star'), text('?')] }),
    fact: factOf(number),
  }),
};

/** Nought and eight look the same in a mirror. */
const LOPSIDED = [1, 2, 3, 4, 5, 6, 7, 9];

const turn: Form<Writing, [number]> = {
  limits: [[1, 9]],
  allows: ([digit]) => LOPSIDED.includes(digit),
  draw: (level, rng) => [shuffled(LOPSIDED.slice(0, level <= 1 ? 4 : level === 2 ? 5 : 8), rng)[0] ?? 1],
  pose([digit], level, rng) {
    const chosen = unique([digit, ...shuffled(LOPSIDED.slice(0, level <= 2 ? 5 : 8), rng)]).slice(
      0,
      level <= 1 ? 3 : 4,
    );
    const backwards = chosen.slice(0, level <= 2 ? 1 : rng.int(1, 3));
    const cards = [...chosen].sort((a, b) => a - b);
    const options = cards.map((card): Option => ({
      ...numberCard(card),
      icons: [{ kind: 'text', text: String(card), isMirrored: backwards.includes(card) }],
    }));
    const oneLeft = range(0, backwards.length - 1).map((left) => backwards.filter((_, n) => n !== left));
    return {
      setup: { form: 'turn', cards, backwards, hasModels: level <= 2 },
      description: describe('cards'),
      questions: [
        question(
          { kind: 'set', options },
          {
            ask: {
              say: say(backwards.length > 1 ? 'turnAll' : 'turn'),
              figure: [
                { kind: 'arrow', direction: 'left' },
                { kind: 'arrow', direction: 'right' },
              ],
            },
            answers: [backwards],
            slips: oneLeft
              .filter(({ length }) => length > 0)
              .map((answer) => ({ slip: 'mirrored', answer, response: { say: say('oneMore') } })),
            hint: { say: say('models') },
            together: { say: say('models') },
          },
        ),
      ],
      fact: { say: say('turned'), figure: [text(cards.join(' '))] },
    };
  },
};

export const FORMS = { 'write-trace': trace, 'write-heap': heap, 'write-turn': turn };
