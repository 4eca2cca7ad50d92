import { describe, expect, test } from 'vitest';
import { seededRng } from '../../src/core/rng';
import { LESSONS } from '../../src/files/shipped-lessons';
import { GAME_IDS } from '../../src/games/catalogue';
import { lessonPlan } from '../../src/session/lesson-plan';
import { startSession } from '../../src/session/segments';
import { viewFor } from '../../src/session/view-for';
import { redealt } from './support/redeal';
import { BOT, CHILD, freePlay, screenOf, tapThrough } from './support/sessions';

const VIEWERS = [0, 1, 2, 'table', 'shared-screen'];
const statesOf = (plan, seed) => tapThrough(startSession(plan), seed).map(({ state }) => state);
const atLevel = (pinned) => ({ ...CHILD, pinned });

const PLAYED = GAME_IDS.flatMap((game) =>
  [1, 2].flatMap((seed) =>
    statesOf(freePlay(game, [atLevel(seed), atLevel(seed + 2), atLevel(seed + 4)], {}, seed), seed),
  ),
);

test('every view is plain JSON', () => {
  for (const state of PLAYED.filter((_, index) => index % 7 === 0))
    for (const view of VIEWERS.map((viewer) => viewFor(state, viewer)))
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
});

test('a seat is offered only her own controls, and the table none', () => {
  for (const state of PLAYED)
    for (const viewer of [0, 1, 2, 'table'])
      expect(viewFor(state, viewer).controls.filter(({ actor }) => actor !== viewer)).toEqual([]);
});

test('no view of an open question depends on its answer, its help, or the move that is yet to be shown', () => {
  const open = PLAYED.filter((state) => screenOf(state).prompt?.wrongTries === 0);
  expect(open.length).toBeGreaterThan(100);
  for (const state of open) {
    const { match, quiz, shown } = state;
    const questions = quiz.state.prompt.questions.map(({ ask, input, things }) => ({
      ask,
      things,
      input,
      answers: [-7],
      slips: [],
      ...{ hint: {}, together: {}, shown: {} },
    }));
    const prompt = { ...quiz.state.prompt, questions, numbers: null, conclusion: null };
    const blind = {
      ...state,
      match: { ...match, state: null, steps: match.steps.map((step, index) => (index < shown ? step : null)) },
      quiz: { ...quiz, prompts: null, state: { ...quiz.state, prompt } },
    };
    for (const viewer of VIEWERS) expect(viewFor(blind, viewer)).toEqual(viewFor(state, viewer));
  }
});

describe('in Enchantresses', () => {
  const lesson = LESSONS.find(({ game, positions }) => game === 'enchantresses' && positions.length > 0);
  const states = [
    ...[1, 2, 3].flatMap((seed) => statesOf(freePlay('enchantresses', [CHILD, CHILD, BOT], {}, seed), seed)),
    ...statesOf(
      lessonPlan({ ...lesson, openHands: false, example: null, activity: undefined }, [CHILD, BOT, CHILD], 1),
      1,
    ),
  ];

  /** The same session with all that this seat, or the table, cannot see dealt afresh. */
  function withOtherSecrets(state, viewer, rng) {
    const { match, plan } = state;
    const again = (position) => redealt(position, viewer, rng, false);
    const steps = match.steps.map((step) => ({ ...step, state: again(step.state) }));
    const segments = plan.segments.map((segment) => ({ ...segment, position: null }));
    return {
      ...state,
      plan: { ...plan, seed: -1, segments, lesson: plan.lesson && { ...plan.lesson, positions: [] } },
      log: state.log.map((entry) => (entry.action?.token ? { ...entry, action: { type: 'token' } } : entry)),
      match: { ...match, log: null, dice: null, steps, before: again(match.before), state: again(match.state) },
    };
  }

  test("no view depends on another seat's secret", () => {
    const rng = seededRng(1);
    for (const state of states)
      for (const viewer of VIEWERS) {
        const knower = viewer === 'shared-screen' ? (state.unveiled ?? 'table') : viewer;
        expect(viewFor(withOtherSecrets(state, knower, rng), viewer)).toEqual(viewFor(state, viewer));
      }
  });

  test('a shared screen shows a hand only once its owner has lifted the curtain', () => {
    const showing = states.filter((state) => screenOf(state).aside);
    expect(showing.length).toBeGreaterThan(0);
    expect(showing.filter((state) => state.unveiled !== screenOf(state).seat)).toEqual([]);
  });
});
