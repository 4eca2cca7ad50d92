import { describe, expect, test } from 'vitest';
import { last, range, repeat, update } from '../../../src/core/lists';
import { seededRng } from '../../../src/core/rng';
import { indexOfNumber, numberOfIndex, ringOf } from '../../../src/games/caps-chase/board';
import { hopsOf } from '../../../src/games/caps/layout';
import { BOARDS } from '../../../src/games/catalogue';
import { DEFAULT_OPTIONS, RULE_SETS } from '../../../src/games/options';
import { beginPrompt, respond, hintStepOf } from '../../../src/learning/ladder';
import { resultOf } from '../../../src/learning/result';
import { bySkill } from '../../../src/learning/skills';
import { worded } from './support';

const LAST_CIRCLE = {
  'caps-race': { mini: 10, short: 26, classic: 80 },
  'caps-chase': { mini: 12, short: 24, classic: 36 },
};
const rng = seededRng(1);

/** Her caps stand on `circles`, and she moves the first. Null when the rules do not let her. */
function moveOf(board, rules, seats, seat, circles, roll) {
  const game = BOARDS[board];
  const fresh = game.rules.setup(seats, { ...DEFAULT_OPTIONS, rules, first: seat }, rng);
  const out = circles.filter((circle) => circle > 0);
  const placed =
    board === 'caps-race'
      ? { caps: update(fresh.caps, seat, (own) => [...circles, ...repeat(0, own.length - circles.length)]) }
      : {
          stacks: out.map((circle) => ({ index: indexOfNumber(ringOf(fresh), seat, circle), top: seat, under: [] })),
          yards: update(fresh.yards, seat, (caps) => caps - out.length),
        };
  const state = { ...fresh, ...placed, roll };
  const action = game.rules.actions(state, seat).find(({ from }) => from === circles[0]);
  if (!action) return null;
  const steps = game.rules.apply(state, { seat, action }, rng);
  const [{ event, state: moved }] = steps;
  const landed =
    board === 'caps-race'
      ? Math.max(...moved.caps[seat])
      : numberOfIndex(ringOf(moved), seat, last(moved.stacks).index);
  const promptAt = (level, kind) =>
    game
      .trigger(event, game.rules.view(state, 'table'))
      .prompts({ levels: bySkill(() => level), skills: [], kinds: [kind], asked: 0 })
      .find((prompt) => prompt.kind === kind && prompt.questions.length > 0);
  return { event, steps, landed, promptAt };
}

describe.each(['caps-race', 'caps-chase'])('in %s', (board) => {
  test.each(RULE_SETS)('the answer, the hops and the %s rules agree for every colour, circle and roll', (rules) => {
    const end = LAST_CIRCLE[board][rules];
    const tables = [2, 3, 4].flatMap((seats) => range(0, seats - 1).map((seat) => [seats, seat]));
    const moves = tables.flatMap(([seats, seat]) =>
      range(0, end).flatMap((from) =>
        range(1, 6).flatMap((roll) => moveOf(board, rules, seats, seat, [from], roll) ?? []),
      ),
    );
    const disagrees = ({ event: { from, roll, to }, landed, promptAt }) => {
      const path = hopsOf(from, to, end);
      const parks = board === 'caps-race' && rules !== 'classic' && from + roll > end - (rules === 'short' ? 2 : 0);
      const [hops] = promptAt(1, 'count-hops').questions;
      const [sum] = (promptAt(4, 'landing') ?? promptAt(6, 'big-sum'))?.questions ?? [];
      const isMirrored = path.every((circle, hop) => hops.input.spots[hop + 1] === `circle:${circle}`);
      const isPlain = from + roll === landed;
      return !(
        last(path) === landed &&
        hops.answers[0] === roll &&
        (parks || (path.length === roll && isMirrored)) &&
        (isPlain ? sum.answers[0] === landed && sum.input.spots[landed] === `circle:${landed}` : sum === undefined)
      );
    };
    expect(moves.length).toBeGreaterThan(tables.length * end * 5);
    expect(moves.filter(disagrees).map(({ event }) => event)).toEqual([]);
  });
});

test('before a slide, she is asked for the circle where the count ends', () => {
  for (const seat of range(0, 3)) {
    for (const from of range(0, 14)) {
      for (const roll of range(1, 6)) {
        const { steps, promptAt } = moveOf('caps-chase', 'short', 4, seat, [from, from + roll], roll);
        const { event: slid, state } = steps[1];
        const circles = [slid.from, slid.to].map((index) => numberOfIndex(ringOf(state), seat, index));
        expect([slid.type, ...circles]).toEqual([
          'slid',
          ...promptAt(4, 'landing').questions[0].answers,
          from + roll + 1,
        ]);
      }
    }
  }
});

test.each([
  ['counted-start', [7], 3, 'landing', 9, /don’t count where we stand/],
  ['entry', [0], 4, 'landing', 3, /first hop lands on one/],
  ['entry', [0], 4, 'landing', 5, /first hop lands on one/],
  ['overshot', [7], 3, 'landing', 11, /too far/],
  ['overshot', [7, 8, 9], 3, 'landing', 12, /Circles with caps count too/],
  ['restarted', [7], 3, 'landing', 3, /already on 7/],
  ['backwards', [7], 3, 'landing', 4, /Follow the arrows/],
  ['decade', [29], 1, 'big-sum', 20, /29, and then 30/],
  ['decade', [29], 1, 'big-sum', 40, /29, and then 30/],
  ['swapped-digits', [18], 3, 'big-sum', 12, /That is 12/],
  ['swapped-digits', [24], 3, 'tens-and-ones', 72, /2 tens, then 7 ones/],
])(
  'the slip %s from %j with a %i is recognised, and has its own response',
  (slip, circles, roll, kind, given, words) => {
    const prompt = moveOf('caps-race', 'classic', 2, 0, circles, roll).promptAt(kind === 'landing' ? 4 : 6, kind);
    const slipped = respond(beginPrompt(prompt), given);
    expect(worded(hintStepOf(slipped).display.say)).toMatch(words);
    expect(resultOf(respond(slipped, circles[0] + roll))).toMatchObject({ outcome: 'hinted', slips: [slip] });
  },
);
