import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { pick, seededRng } from '../../src/core/rng';
import { enchantressesRules as rules } from '../../src/games/enchantresses/rules';
import { draw } from '../../src/games/enchantresses/scene/draw';
import { echoOf, NO_ECHO } from '../../src/games/enchantresses/scene/echo';
import { MINUS_ONE, TOKEN_BACK } from '../../src/games/enchantresses/scene/props';
import { DEFAULT_OPTIONS } from '../../src/games/options';
import { flatten } from '../../src/render/sprite';

const BOX = { width: 680, height: 700 };
const AVATARS = ['fox', 'bunny', 'bear', 'cat'];

/** Each event of a random match, with the table's view after it. */
function stepsOf(seed) {
  const rng = seededRng(seed);
  const seats = 2 + (seed % 3);
  const steps = [];
  let state = rules.setup(seats, DEFAULT_OPTIONS, rng);
  let echo = NO_ECHO;
  for (let waiting = rules.pending(state); waiting.kind !== 'over'; waiting = rules.pending(state)) {
    const move =
      waiting.kind === 'call'
        ? pick([waiting.lapse, waiting.lapse, { seat: waiting.callers[0], action: waiting.call }], rng)
        : { seat: waiting.seat, action: pick(rules.actions(state, waiting.seat), rng) };
    for (const step of rules.apply(state, move, rng)) {
      state = step.state;
      echo = echoOf(step.event, echo, seats);
      steps.push({ event: step.event, view: { ...rules.view(state, 'table'), echo } });
    }
  }
  return steps;
}

const STEPS = range(1, 6).flatMap(stepsOf);
const spritesOf = (view, marks = {}) => flatten(draw({ view, marks, avatars: AVATARS }, BOX));
const named = (sprites, pattern) => sprites.filter(({ key }) => pattern.test(key));
const TOKEN_KEY = /^(held|hand:\d+:\d+|pile:\w+:\d+)$/;

test('no two sprites share a key', () => {
  for (const { view } of STEPS) {
    const keys = spritesOf(view).map(({ key }) => key);
    expect(new Set(keys).size).toBe(keys.length);
  }
});

describe('the play table', () => {
  const steps = STEPS.filter(({ view }) => view.opened.length === 0);

  test('shows all 24 tokens after every event', () => {
    for (const { event, view } of steps) expect(named(spritesOf(view), TOKEN_KEY), event.type).toHaveLength(24);
  });

  test('shows a token face up only from a call until it drops or goes back', () => {
    const faceUp = steps.filter(({ view }) => named(spritesOf(view), TOKEN_KEY).some(({ art }) => art !== TOKEN_BACK));
    expect(faceUp.length).toBeGreaterThan(0);
    expect(faceUp).toEqual(steps.filter(({ event }) => ['called', 'false-alarm'].includes(event.type)));
  });

  test('lights the one princess whose turn begins', () => {
    for (const { event, view } of steps.filter((step) => step.event.type === 'turn')) {
      const lit = named(spritesOf(view), /^sunburst/).filter(({ alpha }) => alpha > 0);
      expect(lit.map(({ key }) => key)).toEqual([`sunburst:${event.seat}`]);
    }
  });
});

describe('the scoring table', () => {
  const openings = STEPS.filter(({ event }) => event.type === 'opened');

  test('shows the scores so far, and never the one being worked out', () => {
    for (const { event, view } of openings) expect(named(spritesOf(view), /^score:/)).toHaveLength(event.seat);
  });

  test('flips the wrong tokens and no others', () => {
    for (const { event, view } of openings) {
      const flipped = named(spritesOf(view, { flipped: true }), /^token:/).map(({ art }) => art === MINUS_ONE);
      expect(flipped).toEqual(event.potion.tokens.map(({ colour }) => colour !== event.potion.colour));
    }
  });
});
