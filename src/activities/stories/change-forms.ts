import { range, unique } from '../../core/lists';
import { chance, pick, shuffled, type Rng } from '../../core/rng';
import type { Option } from '../../learning/answers';
import { many, text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Level } from '../../learning/skills';
import type { Form } from '../form';
import { byLevel, cardSpot, numberCard, question, thing } from '../questions';
import { CREATURES, type Story, PLUS, MINUS } from './story';
import {
  say,
  describe,
  line,
  both,
  opening,
  happening,
  equationOf,
  roomFor,
  wrongWay,
  acting,
  naming,
  howManyNow,
  ending,
} from './telling';

/** The second number is negative when some leave. */
const CHANGE: Pick<Form<Story, [number, number]>, 'limits' | 'allows' | 'draw'> = {
  limits: [
    [1, 19],
    [-9, 9],
  ],
  allows: ([first, by]) => by !== 0 && first + by >= 1 && first + by <= 20 && first !== Math.abs(by),
  draw(level: Level, rng: Rng) {
    const whole = byLevel({ 2: [3, 5], 3: [5, 8], 4: [7, 10], 5: [10, 14], 6: [12, 18] }, level, rng);
    const part = pick(
      range(1, Math.min(whole - 1, level + 1)).filter((n) => 2 * n !== whole && (level < 4 || n > 1)),
      rng,
    );
    return chance(0.5, rng) ? [whole - part, part] : [whole, -part];
  },
};

export const act: Form<Story, [number, number]> = {
  ...CHANGE,
  pose([first, by], level, rng) {
    const [creature, total, room] = [pick(CREATURES, rng), first + by, roomFor(first, first + by)];
    const isLaidOut = level <= 3;
    // At level 6 it is the change that is unknown.
    const asksChange = level === 6 && by > 0;
    const change = { say: both(asksChange ? say('someCame', { total }) : happening(creature, by), say('show')) };
    const howManyCame = naming(
      { say: say('howManyCame'), equation: [first, '+', '?', '=', total] },
      by,
      room,
      [{ slip: 'gave-whole', answer: total, response: { say: say('onlyNew') } }],
      range(first, total - 1),
    );
    return {
      setup: {
        creature,
        told: isLaidOut ? [] : [first],
        starts: isLaidOut ? [0, first] : [first],
        ends: isLaidOut ? [first, total] : [total],
        first,
        room,
        cards: [],
        countsFrom: asksChange ? first : 0,
      },
      description: describe(creature),
      told: isLaidOut ? [] : [opening(creature, first)],
      questions: [
        ...(isLaidOut
          ? [
              acting(creature, 0, first, room, {
                ...opening(creature, first),
                say: both(line('start', creature, first), say('show')),
              }),
            ]
          : []),
        acting(creature, first, total, room, {
          ...change,
          figure: [thing(creature), text(asksChange ? total : Math.abs(by))],
        }),
        asksChange ? howManyCame : howManyNow(creature, first, by, room),
      ],
      fact: ending(first, by),
    };
  },
};

const signCard = (value: number): Option => ({
  value,
  icons: [text(value === PLUS ? '+' : '−')],
  label: message(value === PLUS ? 'activities:label.plus' : 'activities:label.minus'),
  spot: cardSpot(value),
});

export const sum: Form<Story, [number, number]> = {
  ...CHANGE,
  pose([first, by], _, rng) {
    const [creature, size, room] = [pick(CREATURES, rng), Math.abs(by), roomFor(first, first + by)];
    const numbers = shuffled(unique([first, size, first + by, first + size + 1]).slice(0, 3), rng);
    const [sign, otherSign] = by > 0 ? [PLUS, MINUS] : [MINUS, PLUS];
    const retold = both(line('start', creature, first), happening(creature, by));
    return {
      setup: {
        creature,
        told: [first, first + by],
        starts: [],
        ends: [],
        first,
        room,
        cards: [...numbers, PLUS, MINUS],
      },
      description: describe('told', { story: retold }),
      told: [opening(creature, first), { say: happening(creature, by), figure: [many(thing(creature), size)] }],
      questions: [
        question(
          { kind: 'order', options: [...numbers.map(numberCard), signCard(PLUS), signCard(MINUS)], length: 3 },
          {
            ask: { say: say('buildSum'), figure: [thing(creature)] },
            answers: [[first, sign, size], ...(by > 0 ? [[size, sign, first]] : [])],
            slips: [{ slip: 'wrong-operation', answer: [first, otherSign, size], response: wrongWay(by) }],
            hint: { say: both(say('listen'), retold) },
            together: { say: say(by > 0 ? 'cameIsPlus' : 'leftIsMinus', { first, by: size }) },
          },
        ),
        howManyNow(creature, first, by, room, equationOf(first, by, '?')),
      ],
      fact: ending(first, by),
    };
  },
};

export const make: Form<Story, [number, number]> = {
  ...CHANGE,
  pose([first, by], _, rng) {
    const [creature, total, room] = [pick(CREATURES, rng), first + by, roomFor(first, first + by)];
    const equation = equationOf(first, by, total).slice(0, 3);
    return {
      setup: { creature, told: [], starts: [0, first], ends: [first, total], first, room, cards: [] },
      description: describe(creature),
      questions: [
        acting(creature, 0, first, room, { say: say('makeFirst'), equation }),
        acting(creature, first, total, room, { say: say('makeThen'), equation }),
        howManyNow(creature, first, by, room, equationOf(first, by, '?')),
      ],
      fact: { ...ending(first, by), say: both(say('yourStory'), ending(first, by).say) },
    };
  },
};
