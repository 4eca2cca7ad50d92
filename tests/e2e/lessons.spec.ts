import { readFileSync } from 'node:fs';
import { sample } from '../support/sample';
import { device } from '../unit/progress/support';
import { ANYA, BORIS, sitDown } from './support/children';
import { install, openReports, press } from './support/desk';
import { linkTo, onward, playToResult } from './support/play';
import { attemptsOf, storedProgress } from './support/storage';
import { expect, test } from './support/watched';
import { word } from './support/words';

const ONE_OF_EACH_LEVEL = [
  'race-pips',
  'potion-pairs',
  'potion-strengths',
  'chase-landing',
  'race-catch-up',
  'potion-whole-score',
];

for (const [index, id] of sample([...ONE_OF_EACH_LEVEL.entries()], 2)) {
  test(`a child finishes ${id}, a lesson of level ${index + 1}, and earns its sticker`, async ({ page }) => {
    const lesson = JSON.parse(readFileSync(`lessons/${id}.json`, 'utf8'));
    expect(lesson.level).toBe(index + 1);
    const [anya] = await sitDown(page, [ANYA], { lesson: id, players: 'child,bot', level: lesson.level });
    await playToResult(page);
    await expect(page.getByRole('heading')).toHaveText(word('en', 'play:say.lessonDone'));
    expect((await storedProgress(page)).completedLessons(anya.id)).toEqual([id]);
    expect((await attemptsOf(page, anya)).some(({ skill }) => lesson.skills.includes(skill))).toBe(true);
  });
}

test('levels 1 and 6 share one match, and each child is asked at her own', async ({ page }) => {
  const pinned = [
    { ...ANYA, pinnedLevel: 1 },
    { ...BORIS, pinnedLevel: 6 },
  ];
  const [anya, boris] = await sitDown(page, pinned, { game: 'caps-race', players: 'child,child', rounds: 9 });
  await playToResult(page);
  const levelsOf = async (child) => (await attemptsOf(page, child)).map(({ level }) => level);
  expect(new Set(await levelsOf(anya))).toEqual(new Set([1]));
  expect(await levelsOf(boris)).toContain(6);
});

test('a new child is offered the check, and the desk then shows it', async ({ page }) => {
  const store = device();
  store.addChild({ avatar: 'fox', name: 'Ann', age: 7 });
  await install(page, store);
  await page.goto(linkTo({}));
  await page.locator('.home-child').click();
  await press(page, 'Ann');
  await onward(page, 'check').click();
  await playToResult(page);
  await press(page, 'Home');
  await expect(onward(page, 'lesson')).toBeVisible();
  await expect(onward(page, 'check')).toHaveCount(0);

  await openReports(page);
  await page.locator('.class-table button').first().click();
  // Taps at random are far from what a seven-year-old's year aims at.
  await expect(page.locator('.check-table tbody tr').last()).toContainText('Not yet');
});
