import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../../src/course/lesson';
import { nextLesson } from '../../../src/course/next-lesson';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { estimatesAt, observeAll, overallLevel, startingEstimates } from '../../../src/learning/estimates';
import { bySkill } from '../../../src/learning/skills';
import { DAY, TERM_START } from '../progress/support';

describe('a guest’s next lesson', () => {
  const course = ['3b', '1a', '2a', '3a', '4a'].map((id) =>
    withDefaults({ id, game: 'caps-race', level: Number(id[0]) }),
  );

  test.each([
    ['is the first new one at her level', [], null, '3a'],
    ['follows on from those that she has done', ['3a'], null, '3b'],
    ['goes up a level when hers is done', ['3a', '3b'], null, '4a'],
    ['then goes back to the nearest that she missed', ['3a', '3b', '4a'], null, '2a'],
    ['starts her level again when all are done', ['1a', '2a', '3a', '3b', '4a'], null, '3a'],
    ['is the one that an adult has set', [], '1a', '1a'],
    ['may be one that she has done, if an adult sets it again', ['1a'], '1a', '1a'],
    ['passes over a set lesson that does not exist', [], 'gone', '3a'],
  ])('%s', (_, completed, assigned, id) => expect(nextLesson(course, { level: 3, completed, assigned }).id).toBe(id));
});

describe('the tutor’s choice', () => {
  const atLevel = (level) => estimatesAt(bySkill(() => level));
  const answers = (skill, level, outcome, days) =>
    days.map((day) => ({ skill, level, outcome, slips: [], choices: 8, at: TERM_START + day * DAY }));
  const next = (estimates, recent, completed = recent) =>
    nextLesson(LESSONS, {
      level: overallLevel(estimates),
      completed,
      assigned: null,
      known: { estimates, isPinned: false, recent },
    });

  test('goes on through the unit that she is in, even when her level has just risen', () => {
    expect([3, 4].map((level) => next(atLevel(level), ['cave-hidden']).id)).toEqual(['cave-houses', 'cave-houses']);
  });

  test('gives a seven-year-old who fails “Find the ten” an earlier lesson on number bonds, not the first of all', () => {
    const failed = observeAll(startingEstimates(7), answers('bonds', 5, 'shown', Array(12).fill(0)));
    expect(overallLevel(failed)).toBeLessThanOrEqual(2);
    const { skills, id } = next(failed, ['potion-make-ten']);
    expect([skills[0], id === 'potion-make-ten']).toEqual(['bonds', false]);
  });

  test('lets a child skip what she has secured and outgrown', () => {
    const ahead = observeAll(atLevel(4), answers('bonds', 3, 'first-try', [0, 0, 0, 0, 0, 1, 1, 1]));
    const steady = bySkill((skill) => ({ ...ahead[skill], rating: skill === 'bonds' ? 4.5 : 3.5 }));
    expect(next(steady, ['cave-hidden']).id).toBe('potion-strengths');
  });

  test('offers an unfinished lesson once more, and never a third time running', () => {
    expect(next(atLevel(1), ['race-pips'], []).id).toBe('race-pips');
    expect(next(atLevel(1), ['race-pips', 'race-pips'], []).id).not.toBe('race-pips');
  });

  test('with her level done, practises what is not secure and has waited longest', () => {
    const skills = ['order', 'compare', 'write', 'add', 'subtract', 'stories'];
    const busy = observeAll(
      atLevel(3),
      skills.flatMap((skill) => answers(skill, 3, 'first-try', [5])),
    );
    const estimates = bySkill((skill) => ({ ...busy[skill], rating: 3.5 }));
    const done = LESSONS.filter(({ level }) => level === 3).map(({ id }) => id);
    expect(next(estimates, ['cave-tales'], done)).toMatchObject({
      level: 3,
      skills: expect.arrayContaining(['bonds']),
    });
  });
});
