import { range } from '../../core/lists';
import type { Answer, Input } from '../../learning/answers';
import { pileOf } from '../../learning/answers/heap';
import type { Display, Equation, KeyedDisplay } from '../../learning/display';
import { minusEquation, sumEquation } from '../../learning/equations';
import { many } from '../../learning/icons';
import { message, type KeyedMessage } from '../../learning/message';
import type { Question, Slips } from '../../learning/prompt';
import { oneOf, question, some, thing, wordsOf } from '../questions';
import type { Creature } from './story';

export const { say, describe } = wordsOf('stories');

export const line = (path: string, creature: Creature, count: number) =>
  say(`${path}.${creature}`, { count, some: some(creature, count) });
export const both = (first: KeyedMessage, second: KeyedMessage) => message('play:say.inTurn', { first, second });
export const opening = (creature: Creature, count: number): KeyedDisplay => ({
  say: line('start', creature, count),
  figure: [many(thing(creature), count)],
});
export const happening = (creature: Creature, by: number) => line(by > 0 ? 'come' : 'go', creature, Math.abs(by));
export const equationOf = (first: number, by: number, total: number | '?') =>
  by > 0 ? sumEquation([first, by], total) : minusEquation(first, -by, total);
export const roomFor = (...counts: number[]) => (Math.max(...counts) <= 8 ? 10 : Math.max(...counts) <= 13 ? 15 : 20);

export const wrongWay = (by: number): Display => ({ say: say(by > 0 ? 'cameSoMore' : 'leftSoFewer') });

/** She brings creatures on or takes them off, until there are `end`. */
export function acting(creature: Creature, start: number, end: number, room: number, ask: Display): Question<Answer> {
  const input: Input = { kind: 'heap', piles: [pileOf(thing(creature), oneOf(creature), start, room)], isSilent: true };
  const slips: Slips =
    start > 0 ? [{ slip: 'wrong-operation', answer: 2 * start - end, response: wrongWay(end - start) }] : [];
  const hint = { say: 'key' in ask.say ? both(say('listen'), ask.say) : ask.say };
  return {
    ...question(input, { ask, answers: [end], slips, hint, together: { say: say('places') } }),
    shown: { say: message('activities:say.shown') },
  };
}

export function naming(
  ask: Display,
  answer: number,
  room: number,
  slips: Slips,
  countable: readonly number[],
): Question<Answer> {
  const to = room > 10 ? 20 : 10;
  return question(
    { kind: 'pick', from: 0, to },
    {
      ask,
      answers: [answer],
      things: { spots: countable.map((n) => `actor:${n}`) },
      slips: slips.filter((slip) => slip.answer >= 0 && slip.answer <= to),
      hint: { say: message('counting:say.hint.one-by-one') },
      together: { say: message('counting:say.together.count') },
    },
  );
}

export const howManyNow = (creature: Creature, first: number, by: number, room: number, equation?: Equation) =>
  naming(
    { say: say(`now.${creature}`), equation },
    first + by,
    room,
    [{ slip: 'wrong-operation', answer: first - by, response: wrongWay(by) }],
    range(0, first + by - 1),
  );

export const ending = (first: number, by: number): KeyedDisplay => ({
  say: say(by > 0 ? 'joined' : 'parted', { first, by: Math.abs(by), total: first + by }),
  equation: equationOf(first, by, first + by),
});
