import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { MENU } from '../../../src/games/menu';
import { LEVELS } from '../../../src/learning/skills';
import { linesOf, playAtRandom } from '../../../src/packaging/lesson-lines';
import { viewFor } from '../../../src/session/view-for';
import { sample } from '../../support/sample';

const lessons = MENU.flatMap((game, place) =>
  sample(
    LESSONS.filter((lesson) => lesson.game === game),
    place,
  ),
);

test.each(lessons)('in plays that were not tried, $id has the clips of 99 lines in 100', (lesson) => {
  const lines = linesOf(lesson);
  const isPacked = ({ key, values = {} }) => !key || (lines.has(key) && Object.values(values).every(isPacked));
  const said = [1, 2, 3]
    .flatMap((seed) => LEVELS.flatMap((level) => [...playAtRandom(lesson, level, 1000 * seed + level)]))
    .flatMap((state) => viewFor(state, 'shared-screen').display?.say ?? []);
  const missing = said.filter((line) => !isPacked(line));
  expect(said.length).toBeGreaterThan(100);
  expect(missing.length / said.length).toBeLessThan(0.01);
});

test('a lesson too long to play through keeps all its game’s lines, and no other game’s', () => {
  const race = LESSONS.find(({ game }) => game === 'caps-race');
  const players = ['child', 'child', 'child', 'child'];
  const lines = linesOf({ ...race, rules: 'classic', rounds: null, players, positions: Array(8).fill(null) });

  expect(['counting:say.unheard', 'scoring:say.unheard'].map(lines.has)).toEqual([true, false]);
});

test('the lines of secret hands, and of the other cap game, are packed only where they can be said', () => {
  const [race, potion] = ['caps-race', 'enchantresses'].map((id) => LESSONS.find(({ game }) => game === id));
  const keys = ['play:say.callLesson', 'caps:say.caps-race.bounced', 'caps:say.caps-chase.slid'];
  expect(keys.map(linesOf(race).has)).toEqual([false, true, false]);
  expect(linesOf({ ...potion, openHands: false, players: ['child', 'bot'] }).has(keys[0])).toBe(true);
});

test('a zip that must shrink keeps the lines of the lesson’s own level, and gives up those of far levels', () => {
  const lesson = LESSONS.find(({ id }) => id === 'potion-strengths');
  const saidAt = (level) =>
    [...playAtRandom(lesson, level, 1)].flatMap((state) => viewFor(state, 'shared-screen').display?.say.key ?? []);
  const { has } = linesOf(lesson, 1);
  expect([saidAt(lesson.level).every(has), saidAt(6).every(has)]).toEqual([true, false]);
});
