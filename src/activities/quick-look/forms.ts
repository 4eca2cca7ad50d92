import { at, repeat } from '../../core/lists';
import { pick, shuffled, type Rng } from '../../core/rng';
import { COLOURS } from '../../core/seats';
import type { Option } from '../../learning/answers';
import { pileOf } from '../../learning/answers/heap';
import type { Icon } from '../../learning/display';
import { dots, frames, pipDie, text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Level } from '../../learning/skills';
import type { Form } from '../form';
import { byLevel, cardSpot, numbersAround, oneOf, question, wordsOf } from '../questions';

export type Look = 'die' | 'dots' | 'fingers' | 'frame' | 'numeral';

export interface Pattern {
  readonly look: Look;
  readonly count: number;
}

export interface Glimpse {
  readonly form: 'match' | 'build' | 'find';
  /** One for each cap. */
  readonly hidden: readonly Pattern[];
  /** To choose from; or, when she looks for a cap, the one that says what to look for. */
  readonly cards: readonly Pattern[];
  readonly milliseconds: number;
}

const { say, describe } = wordsOf('quick-look');
const replay = message('activities:label.lookAgain');

const limits = [[1, 10]] as const;
const draw = (level: Level, rng: Rng): [number] => [
  byLevel({ 1: [1, 3], 2: [2, 5], 3: [4, 7], 4: [6, 10] }, level, rng),
];

/** Loose dots are taken in at a glance only up to five; past that they need a pattern. */
const lookFor = (count: number, level: Level, rng: Rng): Look =>
  pick<Look>(
    [
      'fingers',
      ...(count <= 6 ? ['die' as const] : []),
      ...(count <= 5 ? ['dots' as const] : []),
      ...(level >= 3 || count > 6 ? ['frame' as const] : []),
    ],
    rng,
  );

const glimpseFor = (level: Level, caps = 1) => (level <= 2 ? 2300 : 1800) + 900 * (caps - 1);

function iconOf({ look, count }: Pattern): Icon {
  if (look === 'fingers') return { kind: 'fingers', count };
  return { die: pipDie, dots, numeral: text, frame: (n: number) => frames([n]) }[look](count);
}

/** For a screen reader, which is read the things one by one, as the eye is shown them. */
const marksOf = (count: number) => repeat('●', count).join(' ');

const offByOne = (count: number): Slips =>
  [count - 1, count + 1].map((answer) => ({ slip: 'off-by-one', answer, response: { say: say('nearly') } }));

const help = (count: number) => ({
  answers: [count],
  replay,
  slips: offByOne(count),
  hint: { say: say('staysUp') },
  together: { say: say('counted') },
});

const factOf = (pattern: Pattern) => ({ say: say('fact', { number: pattern.count }), figure: [iconOf(pattern)] });

const match: Form<Glimpse, [number]> = {
  limits,
  draw,
  pose([count], level, rng) {
    const hidden = { look: lookFor(count, level, rng), count };
    // Her cards never look like what she saw, so that she matches how many and not the picture.
    const look: Look = level >= 3 || count > 5 ? 'numeral' : hidden.look === 'fingers' ? 'die' : 'fingers';
    const counts = numbersAround([count], 4, rng, 1, look === 'numeral' ? 10 : 6);
    const cards = shuffled(counts, rng).map((each) => ({ look, count: each }));
    const options = cards.map((card): Option => ({
      value: card.count,
      icons: [iconOf(card)],
      label: message('play:label.number', { number: card.count }),
      spot: cardSpot(card.count),
    }));
    return {
      setup: { form: 'match', hidden: [hidden], cards, milliseconds: glimpseFor(level) },
      description: describe('one', { marks: marksOf(count) }),
      questions: [
        question(
          { kind: 'choice', options },
          { ask: { say: say('match'), figure: [{ kind: 'cap', colour: 'red' }, text('?')] }, ...help(count) },
        ),
      ],
      fact: factOf(hidden),
    };
  },
};

const build: Form<Glimpse, [number]> = {
  limits,
  draw,
  pose([count], level, rng) {
    const hidden = { look: lookFor(count, level, rng), count };
    const bead: Icon = { kind: 'bead', colour: 'blue' };
    const piles = [pileOf(bead, oneOf('blue'), 0, 10)];
    return {
      setup: { form: 'build', hidden: [hidden], cards: [], milliseconds: glimpseFor(level) },
      description: describe('one', { marks: marksOf(count) }),
      questions: [question({ kind: 'heap', piles }, { ask: { say: say('build'), figure: [bead] }, ...help(count) })],
      fact: factOf(hidden),
    };
  },
};

const find: Form<Glimpse, [number]> = {
  limits,
  draw,
  pose([count], level, rng) {
    const hidden = shuffled(numbersAround([count], 3, rng, 1, 10), rng).map((each) => ({
      look: lookFor(each, level, rng),
      count: each,
    }));
    const wanted: Pattern = { look: level <= 2 && count <= 5 ? 'dots' : 'numeral', count };
    const options = hidden.map((pattern, place): Option => ({
      value: pattern.count,
      icons: [{ kind: 'cap', colour: at(COLOURS, place) }],
      label: message('activities:label.capOver', { marks: marksOf(pattern.count) }),
      spot: cardSpot(pattern.count),
    }));
    const ask = { say: say('find', { number: count }), figure: [iconOf(wanted)] };
    return {
      setup: { form: 'find', hidden, cards: [wanted], milliseconds: glimpseFor(level, 3) },
      description: describe('three'),
      questions: [question({ kind: 'choice', options }, { ask, ...help(count) })],
      fact: factOf(wanted),
    };
  },
};

export const FORMS = { 'look-match': match, 'look-build': build, 'look-find': find };
