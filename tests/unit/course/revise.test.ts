import { describe, expect, test } from 'vitest';
import { readLesson } from '../../../src/course/lesson-schema';
import { revised } from '../../../src/course/revise';
import { skillsTaught } from '../../../src/course/skills-taught';
import { GAME_IDS } from '../../../src/games/catalogue';
import { RULE_SETS, SCORINGS } from '../../../src/games/options';
import { LEVELS } from '../../../src/learning/skills';
import { LESSONS } from '../../../src/files/shipped-lessons';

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
    expect(skillsTaught({ game: 'enchantresses', level: 1 })).not.toContain('subtract');
    expect(revised(strengths, { level: 1 })).toMatchObject({ skills: ['add'], kinds: [], curriculum: [] });
  });
});
