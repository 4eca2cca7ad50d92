import { range, unique } from '../core/lists';
import { shuffled, type Rng } from '../core/rng';
import type { Answer, Input, Option } from '../learning/answers';
import type { Display, Icon } from '../learning/display';
import { solved } from '../learning/equations';
import { text } from '../learning/icons';
import { message, type KeyedMessage } from '../learning/message';
import type { Question, Slips } from '../learning/prompt';
import type { Level } from '../learning/skills';

type Values = KeyedMessage['values'];

/** An activity's spoken lines, and those that are only read out by a screen reader. */
export const wordsOf = (activity: string) => ({
  say: (path: string, values?: Values) => message(`activities:say.${activity}.${path}`, values),
  describe: (path: string, values?: Values) => message(`activities:describe.${activity}.${path}`, values),
});

export const thing = (name: string): Icon => ({ kind: 'thing', thing: name });

/** One of a thing, as a button names it. */
export const oneOf = (name: string) => message(`activities:label.thing.${name}`);

/** So many of a thing, in the nominative. */
export const some = (name: string, count: number) => message(`activities:say.some.${name}`, { count });

/** A number from the range that this level has, or that the nearest level below has. */
export function byLevel(ranges: Partial<Record<Level, readonly [number, number]>>, level: Level, rng: Rng): number {
  const known = Object.entries(ranges);
  const [, [least, most] = [0, 0]] = known.filter(([each]) => Number(each) <= level).pop() ?? known[0] ?? [];
  return rng.int(least, most);
}

export interface Asking<A extends Answer> extends Pick<Question<A>, 'ask' | 'hint' | 'isNew' | 'replay' | 'things'> {
  /** Any is right, and the guide leads her to the first. */
  readonly answers: readonly A[];
  readonly slips?: Slips<A>;
  /** Said at the second wrong try, when the scene shows more. */
  readonly together: Display;
}

/** Its hints are shown on the things themselves, so the last step only has to say where to look. */
export function question<A extends Answer>(input: Input, { slips = [], ...asking }: Asking<A>): Question<Answer> {
  const [answer] = asking.answers;
  const equation = typeof answer === 'number' && input.kind !== 'choice' && solved(asking.ask.equation, answer);
  const isRight = (given: A) => !asking.isNew && asking.answers.some((right) => String(right) === String(given));
  return {
    ...asking,
    input,
    slips: slips.filter((slip) => !isRight(slip.answer)),
    shown: { say: message('activities:say.shown'), ...equation },
  };
}

export const cardSpot = (value: number) => `card:${value}`;

export const numberCard = (number: number): Option => ({
  value: number,
  icons: [text(number)],
  label: message('play:label.number', { number }),
  spot: cardSpot(number),
});

/**
 * `count` numbers in rising order: all of `wanted`, as far as there is room, and others near them. The others are drawn
 * from a run that the first of `wanted` may stand anywhere in, so that its place tells nothing.
 */
export function numbersAround(
  wanted: readonly number[],
  count: number,
  rng: Rng,
  least = 1,
  most = Infinity,
): number[] {
  const [answer = least] = wanted;
  const from = Math.max(least, Math.min(most - count + 1, answer - rng.int(0, count - 1)));
  const others = shuffled(range(from, from + count - 1), rng);
  return unique([...wanted.filter((number) => number >= least), ...others])
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** An aid's only question, which is never answered. */
export function freePlay(input: Input): Question<Answer> {
  const ask = { say: message('activities:say.free') };
  return question(input, { ask, answers: [-1], hint: ask, together: ask });
}
