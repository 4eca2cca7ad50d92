import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/core/lists';
import { pick, seededRng } from '../../../src/core/rng';

import { BOARDS } from '../../../src/games/catalogue';
import { DEFAULT_OPTIONS } from '../../../src/games/options';
import { bySkill, LEVELS } from '../../../src/learning/skills';
import { holdsForEveryPrompt, lead, most } from './prompt-properties';

const ALL_KINDS = BOARDS['caps-chase'].kinds;
const rng = seededRng(7);

function* stepsOfMatch(board, rulesName, seats) {
  const { rules } = BOARDS[board];
  let state = rules.setup(seats, { ...DEFAULT_OPTIONS, rules: rulesName, rounds: 24 }, rng);
  for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
    const move = { seat: pending.seat, action: pick(rules.actions(state, pending.seat), rng) };
    for (const step of rules.apply(state, move, rng)) {
      yield { board, event: step.event, before: state, after: step.state };
      state = step.state;
    }
  }
}

const matches = (count, board, rules) => range(1, count).flatMap((n) => [...stepsOfMatch(board, rules, 2 + (n % 3))]);

const STEPS = [
  ...matches(3, 'caps-race', 'short'),
  ...matches(3, 'caps-race', 'classic'),
  ...matches(9, 'caps-chase', 'short'),
  ...matches(3, 'caps-chase', 'classic'),
  ...matches(12, 'roll-off', 'short'),
];

/** A move is met at one level and once with a wish for some kind; the rarer moments are met at every level. */
const PROMPTS = STEPS.flatMap((step) => {
  const game = BOARDS[step.board];
  const trigger = game.trigger(step.event, game.rules.view(step.before, 'table'));
  if (!trigger) return [];
  const wished = pick(ALL_KINDS, rng);
  const levels = step.event.type === 'moved' ? [pick(LEVELS, rng)] : LEVELS;
  return [...levels.map((level) => [level, []]), [wished.level, [wished.kind]]].flatMap(([level, kinds]) => {
    const settings = { levels: bySkill(() => level), skills: [], kinds, asked: rng.int(0, 11) };
    return trigger.prompts(settings).map((prompt) => ({ ...step, settings, prompt }));
  });
});

/** Counts every cap that a player has free, carries or keeps in her house. */
const standingOf = ({ yards, stacks, houses }) =>
  yards.map(
    (waiting, seat) =>
      waiting +
      houses[seat].length +
      sum(stacks.filter(({ top }) => top === seat).map(({ under }) => 1 + under.length)),
  );

/** The nearest rival ahead of the landing circle, in hops, from where the caps stand on the shared track. */
function hopsToRival({ board, event, before }) {
  const { seats } = before.rounds;
  const size = before.rules === 'short' ? 24 : board === 'caps-race' ? 72 : 36;
  const quarters = seats === 2 ? [0, 2] : board === 'caps-chase' && seats === 3 ? [0, 4 / 3, 8 / 3] : [0, 1, 2, 3];
  const place = (seat, circle) => (Math.round((quarters[seat] * size) / 4) + circle - 1) % size;
  const isAlone = (caps, cap) => cap >= 1 && cap <= size && caps.filter((other) => other === cap).length === 1;
  const rivals =
    board === 'caps-chase'
      ? before.stacks.filter(({ top }) => top !== event.seat).map(({ index }) => index)
      : before.caps.flatMap((caps, seat) =>
          seat === event.seat ? [] : caps.filter((cap) => isAlone(caps, cap)).map((cap) => place(seat, cap)),
        );
  return range(1, 10).find((hops) => rivals.includes(place(event.seat, event.to + hops)));
}

/** The answers to each question, from the event, the position and what the child is shown. */
function answersFor(one) {
  const { event, before, after, prompt } = one;
  const { from, roll, to } = event;
  const [{ ask, input }] = prompt.questions;
  const countedFrom = (largest) => (from + roll === to && to <= largest ? from : 0);
  const hopsLeft = () => [[roll - ask.say.values.made]];
  const captives = () => {
    const carried = before.stacks.find(({ index, top }) => index === event.index && top === event.seat)?.under ?? [];
    return [[[...carried, ...event.caps].filter((cap) => cap !== event.seat).length]];
  };
  const houses = () => after.houses.map((house) => house.length);
  const rules = {
    'count-hops match-pips name-pips': () => [[roll]],
    'walk-circles': () => [[countedFrom(10) + roll]],
    'next-circle': () => range(1, roll).map((hop) => [countedFrom(10) + hop]),
    'add-pips add-move landing big-sum tens-and-ones': () => [[from + roll]],
    'hops-left take-hops': hopsLeft,
    'make-ten': () => [[10 - from], [from + roll]],
    'missing-part': () => (from + roll === to && to < 20 ? [[10 - (to % 10)]] : hopsLeft()),
    'catch-up gap': () => [[hopsToRival(one)]],
    further: () => [most(input.options.slice(0, 2).map(({ icons }) => sum(icons[0].text.split('+').map(Number))))],
    'match-captives count-captives add-captives': captives,
    'fuller-house': () => [most(houses())],
    'house-lead': () => [[lead(houses())]],
    'most-caps': () => [most(standingOf(before))],
    'add-standing': () => [[Math.max(...standingOf(before))]],
    'standing-lead': () => [[lead(standingOf(before))]],
    'match-dice count-dice add-dice add-rolls': () => [[sum(event.rolls)]],
    'more-pips higher-sum': () => [most(before.sums)],
    'sum-lead': () => [[lead(before.sums)]],
  };
  return Object.entries(rules).find(([kinds]) => kinds.split(' ').includes(prompt.kind))[1]();
}

describe('on real matches of the cap games and the roll-off', () => {
  holdsForEveryPrompt(PROMPTS, ALL_KINDS);

  test('each answer is the one that the position gives', () => {
    for (const one of PROMPTS.filter(({ prompt }) => prompt.questions.length > 0)) {
      const answers = one.prompt.questions.map((question) => question.answers);
      expect(answers, one.prompt.kind).toEqual(answersFor(one));
    }
  });

  test('a skipped turn asks nothing, and its reason is told', () => {
    const skips = STEPS.filter(({ event }) => event.type === 'skipped');
    expect(skips.length).toBeGreaterThan(0);
    for (const { board, event, before, after } of skips) {
      expect(BOARDS[board].trigger(event, before)).toBeNull();
      expect(BOARDS[board].narrate(event, after).say.key).toContain(event.reason ?? 'skip');
    }
  });
});

test.each([3, 4])(
  'when %i players tie in the Chase, nobody is asked who has most: no answer would be wrong',
  (seats) => {
    const { rules, trigger } = BOARDS['caps-chase'];
    const view = rules.view(rules.setup(seats, DEFAULT_OPTIONS, rng), 'table');
    const over = { type: 'over', winners: range(0, seats - 1), standing: standingOf(view) };
    const settings = { levels: bySkill(() => 2), skills: [], kinds: ['most-caps'], asked: 0 };
    expect(trigger(over, view).prompts(settings)).toEqual([]);
  },
);
