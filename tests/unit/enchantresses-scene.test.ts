import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { pick, seededRng } from '../../src/core/rng';
import { playLayout } from '../../src/games/enchantresses/play-layout';
import { enchantressesRules as rules } from '../../src/games/enchantresses/rules';
import { echoOf, NO_ECHO } from '../../src/games/enchantresses/scene/echo';
import { tokenSlots } from '../../src/games/enchantresses/scene/token-slots';
import { DEFAULT_OPTIONS } from '../../src/games/options';

/** Each event of a random match before the scoring, with the tokens that the table then shows. */
function stepsOf(seed) {
  const rng = seededRng(seed);
  const seats = 2 + (seed % 3);
  const layout = playLayout(seats, { width: 680, height: 700 });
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
      if (state.opened.length === 0)
        steps.push({ event: step.event, slots: tokenSlots(rules.view(state, 'table'), echo, layout) });
    }
  }
  return steps;
}

const STEPS = range(1, 6).flatMap(stepsOf);

test('the brewing table shows all 24 tokens after every event', () => {
  for (const { event, slots } of STEPS) expect(slots, event.type).toHaveLength(24);
});

test('a token lies face up only from a call until it drops or goes back', () => {
  const faceUp = STEPS.filter(({ slots }) => slots.some(({ token }) => token));
  expect(faceUp.length).toBeGreaterThan(0);
  expect(faceUp).toEqual(STEPS.filter(({ event }) => ['called', 'false-alarm'].includes(event.type)));
});
