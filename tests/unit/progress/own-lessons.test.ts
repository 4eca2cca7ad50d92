import { expect, test } from 'vitest';
import { readLesson } from '../../../src/course/lesson-schema';
import { everyLesson, ownLessons } from '../../../src/files/own-lessons';
import { tutorsChoice } from '../../../src/files/tutors-choice';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { lessonLink } from '../../../src/links/lesson-link';
import { backupText } from '../../../src/progress/backup';
import { deleteLesson, noteLesson, saveLesson } from '../../../src/progress/lesson-edits';
import { lessonOf } from '../../../src/ui/teacher/lesson-form/draft';
import { device, mergeInto } from './support';

const base = LESSONS.find(({ id }) => id === 'race-sums');
const changed = (changes) => lessonOf({ base, changes, id: 'own-1' }, LESSONS, { en: 'My lesson' });
const MINE = changed({ title: { ...base.title, ru: 'Наши суммы' } });

test('a course lesson that is changed in any way gets an id and a title of its own', () => {
  expect(changed({ minutes: base.minutes })).toBe(base);
  expect(changed({ minutes: 1 })).toMatchObject({ id: 'own-1', title: { en: `${base.title.en} (2)` } });
  expect(MINE.title).toEqual({ ru: 'Наши суммы' });
  expect(readLesson(MINE).ok).toBe(true);
});

test('own lessons travel in backups, and a deleted one keeps its title for reports', () => {
  const [desk, tablet] = [device(), device()];
  noteLesson(tablet, { ...MINE, title: { en: 'An early draft' } });
  expect(ownLessons(tablet)).toEqual([]);
  saveLesson(desk, MINE);
  mergeInto(tablet, backupText(desk));
  expect(ownLessons(tablet)).toEqual([MINE]);
  const undo = deleteLesson(tablet, MINE);
  expect([ownLessons(tablet), everyLesson(tablet).at(-1)]).toEqual([[], MINE]);
  undo();
  expect(ownLessons(tablet)).toEqual([MINE]);
});

test('a lesson for a game of a later version is kept, and not offered', () => {
  const store = device();
  saveLesson(store, { ...MINE, game: 'later-game' });
  expect([ownLessons(store), backupText(store).includes('later-game')]).toEqual([[], true]);
});

test('a child is offered an own lesson only when it is set for her', () => {
  const store = device();
  saveLesson(store, { ...MINE, level: 1, order: 1 });
  const child = store.addChild({ avatar: 'fox', age: 4 });
  expect([tutorsChoice(store, child, 'own-1').id, tutorsChoice(store, child).id]).toEqual(['own-1', LESSONS[0].id]);
});

test('a new link asks who is playing, and a preview does not', () => {
  const who = (lesson, options) => new URL(lessonLink(lesson, options, 'https://school.test/')).searchParams.get('who');
  expect([who(base, {}), who(MINE, { lock: true }), who(MINE, { preview: true })]).toEqual(['ask', 'ask', null]);
});
