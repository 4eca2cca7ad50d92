import { range } from '../../core/lists';
import { pileOf } from '../../learning/answers/heap';
import { minusEquation, sumEquation } from '../../learning/equations';
import { dots, frames, many, text } from '../../learning/icons';
import { message } from '../../learning/message';
import { TO_TEN } from '../../learning/questions/numbers';
import type { Form } from '../form';
import { byLevel, freePlay, oneOf, question, some, thing } from '../questions';
import { type Recipe, say, describe, heap, roomFor, anyIngredient, noStop } from './recipe';

const count: Form<Recipe, [number]> = {
  limits: [[1, 14]],
  draw: (level, rng) => [byLevel({ 1: [2, 5], 2: [3, 7], 3: [6, 10], 4: [10, 14] }, level, rng)],
  pose([wanted], level, rng) {
    const ingredient = anyIngredient(rng);
    const [room, hasDots, things] = [roomFor(wanted), level <= 2, some(ingredient, wanted)];
    return {
      setup: { form: 'count', ingredient, card: wanted, hasDots, given: 0, room },
      description: describe('count', { things }),
      questions: [
        question(heap(ingredient, 0, room, { isCounted: level === 1 }), {
          ask: { say: say('count', { things }), figure: [hasDots ? dots(wanted) : text(wanted), thing(ingredient)] },
          answers: [wanted],
          slips: noStop(wanted, room),
          hint: { say: say('countOn', { count: wanted }) },
          together: { say: say('places') },
        }),
      ],
      fact: { say: say('counted', { things }), figure: [many(thing(ingredient), wanted)] },
    };
  },
};

const more: Form<Recipe, [number, number]> = {
  limits: [
    [1, 10],
    [1, 4],
  ],
  draw: (level, rng) => [byLevel({ 2: [2, 4], 3: [3, 6], 4: [6, 9] }, level, rng), rng.int(1, level === 4 ? 3 : 2)],
  pose([given, extra], level, rng) {
    const ingredient = anyIngredient(rng);
    const total = given + extra;
    const room = roomFor(total);
    const forgot = { say: say('onlyAsMany', { extra }) };
    return {
      setup: { form: 'more', ingredient, card: extra, hasDots: level <= 2, given, room },
      description: describe('more', { things: some(ingredient, given) }),
      questions: [
        question(heap(ingredient, 0, room), {
          ask: {
            say: say(level <= 2 ? 'andMore' : 'moreThan', { extra }),
            figure: [many(thing(ingredient), given), { kind: 'arrow', direction: 'up' }],
          },
          answers: [total],
          slips: [{ slip: 'gave-part', answer: given, response: forgot }, ...noStop(total, room).slice(1)],
          hint: { say: say('firstAsMany', { extra }) },
          together: { say: say('places') },
        }),
      ],
      fact: {
        say: message('counting:say.fact.added', { a: given, b: extra, total }),
        equation: sumEquation([given, extra], total),
        figure: [frames([given, extra])],
      },
    };
  },
};

const take: Form<Recipe, [number, number]> = {
  limits: [
    [2, 15],
    [1, 9],
  ],
  allows: ([given, taken]) => taken < given && given - taken <= 10,
  draw(level, rng) {
    const given = byLevel({ 2: [3, 5], 3: [5, 9], 4: [9, 12] }, level, rng);
    return [given, rng.int(Math.max(1, given - 9), Math.min(given - 1, level + 1))];
  },
  pose([given, taken], level, rng) {
    const ingredient = anyIngredient(rng);
    const left = given - taken;
    const spots = range(0, left - 1).map((n) => `pot:${n}`);
    const equation = minusEquation(given, taken, '?');
    return {
      setup: { form: 'take', ingredient, card: taken, hasDots: level <= 2, given, room: given <= 10 ? 10 : 15 },
      description: describe('take', { things: some(ingredient, given) }),
      questions: [
        question(heap(ingredient, given, given, { isSilent: true }), {
          ask: {
            say: say('take', { things: some(ingredient, given), taken }),
            figure: [thing(ingredient), { kind: 'arrow', direction: 'down' }, text(taken)],
          },
          answers: [left],
          slips: range(0, left - 1).map((answer) => ({
            slip: 'no-stop',
            answer,
            response: { say: say('tookTooMany', { taken }) },
          })),
          hint: { say: say('countTaken', { taken }) },
          together: { say: say('places') },
        }),
        question(
          { kind: 'pick', ...TO_TEN },
          {
            ask: { say: say('left'), equation },
            answers: [left],
            things: { spots },
            slips: [{ slip: 'gave-part', answer: taken, response: { say: say('thoseTaken') } }],
            hint: { say: message('counting:say.hint.one-by-one') },
            together: { say: message('counting:say.together.count') },
          },
        ),
      ],
      fact: {
        say: message('counting:say.fact.left', { count: left }),
        equation: minusEquation(given, taken, left),
        figure: [frames([given], taken)],
      },
    };
  },
};

const fill: Form<Recipe, [number, number]> = {
  limits: [
    [1, 9],
    [2, 10],
  ],
  allows: ([given, whole]) => given < whole,
  draw: (level, rng) => (level <= 2 ? [rng.int(1, 4), 5] : [rng.int(level === 3 ? 5 : 1, level === 3 ? 9 : 8), 10]),
  pose([given, whole], level, rng) {
    const ingredient = anyIngredient(rng);
    const missing = whole - given;
    return {
      // At level 4 the empty places show only as a hint, so that she has to know the pair.
      setup: { form: 'fill', ingredient, card: whole, hasDots: level <= 3, given, room: whole },
      description: describe('fill', { things: some(ingredient, given), whole }),
      questions: [
        question(heap(ingredient, 0, 10), {
          ask: {
            say: say('fill', { things: some(ingredient, given), whole }),
            equation: [given, '+', '?', '=', whole],
            figure: [thing(ingredient)],
          },
          answers: [missing],
          slips: [{ slip: 'gave-whole', answer: whole, response: { say: say('alreadyIn') } }],
          hint: { say: say('emptyPlaces') },
          together: { say: say('places') },
        }),
      ],
      fact: {
        say: message('counting:say.fact.added', { a: given, b: missing, total: whole }),
        equation: sumEquation([given, missing], whole),
        figure: [frames([given, missing])],
      },
    };
  },
};

const tenFrame: Form<Recipe, []> = {
  limits: [],
  draw: () => [],
  pose() {
    const colours = ['red', 'blue'] as const;
    const piles = colours.map((colour) => pileOf({ kind: 'bead', colour }, oneOf(colour), 0, 10));
    return {
      setup: { form: 'frame', ingredient: 'star', card: 10, hasDots: false, given: 0, room: 20 },
      description: describe('frame'),
      questions: [freePlay({ kind: 'heap', piles, isEndless: true })],
      fact: { say: message('activities:say.free') },
    };
  },
};

export const FORMS = {
  'recipe-count': count,
  'recipe-more': more,
  'recipe-take': take,
  'recipe-fill': fill,
  'ten-frame': tenFrame,
};
