import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRng } from '../../../src/core/rng';
import { estimatesAt, observeAll, withEstimates } from '../../../src/learning/estimates';
import { secureLevel, skillSummaries } from '../../../src/learning/skill-summary';
import { bySkill, LEVELS, skillsAt } from '../../../src/learning/skills';
import { ID_TABLE } from '../../../src/progress/id-table';
import { learnerState, restoreLearner } from '../../../src/progress/learner-state';
import { attempt, DAY, device, TERM_START, visit } from '../progress/support';

const START = estimatesAt(bySkill(() => 3));
const ANSWER = { kind: 'cap-hidden', skill: 'bonds', level: 3, slips: [], chances: [], choices: 8 };

/** `days` holds, by day, her first tries: + for right and − for wrong. */
const after = (days, changes = {}, start = START) =>
  observeAll(
    start,
    Object.entries(days).flatMap(([day, tries]) =>
      [...tries].map((mark, index) => ({
        ...ANSWER,
        outcome: mark === '+' ? 'first-try' : 'hinted',
        at: TERM_START + Number(day) * DAY + 20 * index,
        ...changes,
      })),
    ),
  );
const bonds = (estimates, day) =>
  skillSummaries(estimates, TERM_START + day * DAY).find(({ skill }) => skill === 'bonds');
const SECURED = { 0: '+++++', 1: '+++' };

describe('a skill is secure', () => {
  test.each([
    ['after eight right over two days', SECURED, {}, 3],
    ['despite a miss among them', { 0: '++-++', 1: '+++++' }, {}, 3],
    ['not after any number on one day', { 0: '+'.repeat(30) }, {}, 0],
    ['not after seven in every ten', { 0: '+-++-++-++', 1: '+-++-++-++', 2: '+-++-++-++' }, {}, 0],
    ['not after ten of a two-way choice', { 0: '+++++', 1: '+++++' }, { choices: 2 }, 0],
    ['after twenty of them', { 0: '+'.repeat(10), 1: '+'.repeat(10) }, { choices: 2 }, 3],
    ['not by hasty taps, even lucky ones', SECURED, { isHasty: true }, 0],
    ['not by an adult’s help', SECURED, { outcome: 'helped' }, 0],
  ])('%s', (_, days, changes, level) => expect(secureLevel(after(days, changes), 'bonds')).toBe(level));

  test('not by one session that runs over midnight', () => {
    const midnight = Math.ceil(TERM_START / DAY) * DAY;
    const tries = range(-10, 10).map((step) => ({ ...ANSWER, outcome: 'first-try', at: midnight + 30 * step }));
    expect(secureLevel(observeAll(START, tries), 'bonds')).toBe(0);
  });

  test.each([2, 3, 4])('never in a year of guessing among %i', (choices) => {
    const rng = seededRng(choices);
    let estimates = START;
    for (const day of range(1, 108)) {
      const tries = range(1, 10).map(() => (rng.int(1, choices) === 1 ? '+' : '-'));
      estimates = after({ [day]: tries.join('') }, { choices }, estimates);
      expect(secureLevel(estimates, 'bonds')).toBe(0);
    }
  });
});

describe('a secure skill', () => {
  const isDue = (days, day) => bonds(after({ ...SECURED, ...days }), day).secure.isDue;

  test('comes back after 2, 7 and 21 days', () => {
    expect([isDue({}, 2), isDue({}, 3)]).toEqual([false, true]);
    expect([9, 10].map((day) => isDue({ 3: '+' }, day))).toEqual([false, true]);
    expect([30, 31].map((day) => isDue({ 3: '+', 10: '+' }, day))).toEqual([false, true]);
  });

  test('is not put off by practice before its review is due', () => {
    expect(isDue({ 2: '+++' }, 3)).toBe(true);
  });

  test('is asked again after one miss, and returns to practice after two', () => {
    expect(bonds(after({ ...SECURED, 3: '-' }), 3).secure).toMatchObject({ level: 3, isDue: true });
    expect(bonds(after({ ...SECURED, 3: '--' }), 3)).toMatchObject({ secure: null, practising: { level: 3 } });
  });

  test('is kept when a code or an older release brings levels alone', () => {
    expect(secureLevel(withEstimates(after(SECURED), { bonds: { rating: 2.5, seen: 0 } }), 'bonds')).toBe(3);
  });
});

test('hasty misses move no level', () => {
  expect(after({ 0: '-----' }, { isHasty: true })).toEqual(START);
});

test('a learner state carries what is secure and what she played last, with the whole course done', () => {
  const [here, there] = [device(), device()];
  for (const store of [here, there]) store.addChild({ avatar: 'fox' }, 'a');
  ID_TABLE.lessons.forEach((lesson, at) =>
    here.saveVisit(visit('a', { session: lesson, lesson, at: TERM_START + at })),
  );
  let index = 0;
  for (const level of LEVELS)
    for (const skill of skillsAt(level))
      for (const day of [0, 0, 0, 0, 0, 1, 1, 1].slice(0, level < 3 ? 8 : 4)) {
        const at = TERM_START + (2 * level + day) * DAY;
        here.addAttempt(attempt('a', index, { ...ANSWER, skill, level, at, session: `s${Math.floor(index++ / 8)}` }));
      }
  expect(restoreLearner(there, 'a', learnerState(here, 'a'))).toBe(true);
  expect(secureLevel(there.estimates('a'), 'bonds')).toBe(2);
  for (const part of ['estimates', 'completedLessons', 'recentLessons'])
    expect(there[part]('a')).toEqual(here[part]('a'));
});
