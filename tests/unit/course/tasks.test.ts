import { beforeAll, describe, expect, test } from 'vitest';
import { blindTapper, guessingLearner } from '../../../scripts/simulate/learners';
import { ALL_FORMS, BOT, child } from '../../../scripts/simulate/players';
import { playSession } from '../../../scripts/simulate/table';
import { loadActivities } from '../../../src/activities/registry';
import { last } from '../../../src/core/lists';
import { seededRng } from '../../../src/core/rng';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { estimatesAt, observeAll, overallLevel } from '../../../src/learning/estimates';
import { bySkill } from '../../../src/learning/skills';
import { savePlan } from '../../../src/planning/plans';
import { checkYears } from '../../../src/progress/checks';
import { saveCheck } from '../../../src/progress/save-check';
import { checkOf } from '../../../src/session/check';
import { lessonPlan } from '../../../src/session/lesson-plan';
import { activityPlan } from '../../../src/session/plan';
import { resumeSession, toSaved } from '../../../src/session/saved-session';
import { viewFor } from '../../../src/session/view-for';
import { DAY, device, TERM_START } from '../progress/support';

const atLevel = (level) => estimatesAt(bySkill(() => level));
const ableUpTo = (most) => guessingLearner((_, level) => level <= most, seededRng(1));
const play = (plan, learner, clock) => [...playSession(plan, [learner], seededRng(2), clock)];
const resultsOf = (steps) => steps.flatMap(({ events }) => events).flatMap(({ result }) => result ?? []);
const lessonFor = (id, estimates, more = {}) => ({
  ...lessonPlan(
    LESSONS.find((lesson) => lesson.id === id),
    [child(estimates), BOT],
    1,
  ),
  at: TERM_START + 30 * DAY,
  forms: ALL_FORMS,
  ...more,
});
const secured = (skill, level) =>
  observeAll(
    atLevel(level),
    [0, 0, 0, 0, 0, 1, 1, 1].map((day) => ({
      skill,
      level,
      outcome: 'first-try',
      slips: [],
      choices: 8,
      at: TERM_START + day * DAY,
    })),
  );

beforeAll(() => loadActivities());

describe('a lesson’s review', () => {
  const opening = (plan) => resultsOf(play(plan, ableUpTo(6)))[0];

  test('opens on what is due, at the level that was secured', () => {
    expect(opening(lessonFor('fair-bottle', secured('order', 3)))).toMatchObject({ skill: 'order', level: 3 });
  });

  test('is left out for a new child, and keeps to the forms that are at hand', () => {
    expect(opening(lessonFor('fair-bottle', atLevel(4))).kind).toBe('bottles-pour');
    expect(opening(lessonFor('fair-bottle', secured('order', 3), { forms: ['bottles-pour'] })).kind).toBe(
      'bottles-pour',
    );
  });

  test('takes place in the game for a skill that no activity asks', () => {
    const results = resultsOf(play(lessonFor('fair-teens', secured('count-on', 3)), ableUpTo(6)));
    expect(results.filter(({ kind }) => kind === 'next-circle')).toHaveLength(1);
  });
});

test.each([2, 3, 4])('“Find the ten” has its ten, in the activity and the game, for a child at level %i', (level) => {
  const kinds = resultsOf(play(lessonFor('potion-make-ten', atLevel(level)), ableUpTo(level)));
  const [first] = kinds;
  expect([first.kind, first.level]).toEqual(level === 2 ? ['recipe-fill', 3] : ['cap-pair', 4]);
  expect(kinds.map(({ kind }) => kind)).toContain('fill-to-ten');
});

describe('instant taps', () => {
  const plan = activityPlan({ activity: 'quick-look', forms: ['look-match'], tasks: 12 }, [child(atLevel(4))], 1);

  test('stop counting once they are a run of misses, and the guide then shows the step', () => {
    const steps = play(plan, blindTapper, () => 0.2);
    const results = resultsOf(steps);
    expect(results.slice(0, 2).some(({ isHasty }) => isHasty)).toBe(false);
    expect(results.filter(({ isHasty }) => isHasty).length).toBeGreaterThan(5);
    const slowed = steps.find(({ after }) =>
      JSON.stringify(viewFor(after, 0).display ?? '').includes('say.slowly'),
    ).after;
    expect(slowed.quiz.state.given[0]).toHaveLength(1);
    expect(viewFor(resumeSession(JSON.parse(JSON.stringify(toSaved(slowed)))), 0)).toEqual(viewFor(slowed, 0));
  });

  test('count as usual when they are right, as do misses that took thought', () => {
    const results = [play(plan, ableUpTo(6), () => 0.2), play(plan, blindTapper, () => 3)].flatMap(resultsOf);
    expect(results.filter(({ isHasty }) => isHasty)).toEqual([]);
  });
});

describe('the check', () => {
  const taken = (learner, level, seed = 1) =>
    checkOf(last(play(activityPlan({ activity: 'check' }, [child(atLevel(level))], seed), learner)).after, 0);
  const dated = (month) => new Date(2026, month, 15).getTime() / 1000;

  test('has parallel forms, and stops at twelve tasks for a child who misses most', () => {
    const [one, other] = [1, 2].map((seed) => taken(ableUpTo(3), 3, seed).answers.map(({ form }) => form));
    expect(one).not.toEqual(other);
    expect(taken(ableUpTo(0), 3).answers).toHaveLength(12);
  });

  test('places a new child, and sets autumn beside spring against one aim', () => {
    const store = device();
    store.addChild({ avatar: 'fox', age: 6 }, 'a');
    saveCheck(store, 'a', 'first', { ...taken(ableUpTo(2), 4), at: dated(8) });
    expect(overallLevel(store.estimates('a'))).toBeLessThanOrEqual(3);
    saveCheck(store, 'a', 'second', { ...taken(ableUpTo(6), 4), at: dated(15) });
    const [{ year, goal, seasons }] = checkYears(store, 'a');
    expect([year, goal, seasons.autumn.verdict, seasons.winter, seasons.spring.verdict]).toEqual([
      2026,
      5,
      'not-formed',
      undefined,
      'formed',
    ]);
    expect(Object.values(seasons.spring.areas).map(({ verdict }) => verdict)).toEqual(Array(4).fill('formed'));
  });

  test('is judged by an age that is given later, or by the age in her group’s plan once she has outgrown her own', () => {
    const store = device();
    const take = (id) => saveCheck(store, id, 'first', { ...taken(ableUpTo(2), 4), at: store.now() / 1000 });
    store.addChild({ avatar: 'fox' }, 'a');
    take('a');
    store.updateChild('a', { age: 6 });
    store.addChild({ avatar: 'cat', age: 4, group: 'Bees' }, 'b');
    const term = { weekdays: [1], from: '2026-09-01', to: '2027-05-31', holidays: [] };
    savePlan(store, 'Bees', { ...term, age: 6, entries: [], deleted: false });
    take('b');
    expect(['a', 'b'].map((id) => checkYears(store, id)[0].goal)).toEqual([5, 5]);
  });

  test('is not kept when it was cut short', () => {
    const store = device();
    store.addChild({ avatar: 'fox' }, 'a');
    const { expected, answers } = taken(ableUpTo(2), 4);
    saveCheck(store, 'a', 'first', { expected, answers: answers.slice(0, 5), at: dated(8) });
    expect(checkYears(store, 'a')).toEqual([]);
  });
});
