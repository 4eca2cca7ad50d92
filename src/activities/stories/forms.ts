import { range } from '../../core/lists';
import { pick } from '../../core/rng';
import { minusEquation, sumEquation } from '../../learning/equations';
import { many } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Form } from '../form';
import { byLevel, some, thing } from '../questions';
import { act, make, sum } from './change-forms';
import { CREATURES, type Story } from './story';
import { say, describe, both, opening, happening, roomFor, acting, naming } from './telling';

const compare: Form<Story, [number, number]> = {
  limits: [
    [2, 10],
    [1, 9],
  ],
  allows: ([more, fewer]) => fewer < more,
  draw(level, rng) {
    const more = byLevel({ 4: [4, 7], 5: [6, 9], 6: [8, 10] }, level, rng);
    return [more, more - rng.int(level === 4 ? 1 : 2, Math.min(more - 1, level - 1))];
  },
  pose([more, fewer]) {
    const lead = more - fewer;
    const slips: Slips = [
      { slip: 'wrong-operation', answer: more + fewer, response: { say: say('notTogether') } },
      { slip: 'gave-whole', answer: more, response: { say: say('onlyUnpaired') } },
    ];
    return {
      setup: {
        creature: 'snail',
        told: [fewer],
        starts: [fewer],
        ends: [more],
        first: fewer,
        room: 10,
        cards: [],
        others: more,
        countsFrom: fewer,
      },
      description: describe('told', {
        story: say('rows', { butterflies: some('butterfly', more), snails: some('snail', fewer) }),
      }),
      told: [
        {
          say: say('rows', { butterflies: some('butterfly', more), snails: some('snail', fewer) }),
          figure: [thing('butterfly'), thing('snail')],
        },
      ],
      questions: [
        {
          ...acting('snail', fewer, more, 10, { say: say('pairUp'), figure: [thing('butterfly'), thing('snail')] }),
          slips: [],
        },
        naming(
          { say: say('howManyMore'), equation: minusEquation(more, fewer, '?') },
          lead,
          more + fewer,
          slips,
          range(fewer, more - 1),
        ),
      ],
      fact: { say: message('counting:say.fact.lead', { lead }), equation: minusEquation(more, fewer, lead) },
    };
  },
};

const three: Form<Story, [number, number, number]> = {
  limits: [
    [1, 9],
    [1, 9],
    [1, 9],
  ],
  allows: ([a, b, c]) => a + b + c <= 20,
  draw: (level, rng) =>
    level <= 5 ? [rng.int(2, 5), rng.int(1, 3), rng.int(2, 4)] : [rng.int(5, 8), rng.int(2, 5), rng.int(3, 5)],
  pose([a, b, c], _, rng) {
    const [creature, total] = [pick(CREATURES, rng), a + b + c];
    const room = roomFor(total);
    const arrival = (start: number, by: number) =>
      acting(creature, start, start + by, room, {
        say: both(happening(creature, by), say('show')),
        figure: [many(thing(creature), by)],
      });
    const slips: Slips = [{ slip: 'gave-part', answer: a + b, response: { say: say('threeTimes') } }];
    return {
      setup: { creature, told: [a], starts: [a, a + b], ends: [a + b, total], first: a, room, cards: [] },
      description: describe(creature),
      told: [opening(creature, a)],
      questions: [
        arrival(a, b),
        arrival(a + b, c),
        naming(
          { say: say(`now.${creature}`), equation: sumEquation([a, b, c], '?') },
          total,
          room,
          slips,
          range(0, total - 1),
        ),
      ],
      fact: { say: message('counting:say.fact.in-all', { total }), equation: sumEquation([a, b, c], total) },
    };
  },
};

export const FORMS = {
  'story-act': act,
  'story-sum': sum,
  'story-make': make,
  'story-compare': compare,
  'story-three': three,
};
