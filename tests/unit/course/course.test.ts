import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../../src/course/lesson';
import { readLesson } from '../../../src/course/lesson-schema';
import { nextLesson } from '../../../src/course/next-lesson';
import { revised } from '../../../src/course/revise';
import { skillsTaught } from '../../../src/course/skills-taught';
import { unique } from '../../../src/core/lists';
import { GAME_IDS, GAMES } from '../../../src/games/catalogue';
import { RULE_SETS, SCORINGS } from '../../../src/games/options';
import { servesLevel } from '../../../src/learning/kinds';
import { LEVELS } from '../../../src/learning/skills';
import { LESSONS } from '../../../src/files/shipped-lessons';

describe('the course', () => {
  test.each(LEVELS)('has lessons of at least three games at level %i', (level) => {
    const games = LESSONS.filter((lesson) => lesson.level === level).map(({ game }) => game);
    expect(unique(games).length).toBeGreaterThanOrEqual(3);
  });

  test('has no two lessons built on the same prompt or giving the same sticker', () => {
    const work = LESSONS.map(({ game, kinds }) => `${game === 'enchantresses'} ${kinds[0]}`);
    expect(unique(work)).toEqual(work);
    expect(unique(LESSONS.map(({ sticker }) => sticker))).toHaveLength(LESSONS.length);
  });

  test.each(LESSONS)(
    '$id has its words, codes and example, and a first prompt of its own skill and level',
    (lesson) => {
      for (const field of ['title', 'goal', 'adultSays', 'followUp'])
        for (const language of ['en', 'ru']) expect(lesson[field][language]?.length, field).toBeGreaterThan(3);
      expect(lesson.curriculum).not.toEqual([]);
      expect(lesson.example).not.toBeNull();
      const first = GAMES[lesson.game].kinds.find(({ kind }) => kind === lesson.kinds[0]);
      expect([first.skill, servesLevel(first, lesson.level)]).toEqual([lesson.skills[0], true]);
    },
  );

  test.each(LESSONS.filter(({ level }) => level <= 3))('$id is on a first board, with open hands', (lesson) => {
    expect([lesson.rules, lesson.openHands]).toEqual(['mini', lesson.game === 'enchantresses']);
  });
});

describe('the next lesson', () => {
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

describe('a lesson changed in the form', () => {
  const strengths = LESSONS.find(({ id }) => id === 'potion-strengths');

  test('is always a valid lesson', () => {
    const changes = [
      ...GAME_IDS.flatMap((game) => RULE_SETS.map((rules) => ({ game, rules, rollOff: true }))),
      ...SCORINGS.map((scoring) => ({ scoring })),
      ...LEVELS.map((level) => ({ level })),
    ];
    const lessons = LESSONS.flatMap((base) => changes.map((change) => revised(base, change)));
    expect(lessons.map(readLesson).filter(({ ok }) => !ok)).toEqual([]);
  });

  test('is the same lesson until something changes', () => {
    for (const base of LESSONS) expect(revised(base, { game: base.game, level: base.level })).toEqual(base);
  });

  test('loses the endgames of another game, and their one round with them', () => {
    const endgames = { ...strengths, rounds: 1, positions: [strengths.example.position] };
    expect(revised(endgames, { game: 'caps-race' })).toMatchObject({ positions: [], example: null, rounds: null });
  });

  test('keeps only the skills that its level can ask, and drops codes that no longer describe it', () => {
    expect(skillsTaught('enchantresses', 1)).not.toContain('subtract');
    expect(revised(strengths, { level: 1 })).toMatchObject({ skills: ['add'], kinds: [], curriculum: [] });
  });
});
