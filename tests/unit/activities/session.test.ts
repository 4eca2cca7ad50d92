import { expect, test } from 'vitest';
import { ACTIVITY_IDS } from '../../../src/activities/menu';
import { withDefaults } from '../../../src/course/lesson';
import { lessonPlan } from '../../../src/session/lesson-plan';
import { activityPlan, rematchPlan } from '../../../src/session/plan';
import { startSession } from '../../../src/session/segments';
import { viewFor } from '../../../src/session/view-for';
import { adult, answersIn, BOT, CHILD, NEXT, reloaded, screenOf, send, tapThrough } from '../support/sessions';

const started = (request, players = [CHILD], seed = 3) => startSession(activityPlan(request, players, seed));
const asked = (state) => send(state, NEXT).state;
const LESSON = withDefaults({ id: 'own', game: 'caps-race', rules: 'mini', activity: { id: 'path', tasks: 3 } });

test.each(ACTIVITY_IDS)('%s ends by taps at random, and a reload at any tap shows the same screen', (activity) => {
  const steps = tapThrough(started({ activity }));
  expect(answersIn(steps).map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(screenOf(steps.at(-1).state).result).toMatchObject({ hasGame: false, winners: [] });
  // What she has touched to count, or asked to see again, is not kept.
  const saved = steps.filter(
    ({ state }, n) => n % 7 === 0 && !state.quiz?.state.touched.length && !state.quiz?.state.replays,
  );
  for (const { state } of saved) expect(screenOf(reloaded(state))).toEqual({ ...screenOf(state), news: [] });
});

test('a seed makes the same tasks again, and playing again makes others', () => {
  const numbersOf = (state) => answersIn(tapThrough(state)).map(({ result }) => result.numbers);
  const first = started({ activity: 'path' }, [{ ...CHILD, pinned: 5 }]);
  expect(numbersOf(first)).toEqual(numbersOf(started({ activity: 'path' }, [{ ...CHILD, pinned: 5 }])));
  expect(numbersOf(startSession(rematchPlan(first.plan, first.plan.players, 4)))).not.toEqual(numbersOf(first));
});

test('children take turns, each at her own level, and a bot gets no seat', () => {
  const players = [{ ...CHILD, pinned: 1 }, BOT, { ...CHILD, pinned: 6 }];
  const answers = answersIn(tapThrough(started({ activity: 'scales', tasks: 3 }, players)));
  expect(answers.map(({ place, result }) => [place, result.level])).toEqual([
    [0, 1],
    [1, 6],
    [0, 1],
    [1, 6],
  ]);
});

test('only the child who is asked has controls', () => {
  const state = asked(started({ activity: 'recipe' }, [CHILD, CHILD]));
  expect([0, 1, 'table'].map((viewer) => viewFor(state, viewer).controls.length > 0)).toEqual([true, false, false]);
  expect(send(state, { actor: 1, command: { type: 'tap', tap: 1 } })).toEqual({ refused: 'forbidden' });
});

test('a lesson plays its activity and then its game, and its progress never falls', () => {
  const steps = tapThrough(startSession(lessonPlan(LESSON, [CHILD, BOT], 1)));
  expect([...new Set(steps.map(({ state }) => screenOf(state).board.id))]).toEqual(['path', 'caps-race']);
  const fractions = steps.flatMap(({ events }) => events.flatMap(({ fraction }) => fraction ?? []));
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test('with prompts off a lesson is only its game, and a lesson may be only its activity', () => {
  const gameAlone = screenOf(startSession(lessonPlan(LESSON, [CHILD, BOT], 1), { prompts: false }));
  expect(gameAlone).toMatchObject({ board: { id: 'caps-race' }, display: { say: { texts: LESSON.title } } });
  const end = tapThrough(startSession(lessonPlan({ ...LESSON, activityOnly: true }, [CHILD, BOT], 1))).at(-1).state;
  expect(screenOf(end)).toMatchObject({ game: 'path', result: { hasGame: false, workers: [0] } });
});

test('an adult sets her own numbers and reveals the answer, which records nothing', () => {
  const open = asked(started({ activity: 'recipe', forms: ['recipe-fill'], numbers: [7, 10] }));
  expect(screenOf(open).display.equation).toEqual([7, '+', '?', '=', 10]);
  const revealed = adult(open, { type: 'solve' });
  expect(screenOf(reloaded(revealed))).toMatchObject({
    display: { equation: [7, '+', 3, '=', 10] },
    board: { position: { work: { state: 'solved', answers: [3] } } },
  });
  expect(answersIn(tapThrough(revealed))).toEqual([]);
});
