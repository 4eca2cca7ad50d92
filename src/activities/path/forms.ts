import { range } from '../../core/lists';
import { pick, type Rng } from '../../core/rng';
import type { Pile } from '../../learning/answers/heap';
import { text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Level } from '../../learning/skills';
import type { Form } from '../form';
import { byLevel, freePlay, question } from '../questions';
import { type Path, say, describe, FREE_STONES, LAST_NUMBER, rowProblem } from './rows';

/** From level 5 a path always crosses a ten, and at level 6 it goes past a hundred. */
function lowestFor(level: Level, length: number, rng: Rng): number {
  if (level <= 4) return byLevel({ 2: [1, 3], 3: [1, 11 - length], 4: [8, 21 - length] }, level, rng);
  return 10 * (level === 5 ? rng.int(2, 9) : rng.int(10, 11)) - rng.int(1, length - 2);
}

const lengthAt = (level: Level) => (level <= 2 ? 5 : 7);

const gap: Form<Path, [number]> = {
  limits: [[1, 114]],
  draw: (level, rng) => [lowestFor(level, lengthAt(level), rng)],
  pose([first], level, rng) {
    const length = lengthAt(level);
    const ten = range(1, length - 1).find((place) => (first + place) % 10 === 0);
    const place = (level >= 5 ? ten : undefined) ?? rng.int(1, length - 1);
    // From level 4 both neighbours of a number are gone.
    const gaps = level <= 3 ? [place] : place + 2 < length ? [place, place + 2] : [place - 2, place];
    return rowProblem(
      { form: 'stones', first, step: 1, length, gaps, ask: level <= 3 ? 'gap' : 'neighbours', extra: 3 },
      rng,
    );
  },
};

const muddle: Form<Path, [number]> = {
  limits: [[1, 114]],
  draw: (level, rng) => [lowestFor(level, 5, rng)],
  pose([first], level, rng) {
    const length = level <= 2 ? 4 : level <= 4 ? 5 : 6;
    return rowProblem(
      { form: 'stones', first, step: 1, length, gaps: range(1, length - 1), ask: 'muddle', extra: 0 },
      rng,
    );
  },
};

const back: Form<Path, [number]> = {
  limits: [[5, LAST_NUMBER]],
  draw: (level, rng) => [lowestFor(level, 5, rng) + 4],
  pose: ([first], level, rng) =>
    rowProblem(
      { form: 'stones', first, step: -1, length: 5, gaps: level <= 3 ? [3, 4] : [2, 3, 4], ask: 'back', extra: 2 },
      rng,
    ),
};

const tens: Form<Path, [number]> = {
  limits: [[1, 80]],
  draw: (level, rng) => [level <= 4 ? 10 * rng.int(1, 3) : level === 5 ? 10 * rng.int(3, 6) : rng.int(11, 79)],
  pose: ([first], _, rng) =>
    rowProblem({ form: 'pads', first, step: 10, length: 5, gaps: [1, 2, 3, 4], ask: 'tens', extra: 2 }, rng),
};

const sliding = (worth: number, most: number): Pile => ({
  worth,
  start: 0,
  most,
  add: { label: message('activities:label.forward'), icons: [{ kind: 'arrow', direction: 'right' }] },
  take: { label: message('activities:label.backward'), icons: [{ kind: 'arrow', direction: 'left' }] },
});

const line: Form<Path, [number]> = {
  limits: [[2, LAST_NUMBER - 1]],
  draw: (level, rng) => [
    level <= 4
      ? byLevel({ 3: [3, 9], 4: [11, 19] }, level, rng)
      : level === 5
        ? 10 * rng.int(3, 9)
        : pick([35, 45, 55, 65, 75, 85, 105, 110], rng),
  ],
  pose([wanted], level) {
    const end = wanted < 10 ? 10 : wanted < 20 ? 20 : wanted < 100 && level <= 5 ? 100 : LAST_NUMBER;
    const step = end > 20 ? 5 : 1;
    // A tenth of the line either way: it is an estimate.
    const near = range(1, end / step)
      .map((n) => n * step)
      .filter((place) => Math.abs(place - wanted) <= Math.min(10, end / 10));
    return {
      setup: { form: 'line', wanted, end, step },
      description: describe('line', { end, step }),
      questions: [
        question(
          { kind: 'heap', piles: [sliding(step, end / step)], slides: true, isSilent: true },
          {
            ask: { say: say('line', { number: wanted }), figure: [{ kind: 'cap', colour: 'red', number: wanted }] },
            answers: near.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted)),
            hint: { say: say('middle', { middle: end / 2 }) },
            together: { say: say('marks') },
          },
        ),
      ],
      fact: { say: say('lives', { number: wanted }), figure: [{ kind: 'flag' }, text(wanted)] },
    };
  },
};

const numberPath: Form<Path, []> = {
  limits: [],
  draw: () => [],
  pose: () => ({
    setup: { form: 'free' },
    description: describe('free', { end: FREE_STONES }),
    questions: [
      freePlay({ kind: 'heap', piles: [sliding(1, FREE_STONES)], slides: true, isCounted: true, isEndless: true }),
    ],
    fact: { say: message('activities:say.free') },
  }),
};

export const FORMS = {
  'path-gap': gap,
  'path-muddle': muddle,
  'path-back': back,
  'path-tens': tens,
  'path-line': line,
  'number-path': numberPath,
};
