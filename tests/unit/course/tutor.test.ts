import { describe, expect, test } from 'vitest';
import { range, repeat } from '../../../src/core/lists';
import { estimatesAt, levelsOf, observe, overallLevel, startingEstimates } from '../../../src/learning/estimates';
import { likelySlips } from '../../../src/learning/patterns';
import { bySkill } from '../../../src/learning/skills';
import { settingsFor } from '../../../src/learning/tutor';

const at = (level) => estimatesAt(bySkill(() => level));
const right = { skill: 'add', level: 3, outcome: 'first-try', expected: 8, given: [8], slips: [], chances: [] };
const wrong = { ...right, outcome: 'hinted', given: [2, 8] };

describe('an estimate', () => {
  const moved = (result, skill = 'add') => observe(at(3), result)[skill].rating - at(3)[skill].rating;

  test('starts from her age', () => {
    expect([3, 4, 5, 6, 7, null].map((age) => overallLevel(startingEstimates(age)))).toEqual([1, 1, 2, 4, 5, 3]);
  });

  test('rises with a right answer, more for a harder prompt, and falls with a wrong one', () => {
    expect(moved({ ...right, level: 1 })).toBeGreaterThan(0);
    expect(moved(right)).toBeGreaterThan(moved({ ...right, level: 1 }));
    expect(moved(wrong)).toBeLessThan(0);
  });

  test('falls less for a misunderstood rule than for a miscount', () => {
    expect(moved({ ...wrong, slips: ['counted-tokens'] })).toBeGreaterThan(moved({ ...wrong, slips: ['overshot'] }));
  });

  test("is not moved by an adult's help, or by going backwards on the board", () => {
    expect([moved({ ...right, outcome: 'helped' }), moved({ ...wrong, slips: ['backwards'] })]).toEqual([0, 0]);
  });

  test('is kept for each skill', () => {
    const results = repeat([right, { ...wrong, skill: 'compare' }], 20).flat();
    const { add, compare } = levelsOf(results.reduce(observe, at(3)));
    expect(add).toBeGreaterThan(compare);
  });

  test('places a child who is always right at the top within a dozen prompts, and stays on the scale', () => {
    const answerAll = (result, count) =>
      range(1, count).reduce((now) => observe(now, { ...result, level: levelsOf(now).add }), at(1));
    expect([answerAll(right, 12), answerAll(right, 99), answerAll(wrong, 99)].map((one) => levelsOf(one).add)).toEqual([
      6, 6, 1,
    ]);
  });
});

describe('a slip is told to an adult', () => {
  const chance = (slip, error, count) =>
    repeat({ ...right, chances: [slip], given: [8 + error], slips: error < 0 ? [slip] : [] }, count);
  const history = (slip, ...runs) => runs.flatMap(([error, count]) => chance(slip, error, count));

  test.each([
    ['after three showings', history('restarted', [-5, 3], [0, 2]), ['restarted']],
    ['not after two', history('restarted', [-5, 2]), []],
    ['not after three of eight when it is off by one', history('counted-start', [-1, 3], [0, 5]), []],
    ['not after three when she was once off the other way', history('counted-start', [-1, 3], [1, 1]), []],
    ['in seven of twenty chances', history('counted-start', [-1, 7], [0, 13]), ['counted-start']],
    ['not in six of twenty', history('counted-start', [-1, 6], [0, 14]), []],
    ['not when she errs the other way too', history('counted-start', [-1, 6], [1, 3]), []],
    ['not once it has stopped', history('counted-start', [-1, 10], [0, 20]), []],
    [
      'not from answers that an adult helped with',
      chance('restarted', -5, 5).map((r) => ({ ...r, outcome: 'helped' })),
      [],
    ],
  ])('%s', (_, results, slips) => expect(likelySlips(results)).toEqual(slips));
});

describe('the tutor', () => {
  const pupil = (level, more) => ({
    estimates: at(level),
    pinned: null,
    asked: 0,
    askedInARow: 0,
    passedInARow: 0,
    ...more,
  });
  const lesson = { level: 3, skills: ['add'], kinds: ['add-pips'] };
  const levelsIn = (one) => range(0, 5).map((asked) => settingsFor({}, { ...one, asked }, lesson).levels.add);

  test.each([
    ['works at the level of a lesson that suits her', pupil(3), [3, 3, 3, 3, 3, 3]],
    ['gives a child one level away every third prompt at her own', pupil(4), [3, 3, 4, 3, 3, 4]],
    ['keeps a child far from the lesson at her own level', pupil(6), [6, 6, 6, 6, 6, 6]],
    ['keeps a pinned level', pupil(3, { pinned: 2 }), [2, 2, 2, 2, 2, 2]],
  ])('%s', (_, one, levels) => expect(levelsIn(one)).toEqual(levels));

  test('lets moments pass as free play goes on, but no essential one, and none in a lesson', () => {
    const busy = pupil(3, { asked: 12, askedInARow: 1 });
    expect(settingsFor({ essential: false }, busy, null)).toBeNull();
    expect(settingsFor({ essential: false }, { ...busy, askedInARow: 0, passedInARow: 1 }, null)).not.toBeNull();
    expect(settingsFor({ essential: true }, busy, null)).not.toBeNull();
    expect(settingsFor({ essential: false }, busy, lesson)).not.toBeNull();
  });
});
